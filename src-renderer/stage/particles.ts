import type Phaser from 'phaser';
import type { CueOf } from './cues/cue';
import type { Spray } from './motion';

type Emitter = Phaser.GameObjects.Particles.ParticleEmitter;
type Config = Phaser.Types.GameObjects.Particles.ParticleEmitterConfig;

/** Sparks slow by this many times their speed in a lifetime. */
const DRAG = 3;

function configOf({ way, box }: CueOf<'particles'>, ms: number, unit: number): Config {
  const [x, y, w, h] = [box.x * unit, box.y * unit, box.w * unit, box.h * unit];
  const seconds = ms / 1000;
  const shared = { lifespan: ms, emitting: false, rotate: { start: 0, end: 540, random: true } };
  if (way === 'fall') {
    const speedY = { min: (2.1 * h) / seconds, max: (2.6 * h) / seconds };
    return {
      ...shared,
      x: { min: x, max: x + w },
      y: { min: y - h, max: y },
      speedX: { min: -60, max: 60 },
      speedY,
    };
  }
  const fastest = (DRAG * w) / 2 / seconds;
  const drag = (axis: 'velocityX' | 'velocityY') => ({
    onEmit: () => 0,
    onUpdate: (spark: Phaser.GameObjects.Particles.Particle) => (-DRAG * spark[axis]) / seconds,
  });
  return {
    ...shared,
    x: x + w / 2,
    y: y + h / 2,
    speed: { min: fastest * 0.7, max: fastest * 1.1 },
    accelerationX: drag('velocityX'),
    accelerationY: drag('velocityY'),
    gravityY: 240 * unit,
    scale: { start: 0.6, end: 1.1 },
    alpha: { start: 1, end: 0, ease: 'Quart.easeIn' },
  };
}

/** Keeps one Phaser emitter for each spray. They run on the stage's clock, as everything else does. */
export class Particles {
  private readonly running = new Map<string, { emitter: Emitter; elapsed: number }>();

  constructor(private readonly scene: Phaser.Scene) {}

  clear(): void {
    for (const { emitter } of this.running.values()) emitter.destroy();
    this.running.clear();
  }

  show(sprays: readonly Spray[], unit: number, depth: number, textureOf: (spray: Spray) => string): void {
    for (const [id, { emitter }] of this.running) {
      if (sprays.some((spray) => spray.id === id)) continue;
      emitter.destroy();
      this.running.delete(id);
    }
    for (const spray of sprays) {
      let run = this.running.get(spray.id);
      if (!run) {
        const emitter = this.scene.add.particles(0, 0, textureOf(spray), configOf(spray.cue, spray.ms, unit));
        emitter.setDepth(depth).setActive(false).explode(spray.cue.count);
        run = { emitter, elapsed: 0 };
        this.running.set(spray.id, run);
      }
      const step = spray.elapsed - run.elapsed;
      run.emitter.fastForward(step, step / Math.ceil(step / 20));
      run.elapsed = spray.elapsed;
    }
  }
}
