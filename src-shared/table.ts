/** Facts that can be read off a table, or off counts of cards. */
import { CARDS, type Card, type Counts, type Place, POINTS_TO_WIN, type Seat, type Table } from './game';

/** An item that must be there: a miss is a bug in the caller. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export const placeOf = (table: Table, seat: Seat): Place => itemAt(table.seats, seat);

export const isIn = (table: Table, seat: Seat): boolean => placeOf(table, seat).owned > 0;

export function seatsIn(table: Table): Seat[] {
  const seats: Seat[] = [];
  for (let seat = 0; seat < table.seats.length; seat++) if (isIn(table, seat)) seats.push(seat);
  return seats;
}

/** The players still in, clockwise, beginning with `first` if they are. */
export function clockwiseFrom(table: Table, first: Seat): Seat[] {
  const seats: Seat[] = [];
  for (let step = 0; step < table.seats.length; step++) {
    const seat = (first + step) % table.seats.length;
    if (isIn(table, seat)) seats.push(seat);
  }
  return seats;
}

export const faceDownTotal = (table: Table): number => table.seats.reduce((sum, { down }) => sum + down, 0);

/** Face down or face up. */
export const cardsOnTable = (table: Table): number =>
  faceDownTotal(table) + (table.challenge?.flips.length ?? 0);

/** The cards that a seat has on the table, face down or face up. */
export const stackSize = (table: Table, seat: Seat): number =>
  placeOf(table, seat).down + (table.challenge?.flips.filter(({ stack }) => stack === seat).length ?? 0);

export const isSuddenDeath = ({ suddenDeath = 0, round }: Table): boolean =>
  suddenDeath > 0 && round >= suddenDeath;

/** Any challenge that this seat wins will win the game. */
export function isOnMatchPoint(table: Table, seat: Seat): boolean {
  return isIn(table, seat) && (placeOf(table, seat).points === POINTS_TO_WIN - 1 || isSuddenDeath(table));
}

/** The Roses that the standing bid or the challenge needs in all, under the rules in play. 0 with no bid. */
export const rosesToFind = ({ challenge, stakes, bid }: Table): number =>
  challenge?.needed ?? stakes?.needed ?? bid?.amount ?? 0;

/** The standing bid, or the challenge under way, can win the game. */
export function isMatchPoint(table: Table): boolean {
  const { bid, challenge, stakes } = table;
  // A bid that has just been made still stands, beside the point that it won.
  if (!bid || (challenge && challenge.found === challenge.needed)) return false;
  return stakes?.matchPoint ?? isOnMatchPoint(table, bid.seat);
}

export const sizeOf = (counts: Counts): number => counts.rose + counts.skull + counts.dud;

export function plus({ rose, skull, dud }: Counts, card: Card, change: number): Counts {
  const counts = { rose, skull, dud };
  counts[card] += change;
  return counts;
}

export function countsOf(cards: readonly Card[]): Counts {
  const counts = { rose: 0, skull: 0, dud: 0 };
  for (const card of cards) counts[card]++;
  return counts;
}

/** Sorted by kind. */
export function cardsOf(counts: Counts): Card[] {
  const cards: Card[] = [];
  for (const card of CARDS) for (let left = counts[card]; left > 0; left--) cards.push(card);
  return cards;
}
