/** Everything that never moves, painted once. */
import { COLOURS } from '../../../src-shared/art/palette';
import {
  around,
  type Box,
  centreOf,
  middleOf,
  onOutline,
  type Point,
  type Size,
  scatter,
} from '../layout/geometry';
import type { LookOf } from '../look';
import { candle, fallenPetal, garland, LEAF } from './flora';
import {
  type Context,
  circle,
  downward,
  fill,
  light,
  type Pen,
  placed,
  radial,
  radially,
  rounded,
  stroke,
} from './pen';
import { tableTop } from './table-top';

const TILE = 120;

function tiledFloor(ctx: Context, size: Size): void {
  const whole = rounded({ x: -2, y: -2, w: size.w + 4, h: size.h + 4 }, 0);
  fill(ctx, whole, '#26133a');
  const leaf = new Path2D(LEAF);
  const diamond = new Path2D(`M0 ${-TILE / 2}Q14-14 ${TILE / 2} 0`);
  for (let y = 0; y < size.h + TILE; y += TILE) {
    for (let x = 0; x < size.w + TILE; x += TILE) {
      placed(ctx, { x, y }, 1, 0, () =>
        radially(ctx, 4, () => {
          stroke(ctx, diamond, '#331c4a', 2);
          placed(ctx, { x: TILE / 2, y: TILE / 2 - 5 }, 2.4, 0, () => fill(ctx, leaf, '#301a46'));
          fill(ctx, circle({ x: 0, y: -9 }, 3.5), '#38204f');
        }),
      );
    }
  }
  const { night } = COLOURS;
  fill(ctx, whole, radial(ctx, middleOf(size), size.w * 0.62, [`${night}00`, `${night}55`, `${night}f0`]));
}

function pictureFrame(ctx: Context, picture: Box): void {
  const frame = around(centreOf(picture), picture.w + 36, picture.h + 36);
  light(ctx, centreOf(picture), picture.w * 0.95, COLOURS.gold, 0.3);
  fill(ctx, rounded(frame, 26), downward(ctx, frame.y, frame.y + frame.h, ['#a8642f', '#6b3a1b']));
  stroke(ctx, rounded(frame, 26), '#d89a55', 2);
  stroke(ctx, rounded(around(centreOf(picture), picture.w + 18), 20), COLOURS.gold, 5, [0, 18]);
  fill(ctx, rounded(picture, 14), COLOURS.ink);
  // Down the sides only: above and below are words, and a scanner needs the code's margin clear.
  for (const x of [frame.x - 14, frame.x + frame.w + 14]) {
    const count = Math.round(frame.h / 36);
    const string = Array.from({ length: count }, (_, index) => ({
      x: x + (index % 2 ? 4 : -4),
      y: frame.y + 20 + (index * (frame.h - 40)) / (count - 1),
    }));
    garland(ctx, string, 23);
  }
}

function heap({ x, y }: Point, reach: number, count: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const distance = reach * Math.sqrt((index + 0.5) / count);
    return { x: x + Math.cos(index * 2.4) * distance, y: y + Math.sin(index * 2.4) * distance * 0.5 };
  }).sort((one, other) => one.y - other.y);
}

function tableFlowers(ctx: Context, top: Box): void {
  for (const end of [0, Math.PI]) {
    const along = (share: number): number => end + Math.sign(share) * Math.abs(share) ** 1.5 * 0.2;
    const string = Array.from({ length: 9 }, (_, index) =>
      onOutline(top, along(index / 4 - 1), index % 2 ? 12 : 24),
    );
    garland(
      ctx,
      string.sort((one, other) => one.y - other.y),
      23,
    );
  }
}

export function paintRoom({ ctx }: Pen, { top, frame, candles, isSuddenDeath, w, h }: LookOf<'room'>): void {
  tiledFloor(ctx, { w, h });
  for (let index = 0; index < 36; index++) {
    const inward = scatter(index) ** 2;
    const x = index % 2 ? 14 + inward * 70 : w - 14 - inward * 70;
    fallenPetal(ctx, { x, y: 90 + ((index * 0.618) % 1) * (h - 120) }, index);
  }
  if (frame) pictureFrame(ctx, frame);
  tableTop(ctx, top, isSuddenDeath);
  if (!frame) tableFlowers(ctx, top);

  ctx.globalCompositeOperation = 'lighter';
  for (const { x, y, height } of candles) light(ctx, { x, y: y - height }, 250, '#ff8a2a', 0.11);
  ctx.globalCompositeOperation = 'source-over';
  for (const each of candles) candle(ctx, each);
  for (const x of [26, w - 26]) garland(ctx, heap({ x, y: h - 4 }, 74, 10), 24);
  stroke(ctx, new Path2D(`M0 4H${w}`), '#8a6f5a', 2);
}
