/**
 * The camera is a CSS transform of the finished canvas. Phaser's own would have every picture drawn off the
 * pixel grid, which with no GPU takes longer than a frame.
 */
import Phaser from 'phaser';
import type { Size } from './layout/geometry';
import type { Effects } from './motion';

const { Clamp, FloatBetween } = Phaser.Math;

/** About the canvas's top left corner. `unit` is CSS pixels to a stage unit. */
export function cameraTransform({ camera, shake }: Effects, size: Size, unit: number): string {
  if (!camera && !shake) return '';
  const { x, y, scale } = camera ?? { x: 0, y: 0, scale: 1 };
  const shift = (target: number, length: number): number => {
    const withinRoom = Clamp(length / 2 - target * scale, length * (1 - scale), 0);
    return Math.round((withinRoom + FloatBetween(-shake, shake)) * unit);
  };
  return `matrix(${scale}, 0, 0, ${scale}, ${shift(x, size.w)}, ${shift(y, size.h)})`;
}
