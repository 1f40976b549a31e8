import Phaser from 'phaser';
import type { Look } from './look';
import type { Posed, Spray } from './motion';
import { Particles } from './particles';
import type { Pictures } from './pictures';
import { LAYERS } from './piece';
import { type Baked, Textures } from './textures';

const SHADE_COLOUR = 0x0b0512;
const LAYER_DEPTH = 10_000;

interface Shown {
  image: Phaser.GameObjects.Image;
  baked: Baked;
}

/** Keeps one Phaser image for each posed piece. */
export class StageScene extends Phaser.Scene {
  private readonly shown = new Map<string, Shown>();
  private readonly particles = new Particles(this);
  /** What was painted ahead for the last frame. */
  private ahead: Baked[] = [];
  /** A texture may have fallen out of use since the last sweep. */
  private hasReleased = false;
  private bakery!: Textures;
  private shade!: Phaser.GameObjects.Rectangle;

  constructor(
    private readonly pictures: Pictures,
    private readonly onReady: () => void,
    private readonly onFrame: () => void,
  ) {
    super('stage');
  }

  create(): void {
    // A plain fill is several times quicker than a stretched texture where there is no GPU.
    this.shade = this.add.rectangle(0, 0, 1, 1, SHADE_COLOUR).setOrigin(0);
    this.shade.setDepth(LAYERS.shade * LAYER_DEPTH);
    this.onReady();
  }

  override update(): void {
    this.onFrame();
  }

  /** Starts afresh on a canvas of this many pixels, with `unit` of them to a stage unit. */
  fit(width: number, height: number, unit: number, isRightToLeft: boolean): void {
    this.particles.clear();
    for (const { image } of this.shown.values()) image.destroy();
    this.shown.clear();
    this.bakery?.clear();
    this.bakery = new Textures(this.textures, this.pictures, unit, isRightToLeft);
    this.scale.resize(width, height);
    this.shade.setSize(width, height);
  }

  /** Painting takes a few milliseconds, which a frame in the middle of a movement cannot spare. */
  paintAhead(looks: readonly Look[]): void {
    const ahead = looks.flatMap((look) => (look.kind === 'shade' ? [] : this.bakery.of(look)));
    this.hasReleased ||= this.ahead.some((baked, index) => baked !== ahead[index]);
    this.ahead = ahead;
  }

  show(all: readonly Posed[], sprays: readonly Spray[]): void {
    const { unit } = this.bakery;
    const stale = new Set(this.shown.keys());
    let shade = 0;
    for (const [order, { id, look, layer, pose }] of all.entries()) {
      if (look.kind === 'shade') {
        shade = Math.max(shade, pose.alpha);
        continue;
      }
      stale.delete(id);
      const image = this.imageFor(id, this.bakery.of(look));
      image.setPosition(Math.round(pose.x * unit), Math.round(pose.y * unit));
      image
        .setScale(pose.scale * pose.turn, pose.scale)
        .setAngle(pose.angle)
        .setAlpha(pose.alpha);
      const depth = LAYERS[layer] * LAYER_DEPTH + order;
      if (image.depth !== depth) image.setDepth(depth);
    }
    for (const id of stale) {
      this.shown.get(id)?.image.destroy();
      this.shown.delete(id);
    }
    this.shade.setAlpha(shade);
    // Above the shade, and behind the cards that they burst from.
    this.particles.show(
      sprays,
      unit,
      LAYERS.spotlit * LAYER_DEPTH - 1,
      ({ cue }) => this.bakery.of(cue.look).key,
    );
    if (this.hasReleased || stale.size > 0)
      this.bakery.sweep(new Set([...this.ahead, ...[...this.shown.values()].map(({ baked }) => baked)]));
    this.hasReleased = false;
  }

  /** What was painted for a piece that is now shown. */
  bakedFor(id: string): Baked | undefined {
    return this.shown.get(id)?.baked;
  }

  private imageFor(id: string, baked: Baked): Phaser.GameObjects.Image {
    const shown = this.shown.get(id) ?? { image: this.add.image(0, 0, baked.key), baked };
    if (shown.baked !== baked) {
      shown.image.setTexture(baked.key);
      this.hasReleased = true;
    }
    shown.baked = baked;
    this.shown.set(id, shown);
    return shown.image;
  }
}
