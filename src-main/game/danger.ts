/** The warning before a bid that the bidder's own stack would lose. */
import { type BidRange, type Decision, isBlocked } from '../../src-shared/decision';
import type { Card, Challenge, SeatView } from '../../src-shared/game';
import { cardsOnTable, itemAt, placeOf } from '../../src-shared/table';
import { BUILT_IN } from './deck';
import { dialsFor } from './dials';
import { meaningOf, stackChoice } from './flip-rules';
import { amountsIn, rosesNeeded } from './ranges';
import type { RuleSet } from './rule-set';

/** The most Roses that any order of flips finds in one's own stack, plus `beyond` if it clears the stack. */
function mostRoses(
  view: SeatView,
  ruleSet: RuleSet,
  cards: readonly Card[],
  beyond: number,
  used: string[] = [],
): number {
  if (cards.length === 0) return beyond;
  const { seat } = view;
  const table = {
    ...view.table,
    seats: view.table.seats.with(seat, { ...placeOf(view.table, seat), down: cards.length }),
  };
  const challenge: Challenge = { seat, amount: 1, needed: 1, found: 0, flips: [], used };
  let best = 0;
  for (const { move } of stackChoice(table, challenge, seat, ruleSet).options) {
    if (move.type !== 'flip') continue;
    const index = move.from === 'bottom' ? 0 : cards.length - 1;
    const meaning = meaningOf(itemAt(cards, index), true, dialsFor(table, seat, ruleSet), move.use, ruleSet);
    if (meaning === 'skull') continue;
    const rest = mostRoses(
      view,
      ruleSet,
      cards.toSpliced(index, 1),
      beyond,
      move.use ? [...used, move.use] : used,
    );
    best = Math.max(best, Number(meaning === 'rose') + rest);
  }
  return best;
}

function withDanger<Text>(range: BidRange<Text>, view: SeatView, ruleSet: RuleSet): BidRange<Text> {
  const { table, seat, secrets } = view;
  const dials = dialsFor(table, seat, ruleSet);
  const loses = (card: Card): boolean => meaningOf(card, true, dials) === 'skull';
  if (secrets.stack.every((card) => card === 'rose')) return range;

  // A shuffle may leave a Skull under the first flip, or every Skull at the bottom.
  const willShuffle = ruleSet.inPlay(table).some(({ trigger }) => trigger?.effect === 'shuffle-stacks');
  const luckiest = willShuffle
    ? secrets.stack.toSorted((a, b) => Number(loses(b)) - Number(loses(a)))
    : secrets.stack;
  const others = cardsOnTable(table) - secrets.stack.length;
  const beforeOwn = dials.anyStackFirst ? others : 0;
  const atBest = beforeOwn + mostRoses(view, ruleSet, luckiest, others - beforeOwn);
  const atWorst = willShuffle && secrets.stack.some(loses) ? beforeOwn : atBest;

  for (const amount of amountsIn(range)) {
    const needed = rosesNeeded(table, { seat, amount }, ruleSet);
    if (needed > atWorst) return { danger: { from: amount, certain: needed > atBest }, ...range };
  }
  return range;
}

export function withWarnings<Text>(
  decision: Decision<Text>,
  view: SeatView,
  ruleSet = BUILT_IN,
): Decision<Text> {
  if (decision.kind === 'bid') return { ...decision, raise: withDanger(decision.raise, view, ruleSet) };
  if (decision.kind === 'play' && !isBlocked(decision.open))
    return { ...decision, open: withDanger(decision.open, view, ruleSet) };
  return decision;
}
