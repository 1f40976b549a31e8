/** A player's name plate: emblem and name, then cards owned and points. */
import { EMBLEM_PATHS } from '../../../src-shared/art/emblems';
import { COLOURS, EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { POINTS_TO_WIN } from '../../../src-shared/game';
import { sayName } from '../../../src-shared/language/page';
import type { Point } from '../layout/geometry';
import { NARROW_PLATE_HEIGHT, WIDE_PLATE } from '../layout/table';
import { type LookOf, SMALLEST_TEXT } from '../look';
import { paintIcon } from './icons';
import { circle, downward, fill, fillWithShadow, type Pen, placed, rounded, stroke } from './pen';
import { widthOf, write } from './text';

const NAME_HEIGHT = 40;
const PIP_STEP = 20;
const POINT_SIZE = 32;
const OUT = '#8f80a3';

function emblemBadge({ ctx }: Pen, look: LookOf<'plate'>, colour: string, at: Point, radius: number): void {
  fill(ctx, circle(at, radius), COLOURS.ink);
  if (look.state !== 'awaited') stroke(ctx, circle(at, radius - 1), colour, 2);
  placed(ctx, at, radius / 54, 0, () => fill(ctx, new Path2D(EMBLEM_PATHS[look.emblem]), colour));
}

function pips({ ctx }: Pen, { owned, dealt }: LookOf<'plate'>, from: Point, colour: string): void {
  for (let index = 0; index < Math.max(owned, dealt); index++) {
    const at = { x: from.x + 10 + index * PIP_STEP, y: from.y };
    if (index < owned) fill(ctx, circle(at, 9), colour);
    else stroke(ctx, circle(at, 7.5), `${colour}66`, 2);
  }
}

function points(pen: Pen, look: LookOf<'plate'>, y: number, colour: string): void {
  for (let index = 0; index < POINTS_TO_WIN; index++) {
    const at = { x: look.w - 32 - (POINTS_TO_WIN - 1 - index) * (POINT_SIZE + 2), y };
    if (index < look.points) {
      fill(pen.ctx, circle(at, POINT_SIZE / 2), COLOURS.ink);
      stroke(pen.ctx, circle(at, POINT_SIZE / 2 - 1), COLOURS.gold, 2);
      paintIcon(pen.ctx, 'star', COLOURS.gold, at, POINT_SIZE - 6);
    } else {
      stroke(pen.ctx, circle(at, POINT_SIZE / 2 - 3), `${colour}99`, 2, [3, 5.8]);
    }
  }
}

export function paintPlate(pen: Pen, look: LookOf<'plate'>): void {
  const { ctx } = pen;
  const { w, h, state } = look;
  const colour = state === 'out' ? OUT : EMBLEM_COLOURS[look.emblem];
  const isLit = state === 'awaited';
  const shape = rounded({ x: 0, y: 0, w, h }, 28);
  if (isLit) {
    fillWithShadow(pen, shape, colour, colour, 0);
    fill(ctx, shape, downward(ctx, 0, h, ['#ffffff55', '#ffffff00']));
  } else {
    fillWithShadow(pen, shape, downward(ctx, 0, h, ['#2c1a3d', '#180d23']));
  }
  stroke(ctx, rounded({ x: 1.5, y: 1.5, w: w - 3, h: h - 3 }, 27), isLit ? COLOURS.bone : colour, 3);

  // Where the name cannot sit beside the emblem, it takes the top of the plate and the emblem moves below it.
  const isNarrow = w < WIDE_PLATE;
  const isLong = isNarrow || widthOf(ctx, look.name, 'bold', SMALLEST_TEXT) > w - 116;
  const line = isNarrow ? NARROW_PLATE_HEIGHT - 24 : (h + NAME_HEIGHT) / 2 + 1;
  if (isLong) emblemBadge(pen, look, colour, { x: isNarrow ? 32 : 50, y: line }, 17);
  else emblemBadge(pen, look, colour, { x: 48, y: h / 2 }, 36);
  const left = isLong ? 20 : 96;
  const ink = isLit ? COLOURS.ink : state === 'out' ? COLOURS.mist : COLOURS.bone;
  const name = { text: sayName(look.name), size: 34, font: 'bold', colour: ink } as const;
  if (isNarrow) write(pen, { ...name, size: 38 }, { x: 12, y: 6, w: w - 24, h: 64 });
  else write(pen, { ...name, align: 'left' }, { x: left, y: 9, w: w - left - 20, h: NAME_HEIGHT });

  const pipColour = isLit ? COLOURS.ink : colour;
  if (isNarrow || !look.showsHand) pips(pen, look, { x: isNarrow ? 58 : 94, y: line }, pipColour);
  points(pen, look, line, isLit ? COLOURS.ink : COLOURS.mist);
}
