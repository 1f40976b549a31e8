/** The small decisions that every policy but `random` makes in the same way. */
import type { Decision, DecisionOf } from '../../src-shared/decision';
import type { Card, Move, SeatView } from '../../src-shared/game';
import { cardsOf, countsOf, placeOf } from '../../src-shared/table';
import type { Chance } from '../game/chance';
import { controlsFor } from '../game/decision';
import { BUILT_IN } from '../game/deck';
import type { RuleSet } from '../game/rule-set';
import { chooseRule } from './choosing';
import { bestOf, fraction } from './policy';

export function owedDecision(view: SeatView, ruleSet = BUILT_IN): Decision<unknown> {
  const decision = controlsFor(view, ruleSet);
  if (!decision) throw new Error(`Seat ${view.seat} owes no move.`);
  return decision;
}

/** A bid of `amount`, or the roll that takes its place. */
export const bidOf = (amount: number, die?: number): Move =>
  die ? { type: 'roll' } : { type: 'bid', amount };

/** The hand, with the kinds in the given order. */
export const handInOrder = ({ secrets }: SeatView, order: readonly Card[]): Card[] =>
  cardsOf(secrets.hand).sort((a, b) => order.indexOf(a) - order.indexOf(b));

/** A Dud goes first. The Skull is kept as a threat, but never at the cost of the last Rose. */
export function leastUseful(cards: readonly Card[]): Card {
  const { rose, skull, dud } = countsOf(cards);
  if (dud > 0) return 'dud';
  return skull > 1 || (skull === 1 && rose <= 1) ? 'skull' : 'rose';
}

export function doChore(
  view: SeatView,
  decision: DecisionOf<'discard' | 'take' | 'appoint' | 'choose', unknown>,
  chance: Chance,
  ruleSet: RuleSet = BUILT_IN,
): Move {
  switch (decision.kind) {
    case 'discard':
      return { type: 'discard', card: leastUseful(decision.cards) };
    case 'take':
      return { type: 'take', index: chance(decision.count, 'bot') };
    case 'choose':
      return { type: 'choose', rule: chooseRule(view, decision, 0.1, chance, ruleSet) };
    case 'appoint': {
      const trailing = bestOf(decision.seats, (seat) => fraction(chance) - placeOf(view.table, seat).points);
      return { type: 'appoint', starter: trailing };
    }
  }
}
