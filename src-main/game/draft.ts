import type { PublicEvent } from '../../src-shared/events';
import type { Card, Counts, Place, Seat, SeatSecrets, Table } from '../../src-shared/game';
import { cardsOf, countsOf, itemAt, plus } from '../../src-shared/table';
import type { Chance } from './chance';
import type { RuleCard } from './rule-card';
import type { RuleSet } from './rule-set';
import type { Beat, Secrets, State } from './state';

/** A copy with some fields changed. On Node 20, this is much faster than two spreads. */
const changed = <Value extends object>(value: Value, change: Partial<Value>): Value =>
  Object.assign({}, value, change);

/**
 * One move's consequences as they unfold. Each change copies only what it touches, so that every beat
 * keeps its own state at little cost, and the state that the move started from is never changed.
 */
export class Draft implements State {
  table: Table;
  secrets: Secrets;
  private readonly beats: Beat[] = [];

  constructor(
    { table, secrets }: State,
    readonly chance: Chance,
    readonly ruleSet: RuleSet,
  ) {
    this.table = changed(table, { awaiting: [] });
    this.secrets = secrets;
  }

  setTable(change: Partial<Table>): void {
    this.table = changed(this.table, change);
  }

  setPlace(seat: Seat, change: Partial<Place>): void {
    const { seats } = this.table;
    this.setTable({ seats: seats.with(seat, changed(itemAt(seats, seat), change)) });
  }

  known(seat: Seat): SeatSecrets {
    return itemAt(this.secrets.seats, seat);
  }

  /** Replaces all that a seat knows. */
  tell(seat: Seat, known: SeatSecrets): void {
    const { seats, stacks, discards } = this.secrets;
    this.secrets = { seats: seats.with(seat, known), stacks, discards };
  }

  stack(seat: Seat): Card[] {
    return itemAt(this.secrets.stacks, seat);
  }

  /** Sets a stack's true order, its size for the room, and as much of it as its owner may know. */
  setStack(seat: Seat, cards: Card[]): void {
    const { seats, stacks, discards } = this.secrets;
    this.secrets = { seats, stacks: stacks.with(seat, cards), discards };
    this.tell(seat, { ...this.known(seat), stack: this.table.shuffled ? cardsOf(countsOf(cards)) : cards });
    this.setPlace(seat, { down: cards.length });
  }

  putDown(seat: Seat, cards: readonly Card[]): void {
    const known = this.known(seat);
    this.tell(seat, { ...known, hand: cards.reduce((hand, card) => plus(hand, card, -1), known.hand) });
    this.setStack(seat, [...this.stack(seat), ...cards]);
  }

  /** Moves a card to the discard pile (1) or from it (-1), by way of a seat's hand. */
  trade(seat: Seat, card: Card, toPile: 1 | -1): void {
    const known = this.known(seat);
    this.tell(seat, { ...known, hand: plus(known.hand, card, -toPile) });
    this.secrets = { ...this.secrets, discards: plus(this.secrets.discards, card, toPile) };
    this.setPlace(seat, { owned: itemAt(this.table.seats, seat).owned - toPile });
    this.setTable({ discards: this.table.discards + toPile });
  }

  drawFrom(counts: Counts): Card {
    const cards = cardsOf(counts);
    return itemAt(cards, this.chance(cards.length, 'card'));
  }

  announce(event: PublicEvent, by: readonly RuleCard[] = []): void {
    this.beats.push({
      event: by.length ? { ...event, by: [...new Set(by.map(({ id }) => id))] } : event,
      after: { table: this.table, secrets: this.secrets },
    });
  }

  /** The last beat also carries whatever was settled after its event, such as whose move it is. */
  finish(): Beat[] {
    const { event } = itemAt(this.beats, this.beats.length - 1);
    return this.beats.with(-1, { event, after: { table: this.table, secrets: this.secrets } });
  }
}
