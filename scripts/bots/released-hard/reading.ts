/** Reads the public history into guesses about every seat. Anyone in the room could work out the same. */

import { afterFlip, countedPile, heightOf, shuffled, withClues } from '../../../src-main/bots/piles';
import { sumOf } from '../../../src-main/bots/policy';
import { isTrap, runOf, type Terms, termsFor } from '../../../src-main/bots/terms';
import { MODE_RULES } from '../../../src-main/game/modes';
import type { PublicEvent } from '../../../src-shared/events';
import {
  type Bid,
  CARDS,
  type Counts,
  POINTS_TO_WIN,
  type Seat,
  type SeatView,
  type Table,
} from '../../../src-shared/game';
import { countsOf, itemAt, placeOf, sizeOf } from '../../../src-shared/table';
import {
  afterAction,
  afterGaining,
  afterLosing,
  afterPickingUp,
  afterPlaying,
  afterRandomCard,
  type Guesses,
  newcomer,
} from './guesses';
import { type ByStyle, bidChances, CREEPING, expected, JUMPING, type Occasion, STRANGER } from './styles';

export interface Profile {
  guesses: Guesses;
  /** How many cards this seat last began a stack with. */
  firstPlay: number;
}

/** What a seat is expected to score on a measure that has a value for each style. */
export const traitOf = ({ guesses }: Profile, measure: ByStyle): number =>
  sumOf(guesses, ({ weight, styles }) => weight * expected(styles, measure));

class Reader {
  readonly profiles: Profile[];
  private read = 0;
  private lastRead: PublicEvent | undefined;
  private bid: Bid | null = null;
  private readonly points = new Map<Seat, number>();
  private terms: Terms;

  constructor(table: Table) {
    this.profiles = table.seats.map(() => ({ guesses: newcomer(MODE_RULES[table.mode].hand), firstPlay: 1 }));
    this.terms = termsFor(table, 0);
  }

  canResume(history: readonly PublicEvent[]): boolean {
    return history[this.read - 1] === this.lastRead;
  }

  catchUp(table: Table, history: readonly PublicEvent[]): void {
    for (const event of history.slice(this.read)) {
      this.read++;
      this.lastRead = event;
      if (event.type === 'round') {
        // An old round is read by the rules that it was played under.
        const later = history.slice(this.read).filter(({ type }) => type === 'rule').length;
        const rules = later ? table.rules.slice(0, -later) : table.rules;
        const seats = table.seats.map((place) => ({ ...place, down: 0 }));
        this.terms = termsFor({ ...table, rules, seats, challenge: null }, event.starter);
      }
      this.note(event, table);
    }
  }

  private change(seat: Seat, update: (guesses: Guesses) => Guesses): void {
    const profile = itemAt(this.profiles, seat);
    profile.guesses = update(profile.guesses);
  }

  private note(event: PublicEvent, table: Table): void {
    switch (event.type) {
      case 'round':
        this.bid = null;
        for (const profile of this.profiles) profile.guesses = afterPickingUp(profile.guesses);
        break;
      case 'returned': {
        const discards = this.expectedDiscards(MODE_RULES[table.mode].hand);
        for (const seat of event.seats) this.change(seat, (guesses) => afterGaining(guesses, discards));
        break;
      }
      case 'forced':
        for (const seat of event.seats) this.change(seat, afterRandomCard);
        break;
      case 'played':
        this.notePlay(event.seat, event.count);
        break;
      case 'waited':
        this.noteBid(event.seat, null);
        break;
      case 'rolled':
      case 'bid':
        // A roll says only that they dared, and an empty hand left no choice.
        if (this.bid || this.hasCardsInHand(event.seat))
          this.noteBid(event.seat, event.type === 'bid' ? event.amount : this.lowestBid());
        if (event.type === 'bid' && this.lowestBid() < this.cardsDown()) {
          const size = event.amount > this.lowestBid() ? JUMPING : CREEPING;
          this.change(event.seat, (guesses) => afterAction(guesses, () => size));
        }
        this.bid = event;
        break;
      case 'passed':
        this.noteBid(event.seat, null);
        break;
      case 'unsealed':
        for (const { seat, amount } of event.answers) this.noteBid(seat, amount);
        break;
      case 'shuffled':
        for (const profile of this.profiles) profile.guesses = shuffled(profile.guesses);
        break;
      case 'flipped':
        this.change(event.stack, (guesses) => afterFlip(guesses, event.from, (card) => card === event.card));
        break;
      case 'scored':
        this.points.set(event.seat, event.points);
        break;
      case 'lost':
        this.change(event.seat, (guesses) => afterLosing(guesses, event.picker === null, event.card));
        break;
    }
  }

