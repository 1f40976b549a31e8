/** What a bid or a flip stands to win or lose, worked out before it is made. */
import type { AtStake } from '../../src-shared/events';
import {
  type Bid,
  CARDS,
  type Challenge,
  type Flip,
  type FlipMove,
  POINTS_TO_WIN,
  type SeatView,
  type Stakes,
  type Table,
} from '../../src-shared/game';
import { clockwiseFrom, faceDownTotal, placeOf, seatsIn } from '../../src-shared/table';
import { BUILT_IN } from './deck';
import { dialsFor } from './dials';
import { meaningOf } from './flip-rules';
import { MODE_RULES } from './modes';
import { rosesNeeded } from './ranges';
import type { RuleSet } from './rule-set';

/** The table as it would be once `bid` was made, with at most `ownRoses` from the bidder's own stack. */
export function tableIfMade(table: Table, bid: Bid, ownRoses: number, ruleSet: RuleSet): Table {
  const needed = rosesNeeded(table, bid, ruleSet);
  const flips: Flip[] = [];
  const seats = [...table.seats];
  for (const stack of clockwiseFrom(table, bid.seat)) {
    const place = placeOf(table, stack);
    const turned = Math.min(place.down, needed - flips.length, stack === bid.seat ? ownRoses : needed);
    for (let count = 0; count < turned; count++)
      flips.push({ stack, from: 'top', card: 'rose', counts: 'rose' });
    seats[stack] = { ...place, down: place.down - turned };
  }
  return {
    ...table,
    seats,
    bid,
    challenge: { seat: bid.seat, amount: bid.amount, needed, found: needed, flips, used: [] },
  };
}

export function winsGame(table: Table, bid: Bid, ownRoses: number, ruleSet: RuleSet): boolean {
  const { pointsWon } = dialsFor(tableIfMade(table, bid, ownRoses, ruleSet), bid.seat, ruleSet);
  return placeOf(table, bid.seat).points + pointsWon >= POINTS_TO_WIN;
}

/** From public facts, before any flip. For all that the room knows, every Rose may be a rival's. */
export const bidStakes = (table: Table, bid: Bid, ruleSet = BUILT_IN): Stakes => ({
  needed: rosesNeeded(table, bid, ruleSet),
  matchPoint: winsGame(table, bid, 0, ruleSet),
});

/** From public facts, before the card turns: it tries each kind of card that the mode deals. */
export function flipStakes(
  table: Table,
  challenge: Challenge,
  { stack, use, from = 'top' }: FlipMove,
  ruleSet: RuleSet,
): AtStake | undefined {
  const { seat, found, needed } = challenge;
  const { owned, points } = placeOf(table, seat);
  const dials = dialsFor(table, seat, ruleSet);
  if (found + 1 < needed && owned > dials.ownLossCost) return undefined;

  let atStake: AtStake | undefined;
  for (const card of CARDS) {
    if (MODE_RULES[table.mode].hand[card] === 0) continue;
    const counts = meaningOf(card, stack === seat, dials, use, ruleSet);
    if (counts === 'rose' && found + 1 === needed) {
      const place = placeOf(table, stack);
      const seats = table.seats.with(stack, { ...place, down: place.down - 1 });
      const made = {
        ...challenge,
        found: needed,
        flips: [...challenge.flips, { stack, from, card, counts }],
      };
      if (points + dialsFor({ ...table, seats, challenge: made }, seat, ruleSet).pointsWon >= POINTS_TO_WIN)
        return 'game';
    } else if (counts === 'skull' || faceDownTotal(table) === 1) {
      if (owned > (counts === 'skull' && stack === seat ? dials.ownLossCost : 1)) continue;
      if (seatsIn(table).length === 2) return 'game';
      atStake = 'knockout';
    }
  }
  return atStake;
}

export function ownRoses({ table, seat, secrets }: SeatView, ruleSet: RuleSet): number {
  const dials = dialsFor(table, seat, ruleSet);
  return secrets.stack.filter((card) => meaningOf(card, true, dials) === 'rose').length;
}
