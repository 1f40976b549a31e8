import type { PublicEvent } from '../../src-shared/events';
import type { Move, SeatView } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import type { Chance } from '../game/chance';
import type { RuleSet } from '../game/rule-set';

/** A way of playing. It is asked only when its seat owes a move. */
export type Policy = (
  view: SeatView,
  history: readonly PublicEvent[],
  chance: Chance,
  ruleSet?: RuleSet,
) => Move;

const GRAIN = 1 << 16;

/** Evenly spread between 0 and 1. */
export const fraction = (chance: Chance): number => (chance(GRAIN, 'bot') + 0.5) / GRAIN;

/** Between -1 and 1, and usually near 0. */
export const wobble = (chance: Chance): number => fraction(chance) - fraction(chance);

export const anyOf = <Item>(items: readonly Item[], chance: Chance): Item =>
  itemAt(items, chance(items.length, 'bot'));

/** The first of the items with the highest score. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let best = itemAt(items, 0);
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [best, highest] = [item, value];
  }
  return best;
}

export function sumOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}
