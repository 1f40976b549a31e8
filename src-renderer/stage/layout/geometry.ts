/** Everything is laid out in stage units, which are pixels on a 1080p screen. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  w: number;
  h: number;
}

/** `x` and `y` are its top left corner. */
export interface Box extends Point, Size {}

const LEAST: Size = { w: 1920, h: 1080 };
const MARGIN = 0.05;
/** Beyond 4:3 a screen gets more room around the table, not a taller table. */
const TALLEST_CONTENT = 1296;

/** The stage that fills a screen of this shape: never less than 1920 by 1080. */
export function stageSize(screen: Size): Size {
  const unit = Math.min(screen.w / LEAST.w, screen.h / LEAST.h);
  return { w: Math.round(screen.w / unit), h: Math.round(screen.h / unit) };
}

export const centreOf = ({ x, y, w, h }: Box): Point => ({ x: x + w / 2, y: y + h / 2 });

export const around = ({ x, y }: Point, w: number, h = w): Box => ({ x: x - w / 2, y: y - h / 2, w, h });

export const middleOf = (size: Size): Point => ({ x: size.w / 2, y: size.h / 2 });

/** Where everything that matters goes, clear of a TV's overscan. */
export function contentBox(size: Size): Box {
  const inner = 1 - 2 * MARGIN;
  return around(middleOf(size), LEAST.w * inner, Math.min(size.h * inner, TALLEST_CONTENT));
}

/** Hands out strips of a box from the top down. */
export function strips({ x, y, w }: Box): (h: number, gap?: number) => Box {
  let top = y;
  return (h, gap = 0) => {
    top += h + gap;
    return { x, y: top - h - gap, w, h };
  };
}

/** The centres of a row of round things, which overlap if they must to stay within `width`. */
export function rowOf(count: number, middle: Point, size: number, width: number, gap = 10): Point[] {
  const step = count < 2 ? 0 : Math.min(size + gap, (width - size) / (count - 1));
  return Array.from({ length: count }, (_, index) => ({
    x: middle.x + (index - (count - 1) / 2) * step,
    y: middle.y,
  }));
}

/** A point on the outline of a table, which is squarer than an ellipse. Angle 0 is its right end. */
export function onOutline(box: Box, angle: number, inset = 0): Point {
  const bulge = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.66;
  const middle = centreOf(box);
  return {
    x: middle.x + (box.w / 2 - inset) * bulge(Math.cos(angle)),
    y: middle.y + (box.h / 2 - inset) * bulge(Math.sin(angle)),
  };
}

export const shifted = ({ x, y }: Point, across: number, down: number): Point => ({
  x: x + across,
  y: y + down,
});

/** From 0 to 1, evenly and with no visible pattern, and the same each time so that pictures repeat. */
export const scatter = (index: number): number => (index * 0.754877 + 0.31) % 1;
