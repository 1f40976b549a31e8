/** Fits text to a box in any script: it shrinks, wraps and at last narrows, but is never cut. */
import type { Box, Size } from '../layout/geometry';
import { type Font, type Lettering, SMALLEST_TEXT } from '../look';
import { directionOfText } from './direction';
import type { Context, Pen } from './pen';

const LEADING = 1.12;
const OUTLINE = '#0f0718';
const OUTLINE_WIDTH = 24;
/** Text may be narrowed this much before it is made smaller or wrapped: the eye does not notice. */
const UNNOTICED_SQUEEZE = 0.96;
/** A word that would be narrowed more than this is broken instead. */
const WORST_SQUEEZE = 0.8;
/** Where a line may end: after a space, or after a Chinese character with its punctuation. */
const PARTS = /[\p{Ps}\p{Pi}]*\p{sc=Han}[\p{Pe}\p{Pf}\p{Po}]* *|[^ \p{sc=Han}]+ *| +/gu;

export function cssFont(font: Font, size: number): string {
  if (font === 'title') return `700 ${size}px "Title Figures", "Young Serif", serif`;
  return `${font === 'bold' ? 700 : 400} ${size}px "Atkinson Hyperlegible", sans-serif`;
}

export function widthOf(ctx: Context, text: string, font: Font, size: number): number {
  ctx.font = cssFont(font, size);
  return ctx.measureText(text).width;
}

const measured = (ctx: Context, text: string): number => ctx.measureText(text.trimEnd()).width;

function wrap(ctx: Context, parts: string[], width: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const part of parts) {
    if (line && measured(ctx, line + part) * UNNOTICED_SQUEEZE > width) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += part;
  }
  return [...lines, line.trimEnd()];
}

/** The same number of lines, as near equal as they can be, so that no word is left alone. */
function balanced(ctx: Context, parts: string[], lines: string[], width: number): string[] {
  if (lines.length < 2 || width < 100) return lines;
  const narrower = width * 0.94;
  const tighter = wrap(ctx, parts, narrower);
  return tighter.length === lines.length ? balanced(ctx, parts, tighter, narrower) : lines;
}

/** An older TV's browser cannot tell where an emoji ends, so there a long word is narrowed instead. */
function graphemesOf(text: string): string[] {
  return Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment) : [text];
}

/** The least narrowing that gets the text into so many lines. */
function squeezed(ctx: Context, words: string[], room: number, width: number): string[] {
  const parts = words.flatMap((word) =>
    measured(ctx, word) * WORST_SQUEEZE > width ? graphemesOf(word) : word,
  );
  for (let wider = width; ; wider *= 1.04) {
    const lines = wrap(ctx, parts, wider);
    if (lines.length <= room) return balanced(ctx, parts, lines, wider);
  }
}

/** The largest size at which all of the text fits, and its lines. */
export function fit(
  ctx: Context,
  { text, font, size: largest }: Omit<Lettering, 'colour'>,
  { w, h }: Size,
): { size: number; lines: string[] } {
  const parts = text.match(PARTS) ?? [];
  const roomAt = (size: number): number => Math.max(1, Math.floor(h / (size * LEADING)));
  for (let size = largest; size >= SMALLEST_TEXT; size -= 2) {
    ctx.font = cssFont(font, size);
    const lines = wrap(ctx, parts, w);
    const isNarrowEnough = lines.every((line) => measured(ctx, line) * UNNOTICED_SQUEEZE <= w);
    if (isNarrowEnough && lines.length <= roomAt(size))
      return { size, lines: balanced(ctx, parts, lines, w) };
  }
  ctx.font = cssFont(font, SMALLEST_TEXT);
  return { size: SMALLEST_TEXT, lines: squeezed(ctx, parts, roomAt(SMALLEST_TEXT), Math.max(1, w)) };
}

/** Writes all of the text inside the box, centred from top to bottom. */
export function write({ ctx, written, isRightToLeft }: Pen, words: Lettering, box: Box): void {
  if (!words.text) return;
  ctx.direction = directionOfText(words.text) ?? (isRightToLeft ? 'rtl' : 'ltr');
  ctx.textAlign = 'left';
  const { size, lines } = fit(ctx, words, box);
  const across = { left: 0, centre: 0.5, right: 1, start: Number(isRightToLeft) }[words.align ?? 'centre'];
  const widths = lines.map((line) => widthOf(ctx, line, words.font, size));
  const step = size * LEADING;
  const top = box.y + (box.h - lines.length * step) / 2;
  ctx.fillStyle = words.colour;
  const rows = lines.map((line, index) => ({
    line,
    x: box.x + Math.max(0, box.w - (widths[index] ?? 0)) * across,
    y: top + (index + 0.5) * step + size * 0.34,
  }));
  if (words.outlined) {
    ctx.strokeStyle = OUTLINE;
    ctx.lineWidth = OUTLINE_WIDTH;
    for (const { line, x, y } of rows) ctx.strokeText(line, x, y, box.w);
  }
  for (const { line, x, y } of rows) ctx.fillText(line, x, y, box.w);
  const widest = Math.max(...widths);
  const w = Math.min(box.w, widest);
  const painted = { x: box.x + (box.w - w) * across, y: top, w, h: lines.length * step };
  written.push({ text: words.text, size, squeeze: w / widest, box: painted });
}
