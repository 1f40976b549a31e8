import { type Box, strips } from './geometry';

interface RackSlot {
  /** With its line of text, or with its name alone. */
  form: 'full' | 'named';
  box: Box;
}

const GAP = 6;
const NAMED = 64;
/** A name at the smallest size, and a hair between it and the next. */
const TIGHTEST_ROW = 35;

export const roomForNames = (count: number): number => count * (NAMED + GAP);

/**
 * A slot for each rule, given the height that each needs in full. Every rule is named, and as many as
 * there is room for are spelt out: `featured`, then the newest. Null if there is not a row for each.
 */
export function rackLayout(box: Box, fullHeights: readonly number[], featured: number): RackSlot[] | null {
  const count = fullHeights.length;
  const strip = strips(box);
  let spare = box.h + GAP - roomForNames(count);
  if (spare < 0) {
    const row = Math.floor(box.h / count);
    return row < TIGHTEST_ROW ? null : fullHeights.map(() => ({ form: 'named', box: strip(row - 3, 3) }));
  }

  const full = new Set<number>();
  for (const index of new Set([featured, ...[...fullHeights.keys()].reverse()])) {
    const extra = (fullHeights[index] ?? NAMED) - NAMED;
    if (extra > spare) continue;
    spare -= extra;
    full.add(index);
  }
  return fullHeights.map((height, index) =>
    full.has(index) ? { form: 'full', box: strip(height, GAP) } : { form: 'named', box: strip(NAMED, GAP) },
  );
}
