/**
 * A model of how people play: a grid of styles, each saying how likely an action is from a given stack.
 * A belief about a player is a probability for each style.
 */

import { sumOf } from '../../../src-main/bots/policy';
import type { Run } from '../../../src-main/bots/terms';
import { CARDS, type Card, type Counts } from '../../../src-shared/game';

/** One number for each style. */
export type ByStyle = readonly number[];

/** How many times as readily as a Rose a player puts down a Skull. */
const SKULL_URGES = [
  { urge: 0.08, share: 0.2 },
  { urge: 1, share: 0.35 },
  { urge: 3, share: 0.33 },
  { urge: 40, share: 0.12 },
];
/**
 * How often they bid when it is safe, the share of the other stacks' cards that they will count on, and how
 * readily they make a bid that their own stack would lose.
 */
const BIDDING_HABITS = [
  { keenness: 0.04, stretch: 0.1, bluff: 0.1, share: 0.08 },
  { keenness: 0.92, stretch: 0.15, bluff: 0.04, share: 0.16 },
  { keenness: 0.92, stretch: 0.15, bluff: 0.35, share: 0.17 },
  { keenness: 0.92, stretch: 0.5, bluff: 0.04, share: 0.14 },
  { keenness: 0.92, stretch: 0.5, bluff: 0.35, share: 0.17 },
  { keenness: 0.92, stretch: 0.35, bluff: 0.8, share: 0.06 },
  { keenness: 0.95, stretch: 0.85, bluff: 0.06, share: 0.08 },
  { keenness: 0.95, stretch: 0.85, bluff: 0.45, share: 0.08 },
  { keenness: 0.7, stretch: 3, bluff: 1, share: 0.06 },
];

const STYLES = SKULL_URGES.flatMap((trap) =>
  BIDDING_HABITS.map((habit) => ({ ...trap, ...habit, share: trap.share * habit.share })),
);
type Style = (typeof STYLES)[number];

/** The belief about a stranger. */
export const STRANGER: ByStyle = STYLES.map(({ share }) => share);

/** 1 for the styles that bid with no regard for their cards. */
export const HEEDLESS: ByStyle = STYLES.map(({ bluff }) => Number(bluff === 1));

/** The chance that a bid is more than the lowest allowed, and that it is not. */
export const JUMPING: ByStyle = HEEDLESS.map((heedless) => (heedless ? 0.7 : 0.3));
export const CREEPING: ByStyle = JUMPING.map((chance) => 1 - chance);

/** A player who could put down another card opens less often than they would raise. */
const OPENING_KEENNESS = 0.75;

const TABLES = new Map<number, ByStyle>();

/** `facts` are four whole numbers below 64 that settle the result, so each table is worked out once. */
function tabulated(facts: readonly number[], chance: (style: Style) => number): ByStyle {
  const key = facts.reduce((code, fact) => code * 64 + fact, 0);
  let table = TABLES.get(key);
  if (!table) {
    table = STYLES.map(chance);
    TABLES.set(key, table);
  }
  return table;
}

/** The chance that `card` is the next to go down from `hand`. */
export function playChances(card: Card, hand: Counts, dudsAreTraps: boolean): ByStyle {
  const facts = [Number(dudsAreTraps), CARDS.indexOf(card) * 8 + hand.rose, hand.skull, hand.dud];
  return tabulated(facts, ({ urge }) => {
    const liking = { rose: 1, skull: urge, dud: dudsAreTraps ? urge : Math.min(0.7, urge) };
    return (hand[card] * liking[card]) / sumOf(CARDS, (each) => hand[each] * liking[each]);
  });
}

export const SKULL_FIRST = playChances('skull', { rose: 3, skull: 1, dud: 0 }, false);

export interface Occasion {
  amount: number;
  /** Cards in the stacks of others. */
  elsewhere: number;
  /** Nobody could raise it, so it is no use as a bluff. */
  isHighest: boolean;
  /** A block is a raise over a player on match point. */
  kind: 'opening' | 'raise' | 'block';
}

export const KINDS = { opening: 0, raise: 1, block: 2 };

/** The chance that a player with this run makes the bid, or with `bids` false, does not. */
export function bidChances(
  run: Run,
  { amount, elsewhere, isHighest, kind }: Occasion,
  bids: boolean,
): ByStyle {
  const asked = Math.max(0, amount - run.roses);
  const isDoomed = asked > 0 && !run.clear;
  const facts = [
    2 + KINDS[kind],
    asked,
    elsewhere,
    Number(isDoomed) * 4 + Number(isHighest) * 2 + Number(bids),
  ];
  return tabulated(facts, ({ keenness, stretch, bluff }) => {
    const limit = 1 + stretch * elsewhere + (kind === 'block' ? 1 : 0);
    // A bluffer bids as though the Skull were a Rose.
    const beyond = (isDoomed ? asked - 1 : asked) - limit;
    const daring = asked === 0 ? 1 : 0.01 + 0.99 / (1 + Math.exp((5 * beyond) / Math.sqrt(elsewhere + 3)));
    const cheek = isDoomed ? bluff ** (isHighest && kind !== 'block' ? 3 : 1) : 1;
    const chance = keenness * daring * cheek * (kind === 'opening' ? OPENING_KEENNESS : 1);
    return bids ? chance : 1 - chance;
  });
}

export function expected(belief: ByStyle, chances: ByStyle): number {
  let sum = 0;
  for (let style = 0; style < belief.length; style++) sum += (belief[style] ?? 0) * (chances[style] ?? 0);
  return sum;
}
