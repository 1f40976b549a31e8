/** A pile is a belief about one stack: everything that it could be, each with its probability. */
import {
  CARDS,
  type Card,
  type Counts,
  type Seat,
  type SeatView,
  type StackEnd,
  type Table,
} from '../../src-shared/game';
import { countsOf, placeOf, plus, sizeOf } from '../../src-shared/table';
import { MODE_RULES } from '../game/modes';
import { sumOf } from './policy';
import { cardAt, without } from './terms';

export interface Possibility {
  /** Face down, bottom first. */
  cards: readonly Card[];
  weight: number;
}

export type Pile = readonly Possibility[];

export const certainly = (cards: readonly Card[]): Pile => [{ cards, weight: 1 }];

export const heightOf = (pile: Pile): number => pile[0]?.cards.length ?? 0;

/** Bayes' rule. Empty when the evidence rules everything out. */
export function given<Item extends Possibility>(
  pile: readonly Item[],
  likelihood: (item: Item) => number,
): Item[] {
  const kept: Item[] = [];
  let total = 0;
  for (const item of pile) {
    const weight = item.weight * likelihood(item);
    if (weight > 0) kept.push({ ...item, weight });
    total += weight;
  }
  for (const item of kept) item.weight /= total;
  return kept;
}

/** What is left once the card at `end` has turned out to be one that `fits`. */
export function afterFlip<Item extends Possibility>(
  pile: readonly Item[],
  end: StackEnd,
  fits: (card: Card) => boolean,
): Item[] {
  const left: Item[] = [];
  let total = 0;
  for (const item of pile) {
    if (item.weight === 0 || item.cards.length === 0 || !fits(cardAt(item.cards, end))) continue;
    left.push({ ...item, cards: without(item.cards, end) });
    total += item.weight;
  }
  for (const item of left) item.weight /= total;
  return left;
}

export function chancesAt(pile: Pile, end: StackEnd): Counts {
  const chances = { rose: 0, skull: 0, dud: 0 };
  for (const { cards, weight } of pile) chances[cardAt(cards, end)] += weight;
  return chances;
}

/** A number of its own for each order of cards. */
export const codeOf = (cards: readonly Card[]): number =>
  cards.reduce((code, card) => code * CARDS.length + CARDS.indexOf(card), 1);

/** The same belief with each order of cards listed once. */
export function merged(pile: Pile): Pile {
  const byOrder = new Map<number, Possibility>();
  for (const { cards, weight } of pile) {
    const key = codeOf(cards);
    byOrder.set(key, { cards, weight: weight + (byOrder.get(key)?.weight ?? 0) });
  }
  return [...byOrder.values()];
}

const DRAWS = new Map<string, Pile>();

/** `height` cards drawn blind from `counts`. */
export function drawn(counts: Counts, height: number): Pile {
  if (height === 0) return certainly([]);
  const key = `${counts.rose} ${counts.skull} ${counts.dud} ${height}`;
  const pile =
    DRAWS.get(key) ??
    CARDS.filter((card) => counts[card] > 0).flatMap((card) =>
      drawn(plus(counts, card, -1), height - 1).map(({ cards, weight }) => ({
        cards: [...cards, card],
        weight: (weight * counts[card]) / sizeOf(counts),
      })),
    );
  DRAWS.set(key, pile);
  return pile;
}

export const shuffled = <Item extends Possibility>(pile: readonly Item[]): Item[] =>
  pile.flatMap((item) =>
    drawn(countsOf(item.cards), item.cards.length).map(({ cards, weight }) => ({
      ...item,
      cards,
      weight: item.weight * weight,
    })),
  );

/** By counting alone: any card of the deal that has not been seen is as likely as any other. */
export function countedPile(table: Table, seat: Seat): Pile {
  const unseen = { ...MODE_RULES[table.mode].hand };
  const strike = (card: Card): void => {
    unseen[card] = Math.max(0, unseen[card] - 1);
  };
  for (const shown of table.shown ?? []) if (shown.seat === seat) strike(shown.card);
  for (const flip of table.challenge?.flips ?? []) if (flip.stack === seat) strike(flip.card);
  const { down } = placeOf(table, seat);
  // A card that came back from the discard pile is most likely a Rose.
  unseen.rose += Math.max(0, down - sizeOf(unseen));
  return drawn(unseen, down);
}

const skullsIn = (cards: readonly Card[]): number => sumOf(cards, (card) => Number(card === 'skull'));

/** The announced Skulls that are still face down in other seats' stacks, or null with no announcement. */
export function skullsElsewhere({ table, secrets }: SeatView): number | null {
  if (table.skulls === undefined) return null;
  const faceUp = table.challenge?.flips.map(({ card }) => card) ?? [];
  return table.skulls - skullsIn(faceUp) - skullsIn(secrets.stack);
}

/** The chance of each number of Skulls in these piles together. */
function skullTotals(piles: readonly Pile[]): number[] {
  let totals = [1];
  for (const pile of piles) {
    const next: number[] = [];
    for (const { cards, weight } of pile) {
      const skulls = skullsIn(cards);
      totals.forEach((chance, total) => {
        next[total + skulls] = (next[total + skulls] ?? 0) + chance * weight;
      });
    }
    totals = next;
  }
  return totals;
}

/** Adds to a pile for each seat what this seat has peeked at, and an announced number of Skulls. */
export function withClues<Item extends Possibility>(
  view: SeatView,
  piles: readonly (readonly Item[])[],
): (readonly Item[])[] {
  const { peek } = view.secrets;
  const narrowed = (pile: readonly Item[], likelihood: (item: Item) => number): readonly Item[] => {
    const left = given(pile, likelihood);
    return left.length ? left : pile;
  };
  const peeked = piles.map((pile, seat) =>
    seat === peek?.stack ? narrowed(pile, ({ cards }) => Number(cardAt(cards, 'top') === peek.card)) : pile,
  );
  const hidden = skullsElsewhere(view);
  if (hidden === null) return peeked;
  return peeked.map((pile, seat) => {
    if (seat === view.seat) return pile;
    const rest = skullTotals(peeked.filter((_, other) => other !== seat && other !== view.seat));
    return narrowed(pile, ({ cards }) => rest[hidden - skullsIn(cards)] ?? 0);
  });
}

/** A pile for each seat, from the table alone. `hunch` weighs the chance that a seat has a Skull down. */
export function pilesAtAGlance(view: SeatView, hunch: (seat: Seat) => number = () => 1): Pile[] {
  const piles = view.table.seats.map((_, seat) => {
    const factor = hunch(seat);
    return given(countedPile(view.table, seat), ({ cards }) => (cards.includes('skull') ? factor : 1));
  });
  return withClues(view, piles);
}