  private notePlay(seat: Seat, count: number): void {
    const profile = itemAt(this.profiles, seat);
    const couldOpen = this.profiles.every(
      ({ guesses }, other) => heightOf(guesses) > 0 || !this.hasCardsInHand(other),
    );
    if (couldOpen && !this.terms.dials.mayFollowUp) this.noteBid(seat, null);
    if (heightOf(profile.guesses) === 0) profile.firstPlay = count;
    profile.guesses = afterPlaying(profile.guesses, count, isTrap('dud', this.terms));
  }

  /** With null, the seat could have bid and did not. */
  private noteBid(seat: Seat, named: number | null): void {
    const amount = named ?? this.lowestBid();
    const { bid } = this;
    const occasion: Occasion = {
      amount,
      elsewhere: this.cardsDown() - heightOf(itemAt(this.profiles, seat).guesses),
      isHighest: amount >= this.cardsDown(),
      kind: !bid ? 'opening' : this.points.get(bid.seat) === POINTS_TO_WIN - 1 ? 'block' : 'raise',
    };
    this.change(seat, (guesses) =>
      afterAction(guesses, (cards) => bidChances(runOf(cards, this.terms), occasion, named !== null)),
    );
  }

  private lowestBid(): number {
    const { lowestOpening, openingDie, smallestRaise } = this.terms.dials;
    const opening = Math.max(lowestOpening, Math.floor(openingDie / 2));
    return Math.min(this.cardsDown(), this.bid ? this.bid.amount + smallestRaise : opening);
  }

  private cardsDown(): number {
    return sumOf(this.profiles, ({ guesses }) => heightOf(guesses));
  }

  private hasCardsInHand(seat: Seat): boolean {
    const [guess] = itemAt(this.profiles, seat).guesses;
    return guess !== undefined && sizeOf(guess.owned) > guess.cards.length;
  }

  private expectedDiscards(dealt: Counts): Counts {
    const discards = countsOf([]);
    for (const card of CARDS) {
      const kept = sumOf(this.profiles, ({ guesses }) =>
        sumOf(guesses, ({ owned, weight }) => owned[card] * weight),
      );
      discards[card] = Math.max(1e-6, dealt[card] * this.profiles.length - kept);
    }
    return discards;
  }
}

/** Only a saving of time: a history that is new here is read from its start. */
const READERS = new WeakMap<readonly PublicEvent[], Reader>();

/** For a seat that the history does not account for, as in a game set up in the middle. */
function stranger(table: Table, seat: Seat): Guesses {
  const { owned, down } = placeOf(table, seat);
  return countedPile(table, seat).map(({ cards, weight }) => {
    const counts = countsOf(cards);
    return { cards, weight, styles: STRANGER, owned: { ...counts, rose: counts.rose + owned - down } };
  });
}

/** A profile for each seat, sharpened by what only this seat knows. */
export function readTable(view: SeatView, history: readonly PublicEvent[]): Profile[] {
  const { table } = view;
  const known = READERS.get(history);
  const reader = known?.canResume(history) ? known : new Reader(table);
  READERS.set(history, reader);
  reader.catchUp(table, history);

  const guesses = reader.profiles.map(({ guesses: all }, seat) => {
    const { owned, down } = placeOf(table, seat);
    const [first] = all;
    return first && sizeOf(first.owned) === owned && first.cards.length === down
      ? all
      : stranger(table, seat);
  });
  return withClues(view, guesses).map((sharpened, seat) => ({
    guesses: sharpened,
    firstPlay: itemAt(reader.profiles, seat).firstPlay,
  }));
}
