/** Plain strategies to measure the bots against. */
import { type BidRange, isBlocked } from '../../src-shared/decision';
import type { Card, SeatView } from '../../src-shared/game';
import { legalMoves } from '../game/decision';
import { BUILT_IN } from '../game/deck';
import type { RuleSet } from '../game/rule-set';
import { bidOf, doChore, handInOrder, owedDecision } from './chores';
import { chooseFlip } from './flipping';
import { atLowestBid, ownOdds } from './odds';
import { pilesAtAGlance } from './piles';
import { anyOf, type Policy } from './policy';
import { termsFor } from './terms';

/** Plays as few cards as it may, in a fixed order of kinds, and flips as well as counting cards allows. */
function byRote(
  order: readonly Card[],
  wantsToBid: (view: SeatView, range: BidRange<unknown>, ruleSet: RuleSet) => boolean,
): Policy {
  return (view, _history, chance, ruleSet = BUILT_IN) => {
    const decision = owedDecision(view, ruleSet);
    if (decision.kind === 'flip')
      return chooseFlip(view, decision, pilesAtAGlance(view), 0.001, chance, ruleSet);
    if (decision.kind === 'bid')
      return wantsToBid(view, decision.raise, ruleSet) ? bidOf(decision.raise.lowest) : { type: 'pass' };
    if (decision.kind !== 'play') return doChore(view, decision, chance, ruleSet);

    const { play, open, pass } = decision;
    const isForced = isBlocked(play) && !pass;
    if (!isBlocked(open) && (isForced || wantsToBid(view, open, ruleSet)))
      return bidOf(open.lowest, open.die);
    if (isBlocked(play)) return { type: 'pass' };
    return { type: 'play', cards: handInOrder(view, order).slice(0, play.lowest) };
  };
}

function oddsFavour(view: SeatView, range: BidRange<unknown>, ruleSet: RuleSet): boolean {
  const odds = ownOdds(view, pilesAtAGlance(view), termsFor(view.table, view.seat, ruleSet));
  return atLowestBid(range, odds) > 0.5;
}

export const BASELINES = {
  random: (view, _history, chance, ruleSet) => anyOf(legalMoves(view, ruleSet), chance),
  honest: byRote(['rose', 'dud', 'skull'], oddsFavour),
  trapper: byRote(['skull', 'dud', 'rose'], () => false),
} satisfies Record<string, Policy>;
