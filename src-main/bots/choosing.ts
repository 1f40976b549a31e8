/** The chooser's pick: the card that does most for its own place, set against what it does for the leaders. */
import type { DecisionOf } from '../../src-shared/decision';
import type { Counts, RuleId, Seat, SeatView, Table } from '../../src-shared/game';
import { cardsOf, isIn, isOnMatchPoint, placeOf, seatsIn, sizeOf } from '../../src-shared/table';
import type { Chance } from '../game/chance';
import { ownedCards } from '../game/decision';
import { MODE_RULES } from '../game/modes';
import { rosesNeeded } from '../game/ranges';
import type { RuleSet } from '../game/rule-set';
import { winsGame } from '../game/stakes';
import { bestOf, fraction, sumOf } from './policy';
import { isTrap, termsFor } from './terms';

/** What each thing is worth, in Roses. */
const WORTH = { trap: 0.6, outright: 0.8, pointAtRisk: 0.6, cardBack: 0.8, offer: 0.3, shortStacks: 0.15 };
/** How many times as much a rival on match point matters. */
const LEADER = 3;

/** A rival is taken to hold the deal in proportion. */
function likelyCards(table: Table, seat: Seat): Counts {
  const { hand } = MODE_RULES[table.mode];
  const share = placeOf(table, seat).owned / sizeOf(hand);
  return { rose: hand.rose * share, skull: hand.skull * share, dud: hand.dud * share };
}

/** How well the rules of `table` suit a seat that owns these cards, in Roses. */
function comfort(table: Table, seat: Seat, cards: Counts, ruleSet: RuleSet): number {
  const terms = termsFor(table, seat, ruleSet);
  const { dials, own, others } = terms;
  const { owned, points } = placeOf(table, seat);
  const kinds = cardsOf({ rose: 1, skull: 1, dud: 1 });
  const roses = sumOf(kinds, (card) => (own[0]?.means[card] === 'rose' ? cards[card] : 0));
  const traps = sumOf(kinds, (card) => (isTrap(card, terms) ? cards[card] : 0));
  const usualBid = { seat, amount: Math.ceil(roses) + 1 };
  const highestBid = { seat, amount: sumOf(table.seats, ({ down }) => down) };
  const getsCardBack = ruleSet
    .inPlay(table)
    .some(
      ({ id, trigger }) =>
        trigger?.effect === 'return-lost-card' && owned <= trigger.mostOwned && !table.spent?.includes(id),
    );
  // A way round rivals' Skulls helps those who have none of their own to lose by it.
  const offers = others.filter(({ means }) => means.skull !== 'skull').length + Number(terms.mayPeek);
  return (
    roses -
    WORTH.shortStacks * Math.max(0, owned - dials.tallestStack) -
    (rosesNeeded(table, usualBid, ruleSet) - usualBid.amount) +
    WORTH.trap * traps +
    WORTH.offer * offers * (1 - Math.min(1, traps)) +
    WORTH.outright * Number(!isOnMatchPoint(table, seat) && winsGame(table, highestBid, 0, ruleSet)) +
    WORTH.cardBack * Number(getsCardBack) -
    WORTH.pointAtRisk * points * Number(dials.pointLost)
  );
}

function edgeWith(view: SeatView, rules: RuleId[], ruleSet: RuleSet): number {
  const seats = view.table.seats.map(({ owned, points }) => ({
    owned,
    down: owned,
    points,
    bid: 0,
    passed: false,
  }));
  const table = { ...view.table, rules, seats, bid: null, challenge: null };
  const rivals = seatsIn(table).filter((seat) => seat !== view.seat);
  const weight = (seat: Seat): number =>
    (isOnMatchPoint(table, seat) ? LEADER : 1) * placeOf(table, seat).owned;
  const mean = (weigh: (seat: Seat) => number): number =>
    sumOf(rivals, (seat) => weigh(seat) * comfort(table, seat, likelyCards(table, seat), ruleSet)) /
    sumOf(rivals, weigh);
  // A chooser who is out sides with whoever is behind.
  const own = isIn(table, view.seat)
    ? comfort(table, view.seat, ownedCards(view), ruleSet)
    : mean((seat) => 1 / weight(seat));
  return own - mean(weight);
}

/** `whim` is how far apart two cards can be, in Roses, and still be picked at random. */
export function chooseRule(
  view: SeatView,
  { rules, retires }: DecisionOf<'choose', unknown>,
  whim: number,
  chance: Chance,
  ruleSet: RuleSet,
): RuleId {
  const staying = view.table.rules.filter((rule) => rule !== retires);
  return bestOf(rules, (rule) => edgeWith(view, [...staying, rule], ruleSet) + whim * fraction(chance));
}
