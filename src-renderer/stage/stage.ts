/** Wires the director to Phaser, the window and the DOM. docs/contributing/screens.md explains the parts. */
import '@fontsource/atkinson-hyperlegible/400.css';
import '@fontsource/atkinson-hyperlegible/700.css';
import './stage.css';
import { rulePicture } from '../../src-shared/art/pictures';
import type { ClientState } from '../../src-shared/client/state';
import { directionOf } from '../../src-shared/language/locales';
import { currentLocale } from '../../src-shared/language/page';
import type { ServerMessage } from '../../src-shared/protocol';
import type { Sounds } from '../sound/sounds';
import { cameraTransform } from './camera';
import { type Displayed, describe, type StageStatus } from './diagnostics';
import { Director, type Shot } from './director';
import { FrameLoop } from './frame-loop';
import { type Size, stageSize } from './layout/geometry';
import { effectsOf, posedFor } from './motion';
import { commonPictures } from './paint/paint';
import { cssFont } from './paint/text';
import { Pictures } from './pictures';
import { chooseRenderer, type Renderer } from './renderer';
import { Transcript } from './transcript';

export interface Stage {
  /** Call after every message, or with null to draw this state now. */
  update(state: ClientState, message: ServerMessage | null): void;
}

/** Between frames when only candles and bunting move. Without a GPU every frame costs the CPU. */
const IDLE_MS: Record<Renderer, number> = { webgl: 30, canvas: 100 };
/** A hand or a ghost draws the eye, so it must move smoothly. */
const HOVER_MS = 25;
/** At instant speed, states can come faster than anyone could see them. */
const INSTANT_MS = 120;
/** 4K. A larger canvas would outgrow some GPUs' textures. */
const MOST_PIXELS_ACROSS = 3840;
/** Has a letter from each subset of the fonts, so that no name is painted in a fallback while one loads. */
const FONT_SAMPLE = 'AŁ1';

class Theatre implements Stage {
  private readonly director: Director;
  private readonly transcript: Transcript;
  private loop: FrameLoop | null = null;
  private size: Size = { w: 1920, h: 1080 };
  /** The window and the language that the canvas was last fitted to. */
  private fitted = '';
  private cssUnit = 1;
  private drawn: Shot | null = null;
  private isStale = true;
  private frames = 0;

  constructor(
    private readonly parent: HTMLElement,
    private readonly pictures: Pictures,
    sounds: Sounds,
  ) {
    const calmQuery = matchMedia('(prefers-reduced-motion: reduce)');
    this.director = new Director(sounds, this.size, () => calmQuery.matches);
    this.transcript = new Transcript(parent);
    pictures.onLoad = () => this.redraw();
    calmQuery.addEventListener('change', () => this.redraw());
    window.addEventListener('resize', () => this.redraw(INSTANT_MS));
    document.addEventListener('visibilitychange', () => this.redraw());
  }

  async open(renderer: Renderer): Promise<void> {
    this.loop?.destroy();
    this.loop = null;
    const loop = new FrameLoop(this.parent, renderer, this.pictures, () => this.draw());
    await loop.ready;
    loop.canvas.setAttribute('aria-hidden', 'true');
    // A lost WebGL context may never come back, and a driver that lost one may lose the next.
    for (const loss of ['webglcontextlost', 'contextrestored']) {
      loop.canvas.addEventListener(loss, () => void this.open('canvas'), { once: true });
    }
    this.loop = loop;
    this.fitted = '';
    this.fit(loop);
    this.redraw();
  }

  update(state: ClientState, message: ServerMessage | null): void {
    if (message?.type === 'pong' || message?.type === 'ack') return;
    if (message === null || message.type === 'welcome') {
      this.pictures.forgetFailures();
      for (const { id, picture = id } of state.rules) void this.pictures.load(rulePicture(picture));
    }
    const now = performance.now();
    this.director.receive(state, message, now);
    const shot = this.director.shoot(now);
    // A hidden tab draws no frames, but its captions still count.
    this.transcript.show(shot, this.size, this.cssUnit);
    if (!document.hidden) this.loop?.scene.paintAhead(shot.upcoming);
    this.redraw(this.director.isInstant ? INSTANT_MS : 0);
  }

  status(): StageStatus {
    const { loop, drawn, frames } = this;
    return {
      renderer: loop?.renderer ?? 'canvas',
      textures: loop?.scene.textures.getTextureKeys().length ?? 0,
      objects: loop?.scene.children.length ?? 0,
      frames,
      settled: Boolean(loop && drawn?.settled) && !this.isStale && !this.pictures.isLoading,
    };
  }

  displayed(): Displayed | null {
    const { loop, drawn } = this;
    return loop && drawn && describe(posedFor(drawn, null), loop.scene, this.size, drawn.caption);
  }

  private redraw(within = 0): void {
    this.isStale = true;
    this.loop?.wakeIn(within);
  }

  private fit({ scene }: FrameLoop): void {
    const screen = { w: Math.max(1, this.parent.clientWidth), h: Math.max(1, this.parent.clientHeight) };
    const density = Math.min(devicePixelRatio, MOST_PIXELS_ACROSS / Math.max(screen.w, screen.h));
    const shape = `${screen.w} ${screen.h} ${density} ${currentLocale()}`;
    if (shape === this.fitted) return;
    this.fitted = shape;
    this.size = stageSize(screen);
    this.cssUnit = screen.w / this.size.w;
    this.director.resize(this.size);
    scene.fit(
      Math.ceil(screen.w * density),
      Math.ceil(screen.h * density),
      this.cssUnit * density,
      directionOf(currentLocale()) === 'rtl',
    );
  }

  /** Returns how long the next frame can wait. */
  private draw(): number {
    const { director, loop } = this;
    if (!loop) return 0;
    // On every frame, since a move to a display of another density need not fire `resize`.
    this.fit(loop);
    const now = performance.now();
    const isLively = !director.isCalm && !director.isInstant && !document.hidden;
    const shot = director.shoot(now);
    loop.scene.paintAhead(shot.upcoming);
    const effects = effectsOf(shot);
    loop.scene.show(posedFor(shot, isLively ? now / 1000 : null), effects.sprays);
    loop.canvas.style.transform = cameraTransform(effects, this.size, this.cssUnit);
    this.transcript.show(shot, this.size, this.cssUnit);
    this.drawn = shot;
    this.isStale = false;
    this.frames++;
    if (!shot.settled) return 0;
    const idleMs = shot.pieces.some(({ idle }) => idle === 'hover') ? HOVER_MS : IDLE_MS[loop.renderer];
    return Math.min(director.untilTick(now), isLively ? idleMs : Number.POSITIVE_INFINITY);
  }
}

export async function createStage(parent: HTMLElement, sounds: Sounds): Promise<Stage> {
  const pictures = new Pictures();
  const fonts = (['title', 'bold', 'plain'] as const).map((font) =>
    document.fonts.load(cssFont(font, 32), FONT_SAMPLE),
  );
  // A font that fails to load has a fallback, which is better than no table.
  await Promise.allSettled([...fonts, ...commonPictures().map((url) => pictures.load(url))]);
  parent.classList.add('stage');
  const theatre = new Theatre(parent, pictures, sounds);
  await theatre.open(chooseRenderer(location.search));
  window.skrullStage = { status: () => theatre.status(), displayed: () => theatre.displayed() };
  return theatre;
}
