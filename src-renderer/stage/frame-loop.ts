import Phaser from 'phaser';
import { COLOURS } from '../../src-shared/art/palette';
import type { Pictures } from './pictures';
import type { Renderer } from './renderer';
import { StageScene } from './scene';

/** A Phaser game that draws only when asked to. */
export class FrameLoop {
  readonly scene: StageScene;
  readonly ready: Promise<void>;
  private readonly game: Phaser.Game;
  private alarm: { handle: number; at: number } | null = null;

  /** `draw` puts a frame on the scene, and returns the milliseconds until another is needed. */
  constructor(parent: HTMLElement, renderer: Renderer, pictures: Pictures, draw: () => number) {
    let resolveReady = (): void => {};
    this.ready = new Promise((resolve) => {
      resolveReady = resolve;
    });
    this.scene = new StageScene(pictures, resolveReady, () => {
      const wait = draw();
      if (wait === 0) return;
      this.game.loop.sleep();
      this.wakeIn(wait);
    });
    this.game = new Phaser.Game({
      // AUTO is WebGL, but falls back to Canvas if that cannot start.
      type: renderer === 'webgl' ? Phaser.AUTO : Phaser.CANVAS,
      parent,
      scene: this.scene,
      backgroundColor: COLOURS.night,
      // The room covers the whole canvas.
      render: { clearBeforeRender: renderer === 'webgl', antialiasGL: false },
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: true },
      autoFocus: false,
      banner: false,
    });
  }

  get renderer(): Renderer {
    return this.game.renderer.type === Phaser.WEBGL ? 'webgl' : 'canvas';
  }

  get canvas(): HTMLCanvasElement {
    return this.game.canvas;
  }

  /** Has a frame drawn no later than this. */
  wakeIn(ms: number): void {
    const at = performance.now() + ms;
    if (!Number.isFinite(ms) || (this.alarm && this.alarm.at <= at)) return;
    clearTimeout(this.alarm?.handle);
    const handle = window.setTimeout(() => {
      this.alarm = null;
      this.game.loop.wake();
    }, ms);
    this.alarm = { handle, at };
  }

  destroy(): void {
    clearTimeout(this.alarm?.handle);
    this.canvas.remove();
    // Phaser destroys a game on its next step.
    this.game.destroy(true);
    this.game.loop.wake();
  }
}
