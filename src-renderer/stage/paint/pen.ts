/** Strokes that every painter uses. Painters work in stage units, with 0, 0 at the look's top left. */
import type { Box, Point } from '../layout/geometry';

export type Context = CanvasRenderingContext2D;
type Paint = string | CanvasGradient | CanvasPattern;

/** A piece of text as it was painted. `squeeze` is below 1 if it had to be narrowed to fit. */
export interface Written {
  text: string;
  size: number;
  squeeze: number;
  box: Box;
}

export interface Pen {
  ctx: Context;
  /** Pixels to a stage unit. Canvas shadows ignore the transform, so they need it. */
  unit: number;
  isRightToLeft: boolean;
  written: Written[];
  /** Draws an SVG, if it has loaded. If not, the look is painted again once it has. */
  picture(url: string, box: Box): void;
}

export const FULL_TURN = Math.PI * 2;

export function rounded({ x, y, w, h }: Box, radius: number): Path2D {
  const path = new Path2D();
  const corner = Math.min(radius, w / 2, h / 2);
  path.moveTo(x + corner, y);
  path.arcTo(x + w, y, x + w, y + h, corner);
  path.arcTo(x + w, y + h, x, y + h, corner);
  path.arcTo(x, y + h, x, y, corner);
  path.arcTo(x, y, x + w, y, corner);
  path.closePath();
  return path;
}

export function circle({ x, y }: Point, radius: number, squash = 1): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, radius * squash, 0, 0, FULL_TURN);
  return path;
}

export function fill(ctx: Context, path: Path2D, paint: Paint): void {
  ctx.fillStyle = paint;
  ctx.fill(path);
}

export function stroke(ctx: Context, path: Path2D, paint: Paint, width: number, dashes: number[] = []): void {
  ctx.strokeStyle = paint;
  ctx.lineWidth = width;
  ctx.setLineDash(dashes);
  ctx.stroke(path);
}

export function fillWithShadow(
  { ctx, unit }: Pen,
  path: Path2D,
  paint: Paint,
  shadow = '#08030fb0',
  drop = 4,
): void {
  ctx.save();
  ctx.shadowColor = shadow;
  ctx.shadowBlur = 9 * unit;
  ctx.shadowOffsetY = drop * unit;
  fill(ctx, path, paint);
  ctx.restore();
}

function withStops(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export const linear = (ctx: Context, from: Point, to: Point, colours: string[]): CanvasGradient =>
  withStops(ctx.createLinearGradient(from.x, from.y, to.x, to.y), colours);

export const downward = (ctx: Context, top: number, bottom: number, colours: string[]): CanvasGradient =>
  linear(ctx, { x: 0, y: top }, { x: 0, y: bottom }, colours);

export const radial = (ctx: Context, { x, y }: Point, radius: number, colours: string[]): CanvasGradient =>
  withStops(ctx.createRadialGradient(x, y, 0, x, y, radius), colours);

/** Draws about the origin, moved to `at`. */
export function placed(ctx: Context, at: Point, scale: number, radians: number, draw: () => void): void {
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.rotate(radians);
  ctx.scale(scale, scale);
  draw();
  ctx.restore();
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function radially(ctx: Context, count: number, draw: (index: number) => void, offset = 0): void {
  for (let index = 0; index < count; index++) {
    placed(ctx, ORIGIN, 1, ((index + offset) * FULL_TURN) / count, () => draw(index));
  }
}

/** A pool of light that falls away softly. `colour` is '#rrggbb'. */
export function light(ctx: Context, at: Point, radius: number, colour: string, strength: number): void {
  const stops = [1, 0.72, 0.36, 0.11, 0].map(
    (share) =>
      colour +
      Math.round(share * strength * 255)
        .toString(16)
        .padStart(2, '0'),
  );
  fill(ctx, circle(at, radius), radial(ctx, at, radius, stops));
}
