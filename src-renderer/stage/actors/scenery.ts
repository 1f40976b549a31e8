import { EMBLEMS } from '../../../src-shared/party';
import { itemAt } from '../../../src-shared/table';
import { type Box, middleOf, onOutline, type Point, type Size } from '../layout/geometry';
import type { Candle, Room } from '../look';
import { type Piece, pieceAt } from '../piece';

const FLAG_STEP = 80;

function cluster({ x, y }: Point, side: number, heights: number[]): Candle[] {
  return heights.map((height, index) => ({
    x: x + side * ([0, 30, 10][index] ?? 0),
    y: y + index * 17,
    height,
  }));
}

/** One cluster stands on each end of the table's rim. */
export const tableCandles = (top: Box): Candle[] => [
  ...cluster(onOutline(top, Math.PI, 18), 1, [104, 72, 44]),
  ...cluster(onOutline(top, 0, 18), -1, [104, 72, 44]),
];

export const floorCandles = (size: Size): Candle[] => [
  ...cluster({ x: 30, y: size.h - 66 }, 1, [170, 112, 64]),
  ...cluster({ x: size.w - 30, y: size.h - 66 }, -1, [170, 112, 64]),
];

/** All that stands still is one picture. Only the flames and the bunting are pieces of their own. */
export function showScenery(size: Size, setting: Room): Piece[] {
  const room = pieceAt('room', middleOf(size), { kind: 'room', ...setting, ...size }, { layer: 'room' });
  const flames = setting.candles.map(({ x, y, height }, index) =>
    pieceAt(
      `flame-${index}`,
      { x, y: y - height - 24 },
      { kind: 'flame', w: 24, h: 48 },
      {
        layer: 'light',
        idle: 'flicker',
      },
    ),
  );
  const count = Math.round(size.w / FLAG_STEP);

  const flags = Array.from({ length: count }, (_, index) =>
    pieceAt(
      `flag-${index}`,
      { x: ((index + 0.5) * size.w) / count, y: 27 },
      { kind: 'flag', emblem: itemAt(EMBLEMS, index % EMBLEMS.length), w: 68, h: 48 },
      { layer: 'light', idle: 'sway' },
    ),
  );
  return [room, ...flames, ...flags];
}
