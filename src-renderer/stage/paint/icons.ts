/** Small drawings, each on a square from -50 to 50. */
import { COLOURS } from '../../../src-shared/art/palette';
import type { Point } from '../layout/geometry';
import type { Icon } from '../look';
import { PETAL } from './flora';
import { type Context, circle, fill, ORIGIN, placed, rounded, stroke } from './pen';

const { ink, rose, bone } = COLOURS;

function outlined(ctx: Context, outline: string, colour: string): void {
  const path = new Path2D(outline);
  stroke(ctx, path, ink, 7);
  fill(ctx, path, colour);
}

const ICONS: Record<Icon, (ctx: Context, colour: string) => void> = {
  star: (ctx, colour) =>
    fill(ctx, new Path2D('M0-48 13-17 46-15 21 7 29 39 0 22-29 39-21 7-46-15-13-17Z'), colour),
  petal: (ctx, colour) => placed(ctx, { x: 0, y: 45 }, 9, 0, () => fill(ctx, new Path2D(PETAL), colour)),
  paper: (ctx, colour) => fill(ctx, new Path2D('M-26-40H26V40L13 28 0 40-13 28-26 40Z'), colour),
  heart: (ctx, colour) => outlined(ctx, 'M0 40C-62-2-34-56 0-22C34-56 62-2 0 40Z', colour),
  /** A skeleton's hand that points up, in a cuff of its owner's colour. */
  hand(ctx, colour) {
    const bones = new Path2D(
      'M-9-45V-36M-9-29V-19M-9-12-7 4M3-18V-12M3-5 2 5M14-14 13.5-9M13-2 10 7M24-8 23-4M21 3 17 10' +
        'M-30-8-26-2M-22 4-15 11',
    );
    stroke(ctx, bones, ink, 13);
    outlined(ctx, 'M-13 10Q2 3 18 13L13 27H-9Z', bone);
    stroke(ctx, bones, bone, 7.5);
    stroke(ctx, new Path2D('M-4 11-3 22M3 10V22M10 12 8 22'), '#b79f82', 1.6);
    outlined(ctx, 'M-16 27H20L23 44H-19Z', colour);
    stroke(ctx, new Path2D('M-11 36H16'), ink, 3.4, [0, 8.6]);
  },
  ghost(ctx, colour) {
    outlined(ctx, 'M-32 40V-10a32 32 0 0 1 64 0V40L21 31 11 41 0 31-11 41-21 31Z', bone);
    stroke(ctx, new Path2D('M-29 19Q0 29 29 19'), colour, 7);
    for (const x of [-12, 12]) {
      fill(ctx, circle({ x, y: -12 }, 9.5), colour);
      fill(ctx, circle({ x, y: -12 }, 6.5), ink);
    }
    fill(ctx, circle({ x: 0, y: 6 }, 4.5, 1.3), ink);
  },
  crown(ctx, colour) {
    outlined(ctx, 'M-36 32-44-18-20 2 0-32 20 2 44-18 36 32Q0 40-36 32Z', colour);
    stroke(ctx, new Path2D('M-35 22Q0 30 35 22'), '#b8690a', 3);
    for (const tip of [
      { x: -43, y: -20 },
      { x: 0, y: -34 },
      { x: 43, y: -20 },
    ])
      fill(ctx, circle(tip, 6), bone);
    fill(ctx, new Path2D('M0-2 8 9 0 20-8 9Z'), rose);
  },
  eye(ctx, colour) {
    stroke(ctx, new Path2D('M0-28V-42M-22-22-30-34M22-22 30-34'), colour, 5);
    outlined(ctx, 'M-46 0Q0-52 46 0Q0 52-46 0Z', colour);
    fill(ctx, circle(ORIGIN, 20), '#2a8fd0');
    fill(ctx, circle(ORIGIN, 10), ink);
    fill(ctx, circle({ x: 7, y: -8 }, 4.5), bone);
  },
  envelope(ctx, colour) {
    const paper = rounded({ x: -46, y: -31, w: 92, h: 62 }, 6);
    stroke(ctx, paper, ink, 5);
    fill(ctx, paper, colour);
    stroke(ctx, new Path2D('M-44-28 0 8 44-28M-44 28-14-3M44 28 14-3'), '#b79f82', 2.5);
    fill(ctx, circle({ x: 0, y: 6 }, 13), rose);
    stroke(ctx, circle({ x: 0, y: 6 }, 8), '#8f1236', 2);
  },
};

export function paintIcon(ctx: Context, icon: Icon, colour: string, at: Point, size: number): void {
  placed(ctx, at, size / 100, 0, () => ICONS[icon](ctx, colour));
}
