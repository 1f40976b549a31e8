/** What one player may own, have down and be like, and how each thing that they do changes the picture. */

import { leastUseful } from '../../../src-main/bots/chores';
import { given, type Possibility } from '../../../src-main/bots/piles';
import { CARDS, type Card, type Counts } from '../../../src-shared/game';
import { cardsOf, plus, sizeOf } from '../../../src-shared/table';
import { type ByStyle, expected, playChances, STRANGER } from './styles';

interface Guess extends Possibility {
  owned: Counts;
  /** The chance of each style, if this guess is right. */
  styles: ByStyle;
}

export type Guesses = readonly Guess[];

/** People change their ways, so this share of the belief starts afresh each round. */
const FORGETTING = 0.04;
/** How many times likelier a player is to give up their least useful card than another. */
const SENSIBLE_DISCARD = 5;

export const newcomer = (owned: Counts): Guesses => [{ owned, cards: [], weight: 1, styles: STRANGER }];

const normalised = (guesses: Guesses): Guesses => given(guesses, () => 1);

function updated(guess: Guess, chances: ByStyle): Guess {
  const likelihood = expected(guess.styles, chances);
  const styles = guess.styles.slice();
  for (let style = 0; style < styles.length; style++)
    styles[style] = ((styles[style] ?? 0) * (chances[style] ?? 0)) / likelihood;
  return { owned: guess.owned, cards: guess.cards, weight: guess.weight * likelihood, styles };
}

/** After an action whose chance, in each style, depends on the stack. */
export const afterAction = (guesses: Guesses, chances: (cards: readonly Card[]) => ByStyle): Guesses =>
  normalised(guesses.map((guess) => updated(guess, chances(guess.cards))));

function withOneMore(guesses: Guesses, weigh: (guess: Guess, card: Card, hand: Counts) => Guess): Guesses {
  const next: Guess[] = [];
  for (const guess of guesses) {
    const hand = { ...guess.owned };
    for (const card of guess.cards) hand[card]--;
    for (const card of CARDS)
      if (hand[card] > 0) next.push(weigh({ ...guess, cards: [...guess.cards, card] }, card, hand));
  }
  return next;
}

export function afterPlaying(guesses: Guesses, count: number, dudsAreTraps: boolean): Guesses {
  if (count === 0) return guesses;
  const next = withOneMore(guesses, (guess, card, hand) =>
    updated(guess, playChances(card, hand, dudsAreTraps)),
  );
  return afterPlaying(next, count - 1, dudsAreTraps);
}

export const afterRandomCard = (guesses: Guesses): Guesses =>
  withOneMore(guesses, (guess, card, hand) => ({
    ...guess,
    weight: (guess.weight * hand[card]) / sizeOf(hand),
  }));

/** Guesses with the same key become one, which has the cards of the first. */
export function pooled(guesses: Guesses, keyOf: (guess: Guess) => number): Guesses {
  const pools = new Map<number, Guess & { styles: number[] }>();
  for (const guess of guesses) {
    const key = keyOf(guess);
    const pool = pools.get(key) ?? { ...guess, weight: 0, styles: STRANGER.slice() };
    pools.set(key, pool);
    pool.weight += guess.weight;
    const share = guess.weight / pool.weight;
    for (let style = 0; style < pool.styles.length; style++)
      pool.styles[style] = (1 - share) * (pool.styles[style] ?? 0) + share * (guess.styles[style] ?? 0);
  }
  return [...pools.values()];
}

export const afterPickingUp = (guesses: Guesses): Guesses =>
  pooled(guesses, ({ owned }) => owned.rose * 64 + owned.skull * 8 + owned.dud).map((guess) => ({
    ...guess,
    cards: [],
    styles: STRANGER.map(
      (prior, style) => FORGETTING * prior + (1 - FORGETTING) * (guess.styles[style] ?? 0),
    ),
  }));

function afterTrade(
  guesses: Guesses,
  change: 1 | -1,
  liking: (card: Card, owned: Counts) => number,
): Guesses {
  const traded = guesses.flatMap((guess) =>
    CARDS.map((card) => ({
      ...guess,
      owned: plus(guess.owned, card, change),
      weight: guess.weight * liking(card, guess.owned),
    })),
  );
  return normalised(traded);
}

export function afterLosing(guesses: Guesses, isChosen: boolean, shown?: Card): Guesses {
  return afterTrade(guesses, -1, (card, owned) => {
    if (owned[card] === 0 || (shown !== undefined && card !== shown)) return 0;
    if (!isChosen) return owned[card] / sizeOf(owned);
    const kinds = CARDS.filter((kind) => owned[kind] > 0).length;
    return (card === leastUseful(cardsOf(owned)) ? SENSIBLE_DISCARD : 1) / (SENSIBLE_DISCARD + kinds - 1);
  });
}

/** `discards` is how many of each kind the discard pile is expected to hold. */
export const afterGaining = (guesses: Guesses, discards: Counts): Guesses =>
  afterTrade(guesses, 1, (card) => discards[card]);
