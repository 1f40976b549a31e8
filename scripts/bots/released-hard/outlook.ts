/** What `hard` expects of the rivals in this round, whichever cards it goes on to play itself. */

import {
  asFlipped,
  type Lane,
  lanesOf,
  plainLane,
  type Reach,
  reachOf,
  safestFirst,
} from '../../../src-main/bots/odds';
import { heightOf, skullsElsewhere } from '../../../src-main/bots/piles';
import { sumOf } from '../../../src-main/bots/policy';
import { isTrap, type Run, runOf, type Terms, termsFor } from '../../../src-main/bots/terms';
import { dialsFor } from '../../../src-main/game/dials';
import type { PublicEvent } from '../../../src-shared/events';
import type { Bid, Flip, Seat, SeatView, Table } from '../../../src-shared/game';
import { itemAt, placeOf, seatsIn } from '../../../src-shared/table';
import { afterPlaying, type Guesses, pooled } from './guesses';
import { readTable, traitOf } from './reading';
import { type Standing, standingOf } from './standing';
import { bidChances, expected, HEEDLESS, KINDS, type Occasion, SKULL_FIRST } from './styles';
import type { Tuning } from './tuning';

/** The runs that a rival may have. The weights add up to the chance of whatever they were asked about. */
export type Runs = readonly { run: Run; weight: number }[];

export interface Rival {
  seat: Seat;
  runs: Runs;
  /** The runs with which they would make this bid. */
  runsBidding(occasion: Occasion): Runs;
  /** Their way through every stack but their own and the bot's. */
  elsewhere: Lane;
}

export interface Outlook {
  view: SeatView;
  tuning: Tuning;
  terms: Terms;
  standing: Standing;
  /** The table once every rival has a card down. */
  table: Table;
  rivals: Rival[];
  /** How likely the room should think it that the bot starts a stack with its Skull. */
  image: number;
  /** The share of the rivals who seem to bid with no regard for their cards. */
  wildness: number;
  /** The bot's reach into the rivals' stacks. */
  reach: Reach;
  /** `ventures`: some of the Roses come from another seat's stack. */
  pointsFor(bid: Bid, ventures: boolean): number;
}

/** Stacks that give the same run are bid in the same way, so they are weighed together. */
function rivalOf(seat: Seat, guesses: Guesses, elsewhere: Lane, terms: Terms): Rival {
  const kinds = pooled(guesses, ({ cards }) => {
    const { roses, clear } = runOf(cards, terms);
    return roses * 2 + Number(clear);
  }).map(({ cards, weight, styles }) => ({ run: runOf(cards, terms), weight, styles }));
  const asked = new Map<number, Runs>();
  function runsBidding(occasion: Occasion): Runs {
    const key = (occasion.elsewhere * 32 + occasion.amount) * 3 + KINDS[occasion.kind];
    let runs = asked.get(key);
    if (!runs) {
      runs = kinds.map(({ run, weight, styles }) => ({
        run,
        weight: weight * expected(styles, bidChances(run, occasion, true)),
      }));
      asked.set(key, runs);
    }
    return runs;
  }
  return { seat, runs: kinds, runsBidding, elsewhere };
}

export const chanceOfAny = (runs: Runs): number => runs.reduce((sum, { weight }) => sum + weight, 0);

/** Asks the dials what a challenge would score, as they would be asked once it is won. */
function scorer(table: Table): Outlook['pointsFor'] {
  const known: number[] = [];
  return ({ seat, amount }, ventures) => {
    const key = (amount * table.seats.length + seat) * 2 + Number(ventures);
    if (known[key] === undefined) {
      const stack = ventures ? (seat + 1) % table.seats.length : seat;
      const flips: Flip[] = [{ stack, from: 'top', card: 'rose', counts: 'rose' }];
      const challenge = { seat, amount, needed: amount, found: amount, flips, used: [] };
      known[key] = dialsFor({ ...table, challenge }, seat).pointsWon;
    }
    return known[key];
  };
}

export function outlookOf(view: SeatView, history: readonly PublicEvent[], tuning: Tuning): Outlook {
  const { table, seat: me } = view;
  const terms = termsFor(table, me);
  const profiles = readTable(view, history);
  const guesses = profiles.map(({ guesses: now, firstPlay }, seat) => {
    const { owned, down } = placeOf(table, seat);
    if (seat === me || down > 0) return now;
    return afterPlaying(
      now,
      Math.min(owned, Math.max(firstPlay, terms.dials.fewestCardsPlayed)),
      isTrap('dud', terms),
    );
  });
  const seats = seatsIn(table).filter((seat) => seat !== me);
  const piles = seats.map((seat) => asFlipped(itemAt(guesses, seat), terms));
  const lanes = piles.map((pile) => plainLane(pile, terms));
  return {
    view,
    tuning,
    terms,
    standing: standingOf(view, profiles, tuning),
    table: {
      ...table,
      seats: table.seats.map((place, seat) => ({ ...place, down: heightOf(itemAt(guesses, seat)) })),
    },
    rivals: seats.map((seat, index) =>
      rivalOf(seat, itemAt(guesses, seat), safestFirst(lanes.toSpliced(index, 1)), terms),
    ),
    reach: reachOf(safestFirst(lanesOf(piles, terms)), terms.mayPeek, skullsElsewhere(view)),
    image: traitOf(itemAt(profiles, me), SKULL_FIRST),
    wildness: sumOf(seats, (seat) => traitOf(itemAt(profiles, seat), HEEDLESS)) / seats.length,
    pointsFor: scorer(table),
  };
}
