/** Marigolds and candles. */
import { COLOURS } from '../../../src-shared/art/palette';
import { itemAt } from '../../../src-shared/table';
import type { Point, Size } from '../layout/geometry';
import { scatter } from '../layout/geometry';
import type { Candle } from '../look';
import { type Context, circle, downward, fill, light, linear, ORIGIN, placed, rounded, stroke } from './pen';

/** Each points up from the origin, 10 units long. */
export const LEAF = 'M0 0C-4.5-3-3.5-7.5 0-10C3.5-7.5 4.5-3 0 0';
export const PETAL = 'M0 0C-6-4-5-10-1.5-10L0-9 1.5-10C5-10 6-4 0 0';

/** From the outer ring of petals in. */
const MARIGOLDS = [
  ['#d85c10', '#f07a16', '#fb9622', '#ffb23a'],
  ['#e58d12', '#f7a51c', '#ffb627', '#ffd666'],
  ['#c4430f', '#e05e12', '#f0761a', '#ff9c2e'],
];

const PETALS = 34;

function marigold(ctx: Context, at: Point, radius: number, seed: number): void {
  const shades = itemAt(MARIGOLDS, seed % MARIGOLDS.length);
  const frill = new Path2D('M0 0-2.6-7.6A1 1.5 0 0 1-1-8.8A1 1.5 0 0 1 1-8.8A1 1.5 0 0 1 2.6-7.6Z');
  fill(ctx, circle({ x: at.x + 1, y: at.y + radius * 0.2 }, radius * 0.95), '#0c041466');
  fill(ctx, circle(at, radius * 0.75), itemAt(shades, 0));
  // Each petal a golden angle on from the last, and a little shorter and paler.
  for (let petal = 0; petal < PETALS; petal++) {
    const inward = petal / PETALS;
    const length = (radius / 9) * (1 - inward * 0.8) * (0.9 + 0.14 * scatter(petal + seed));
    placed(ctx, { x: at.x, y: at.y - inward * radius * 0.16 }, length, seed + petal * 2.4, () => {
      stroke(ctx, frill, '#7a240880', 0.6);
      fill(ctx, frill, itemAt(shades, Math.floor(inward * 3 + scatter(petal) * 0.99)));
    });
  }
}

/** Flowers at these points, over a bed of leaves. */
export function garland(ctx: Context, points: Point[], radius: number): void {
  const leaf = new Path2D(LEAF);
  for (const [index, point] of points.entries()) {
    placed(ctx, point, radius * 0.18, index * 2.4, () => fill(ctx, leaf, index % 2 ? '#1a6b55' : '#23876a'));
  }
  for (const [index, point] of points.entries()) {
    marigold(ctx, point, radius * (0.8 + 0.35 * scatter(index)), index);
  }
}

export function fallenPetal(ctx: Context, at: Point, seed: number): void {
  const colour = seed % 4 === 0 ? COLOURS.rose : itemAt(itemAt(MARIGOLDS, seed % 3), 1);
  placed(ctx, at, 1 + scatter(seed) * 0.7, seed * 2.4, () => fill(ctx, new Path2D(PETAL), `${colour}b0`));
}

/** The flame is a piece of its own. */
export function candle(ctx: Context, { x, y, height }: Candle): void {
  placed(ctx, { x, y }, 1, 0, () => {
    const top = -height;
    const body = rounded({ x: -15, y: top, w: 30, h: height + 6 }, 7);
    fill(ctx, circle({ x: 0, y: 5 }, 24, 0.42), '#0c041488');
    fill(ctx, body, downward(ctx, top, 0, ['#ffe9ad', '#ebcb9c', '#b08a72']));
    fill(
      ctx,
      body,
      linear(ctx, { x: -15, y: 0 }, { x: 15, y: 0 }, ['#3a163355', '#fff0', '#fff0', '#3a163377']),
    );
    const drips = `M-15 ${top + 3}v13q3 6 6 0v-4q2-3 4 0v17q3 6 6 0v-19q3-3 6 0v5q4 6 8-1v-11Z`;
    fill(ctx, new Path2D(drips), '#fff4d2');
    fill(ctx, circle({ ...ORIGIN, y: top + 3 }, 15, 0.36), '#fffae6');
    fill(ctx, circle({ ...ORIGIN, y: top + 3 }, 10, 0.3), '#ffd479');
    stroke(ctx, new Path2D(`M0 ${top + 3}q0-5 1-9`), COLOURS.ink, 2);
    light(ctx, { x: 0, y: top - 14 }, 44, COLOURS.gold, 0.5);
  });
}

export function flame(ctx: Context, { w, h }: Size): void {
  const tongue = new Path2D('M0 2C-13 0-11-16-3-28Q0-34 0-42C8-30 16-2 0 2Z');
  const foot = { x: w / 2, y: h - 3 };
  placed(ctx, foot, 1, 0, () =>
    fill(ctx, tongue, downward(ctx, -42, 2, ['#ff7a1f', COLOURS.gold, '#ffe08a'])),
  );
  placed(ctx, foot, 0.55, 0, () => fill(ctx, tongue, '#fffbe8'));
}
