/** How many cards may be played, and what may be bid. Every minimum is clamped to what is possible. */
import type { BidRange, Blocked, Range } from '../../src-shared/decision';
import type { Bid, Seat, Table } from '../../src-shared/game';
import { msg, type Words } from '../../src-shared/language/message';
import { cardsOnTable, placeOf } from '../../src-shared/table';
import { BUILT_IN } from './deck';
import { cardsTurning, dialsFor, namesOf } from './dials';
import { MODE_RULES } from './modes';
import type { RuleCard } from './rule-card';
import type { RuleSet } from './rule-set';

const HAS_PLAYED = msg('You have played this turn. Open the bidding, or end your turn.');
const EMPTY_HAND = msg('Your hand is empty, so you must open the bidding.');
const TOO_EARLY = msg('Nobody may open until everyone has a card down.');

export const everyoneHasPlayed = (table: Table): boolean =>
  table.seats.every(({ owned, down }) => owned === 0 || down > 0);

export const clamp = (value: number, lowest: number, highest: number): number =>
  Math.max(lowest, Math.min(highest, value));

export function playRange(table: Table, seat: Seat, ruleSet = BUILT_IN): Range<Words> | Blocked<Words> {
  if (table.mayFollowUp) return { blocked: HAS_PLAYED };
  const { owned, down } = placeOf(table, seat);
  if (owned === down) return { blocked: EMPTY_HAND };
  const { fewestCardsPlayed, tallestStack } = dialsFor(table, seat, ruleSet);
  if (down >= tallestStack) {
    const cards = namesOf(cardsTurning('tallestStack', table, seat, ruleSet));
    return { blocked: msg('{cards}: your stack is full, so you must open the bidding.', { cards }) };
  }
  const highest = Math.min(owned - down, tallestStack - down, MODE_RULES[table.mode].mostCardsPlayed);
  const lowest = Math.min(highest, fewestCardsPlayed);
  if (lowest === 1) return { lowest, highest };
  const cards = namesOf(cardsTurning('fewestCardsPlayed', table, seat, ruleSet));
  const note = msg('{cards}: play at least {lowest, plural, one {# card} other {# cards}}.', {
    cards,
    lowest,
  });
  return { lowest, highest, note };
}

export function openingRange(table: Table, seat: Seat, ruleSet = BUILT_IN): BidRange<Words> | Blocked<Words> {
  if (!everyoneHasPlayed(table)) return { blocked: TOO_EARLY };
  const { lowestOpening, openingDie } = dialsFor(table, seat, ruleSet);
  const highest = cardsOnTable(table);
  const lowest = Math.min(highest, lowestOpening);
  const range: BidRange<Words> = { lowest, highest };
  const causes = cardsTurning('lowestOpening', table, seat, ruleSet);
  if (causes.length)
    range.note = msg('{cards}: open at {lowest} or more.', { cards: namesOf(causes), lowest });
  if (openingDie) range.die = openingDie;
  return range;
}

export function raiseRange(table: Table, seat: Seat, bid: Bid, ruleSet = BUILT_IN): BidRange<Words> {
  const highest = cardsOnTable(table);
  const lowest = Math.min(highest, bid.amount + dialsFor(table, seat, ruleSet).smallestRaise);
  if (lowest <= bid.amount + 1) return { lowest, highest };
  const cards = namesOf(cardsTurning('smallestRaise', table, seat, ruleSet));
  return { lowest, highest, note: msg('{cards}: raise to {lowest} or more.', { cards, lowest }) };
}

/** Every bid that can come of this range. A die cannot reach them all. */
export function amountsIn({ lowest, highest, die }: BidRange<unknown>): number[] {
  const last = die ? clamp(die, lowest, highest) : highest;
  return Array.from({ length: last - lowest + 1 }, (_, step) => lowest + step);
}

/** Before the bidding is open, any bid is the opening one. */
const opens = (table: Table, seat: Seat): boolean => (table.opener ?? (table.bid ? null : seat)) === seat;

export function rosesNeeded(table: Table, { seat, amount }: Bid, ruleSet = BUILT_IN): number {
  const { extraRoses, openerRoses, fewestRoses } = dialsFor(table, seat, ruleSet);
  const asked = amount + extraRoses + (opens(table, seat) ? openerRoses : 0);
  return Math.min(cardsOnTable(table), Math.max(fewestRoses, asked));
}

/** The cards that make the Roses needed differ from the bid. */
export function cardsBehindNeeded(table: Table, bid: Bid, ruleSet: RuleSet): RuleCard[] {
  const needed = rosesNeeded(table, bid, ruleSet);
  if (needed === bid.amount) return [];
  const { seat } = bid;
  const isLeast = needed === dialsFor(table, seat, ruleSet).fewestRoses;
  return [
    ...cardsTurning('extraRoses', table, seat, ruleSet),
    ...(opens(table, seat) ? cardsTurning('openerRoses', table, seat, ruleSet) : []),
    ...(isLeast ? cardsTurning('fewestRoses', table, seat, ruleSet) : []),
  ];
}
