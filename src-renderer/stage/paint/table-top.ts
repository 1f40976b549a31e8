/** The table: a carved rim round embroidered felt. */
import { COLOURS, EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { itemAt } from '../../../src-shared/table';
import { type Box, centreOf, onOutline, type Point } from '../layout/geometry';
import { LEAF, PETAL } from './flora';
import {
  type Context,
  circle,
  downward,
  FULL_TURN,
  fill,
  ORIGIN,
  placed,
  radial,
  radially,
  stroke,
} from './pen';

const RIM = 40;
const THICKNESS = 24;
const SAMPLES = 720;
const THREADS = [COLOURS.rose, COLOURS.gold, EMBLEM_COLOURS.moon, EMBLEM_COLOURS.star, EMBLEM_COLOURS.flame];

const samplesOf = (box: Box, inset: number): Point[] =>
  Array.from({ length: SAMPLES + 1 }, (_, index) => onOutline(box, (index / SAMPLES) * FULL_TURN, inset));

function outline(box: Box, inset: number, drop = 0): Path2D {
  const path = new Path2D();
  for (const { x, y } of samplesOf(box, inset)) path.lineTo(x, y + drop);
  path.closePath();
  return path;
}

/** Draws all round the table at even steps, with x along the edge and y towards the middle. */
function allRound(ctx: Context, box: Box, inset: number, step: number, draw: (index: number) => void): void {
  const points = samplesOf(box, inset);
  const legs = points.slice(1).map((to, index) => {
    const from = itemAt(points, index);
    return {
      from,
      across: to.x - from.x,
      down: to.y - from.y,
      length: Math.hypot(to.x - from.x, to.y - from.y),
    };
  });
  const perimeter = legs.reduce((sum, { length }) => sum + length, 0);
  const count = 2 * Math.round(perimeter / step / 2);
  let travelled = 0;
  let index = 0;
  for (const { from, across, down, length } of legs) {
    for (; index < count && (index * perimeter) / count < travelled + length; index++) {
      const share = ((index * perimeter) / count - travelled) / length;
      const at = { x: from.x + across * share, y: from.y + down * share };
      placed(ctx, at, 1, Math.atan2(down, across), () => draw(index));
    }
    travelled += length;
  }
}

function rim(ctx: Context, box: Box): void {
  const bottom = box.y + box.h;
  for (let spread = 48; spread > 0; spread -= 8)
    fill(ctx, outline(box, -spread, THICKNESS + 12), '#05020a22');
  fill(ctx, outline(box, 0, THICKNESS), downward(ctx, box.y, bottom + THICKNESS, ['#1f0d0a', '#3a1a0e']));
  stroke(ctx, outline(box, 1, THICKNESS / 2), '#6a3a1c88', 2);
  fill(ctx, outline(box, 0), downward(ctx, box.y, bottom, ['#6b3a1b', '#94562a', '#7a4220']));
  for (let inset = 8; inset < RIM; inset += 5) {
    stroke(ctx, outline(box, inset), '#3a1a0e30', 1.2, [90 + inset * 9, 30 + inset]);
  }
  stroke(ctx, outline(box, 2), '#d89a55aa', 3);
  stroke(ctx, outline(box, 7), '#2e130a88', 1.5);
  stroke(ctx, outline(box, RIM - 6), '#2e130a88', 1.5);

  const carving = new Path2D('M-17 0Q-9-10-2 0Q-9 10-17 0M17 0Q9-10 2 0Q9 10 17 0');
  allRound(ctx, box, RIM / 2, 27, (index) => {
    if (index % 2) {
      stroke(ctx, carving, '#d89a5588', 2.4);
      fill(ctx, carving, '#40190c');
    } else {
      fill(ctx, circle(ORIGIN, 5.5), '#2e130a');
      fill(ctx, circle(ORIGIN, 4.2), radial(ctx, ORIGIN, 4.2, ['#fff0b8', COLOURS.gold, '#a8640f']));
    }
  });
}

/** A fine weave. It is a fixed pattern, so the same table is painted the same every time. */
function weave(ctx: Context): CanvasPattern | null {
  const tile = document.createElement('canvas');
  tile.width = tile.height = 61;
  const pen = tile.getContext('2d');
  for (let index = 0; pen && index < 1500; index++) {
    const noise = Math.abs(Math.sin(index * 12.9898) * 43758.5453);
    pen.fillStyle = index % 2 ? '#ffffff08' : '#00000014';
    pen.fillRect(Math.floor(noise) % 61, Math.floor((noise % 1) * 61), index % 3 ? 2 : 1, index % 3 ? 1 : 2);
  }
  return ctx.createPattern(tile, 'repeat');
}

function embroidery(ctx: Context, box: Box): void {
  const [leaf, petal] = [new Path2D(LEAF), new Path2D(PETAL)];
  const vine = new Path2D('M-30 0Q-15-9 0 0T30 0');
  stroke(ctx, outline(box, RIM + 14), `${COLOURS.gold}77`, 2, [9, 7]);
  stroke(ctx, outline(box, RIM + 56), `${COLOURS.gold}33`, 2, [2, 8]);
  ctx.globalAlpha = 0.4;
  allRound(ctx, box, RIM + 35, 42, (index) => {
    if (index % 2) {
      stroke(ctx, vine, EMBLEM_COLOURS.leaf, 1.4, [4, 2]);
      placed(ctx, { x: -8, y: -4 }, 1.3, 0.9, () => fill(ctx, leaf, EMBLEM_COLOURS.leaf));
      placed(ctx, { x: 8, y: 4 }, 1.3, 0.9 + Math.PI, () => fill(ctx, leaf, EMBLEM_COLOURS.leaf));
      return;
    }
    const thread = itemAt(THREADS, (index / 2) % THREADS.length);
    radially(ctx, 6, () => placed(ctx, { x: 0, y: -3 }, 0.9, 0, () => fill(ctx, petal, thread)));
    fill(ctx, circle(ORIGIN, 2.4), COLOURS.bone);
  });

  // The rosette in the middle stays faint, since words lie on it.
  ctx.globalAlpha = 0.075;
  placed(ctx, centreOf(box), 1, 0, () => {
    ctx.scale(box.w / 1400, box.h / 1160);
    const tongue = new Path2D('M0-250C-52-290-30-340 0-372C30-340 52-290 0-250M0-272V-340');
    radially(ctx, 24, () => stroke(ctx, tongue, COLOURS.gold, 3, [8, 5]));
    radially(ctx, 24, () => fill(ctx, circle({ x: 0, y: -366 }, 7), COLOURS.bone), 0.5);
    stroke(ctx, circle(ORIGIN, 240), COLOURS.gold, 3, [12, 9]);
  });
  ctx.globalAlpha = 1;
}

const PURPLE_FELT = ['#5b2a74', '#4a2162', COLOURS.felt, '#241035'];
const RED_FELT = ['#6b1230', '#560e29', '#3f0a20', '#270615'];

export function tableTop(ctx: Context, box: Box, isRed: boolean): void {
  rim(ctx, box);
  const felt = outline(box, RIM);
  ctx.save();
  ctx.clip(felt);
  placed(ctx, centreOf(box), 1, 0, () => {
    ctx.scale(1, box.h / box.w);
    const radius = box.w * 0.6;
    fill(ctx, circle(ORIGIN, radius), radial(ctx, ORIGIN, radius, isRed ? RED_FELT : PURPLE_FELT));
  });
  fill(ctx, felt, weave(ctx) ?? 'transparent');
  embroidery(ctx, box);
  for (let width = 8; width <= 48; width += 8) stroke(ctx, outline(box, RIM, 5), '#0a041218', width);
  ctx.restore();
  stroke(ctx, felt, '#e3a74f', 2.5);
}
