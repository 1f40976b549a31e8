/** A decision as a person is shown it: with warnings, each bid's stakes, and the cards behind its controls. */
import { type BidRange, type Decision, isBlocked } from '../../src-shared/decision';
import type { SeatView } from '../../src-shared/game';
import type { Words } from '../../src-shared/language/message';
import { causesOf } from './causes';
import { withWarnings } from './danger';
import { controlsFor } from './decision';
import { BUILT_IN } from './deck';
import { amountsIn, rosesNeeded } from './ranges';
import type { RuleSet } from './rule-set';
import { ownRoses, winsGame } from './stakes';

export function choicesFor(view: SeatView, ruleSet = BUILT_IN): Decision<Words> | null {
  const controls = controlsFor(view, ruleSet);
  if (!controls) return null;
  const decision = withStakes(withWarnings(controls, view, ruleSet), view, ruleSet);
  const because = causesOf(decision, view, ruleSet);
  return because.length ? { ...decision, because } : decision;
}

function withStakes(decision: Decision<Words>, view: SeatView, ruleSet: RuleSet): Decision<Words> {
  const { table, seat } = view;
  function priced(range: BidRange<Words>): BidRange<Words> {
    const amounts = amountsIn(range);
    const needed = amounts.map((amount) => rosesNeeded(table, { seat, amount }, ruleSet));
    const own = ownRoses(view, ruleSet);
    const winsFrom = amounts.find((amount) => winsGame(table, { seat, amount }, own, ruleSet));
    return {
      ...range,
      ...(needed.some((roses, step) => roses !== amounts[step]) && { needed }),
      ...(winsFrom !== undefined && { winsFrom }),
    };
  }
  if (decision.kind === 'bid') return { ...decision, raise: priced(decision.raise) };
  if (decision.kind === 'play' && !isBlocked(decision.open))
    return { ...decision, open: priced(decision.open) };
  return decision;
}
