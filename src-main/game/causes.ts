/** The rule cards behind a decision's controls. */
import { type BidRange, type Cause, type Decision, isBlocked } from '../../src-shared/decision';
import type { SeatView } from '../../src-shared/game';
import { msg, type Words } from '../../src-shared/language/message';
import { placeOf } from '../../src-shared/table';
import { cardsTurning, type Dial } from './dials';
import { amountsIn, cardsBehindNeeded } from './ranges';
import type { RuleCard } from './rule-card';
import type { RuleSet } from './rule-set';
import { cardsClosingStacks } from './stack-order';
import { ownRoses, tableIfMade } from './stakes';

interface CardsBehind {
  /** They forbid playing, or flipping from some stack. */
  blocking?: RuleCard[];
  /** They only change how many cards are played. */
  counting?: RuleCard[];
  others: RuleCard[];
}

export function causesOf(decision: Decision<Words>, view: SeatView, ruleSet: RuleSet): Cause<Words>[] {
  const { blocking = [], counting = [], others } = cardsBehind(decision, view, ruleSet);
  return [...new Set([...blocking, ...counting, ...others])].map((card) => ({
    rule: card.id,
    text: msg('{card}: {summary}', { card: card.name, summary: card.summary }),
    ...(blocking.includes(card) && { blocks: true }),
    ...(counting.includes(card) && !others.includes(card) && { playOnly: true }),
  }));
}

function cardsBehindStakes(range: BidRange<Words>, view: SeatView, ruleSet: RuleSet): RuleCard[] {
  const { table, seat } = view;
  const cards = amountsIn(range).flatMap((amount) => cardsBehindNeeded(table, { seat, amount }, ruleSet));
  if (placeOf(table, seat).points > 0) return [...cards, ...cardsTurning('pointLost', table, seat, ruleSet)];
  if (range.winsFrom === undefined) return cards;
  const made = tableIfMade(table, { seat, amount: range.winsFrom }, ownRoses(view, ruleSet), ruleSet);
  return [...cards, ...cardsTurning('pointsWon', made, seat, ruleSet)];
}

function cardsBehind(decision: Decision<Words>, view: SeatView, ruleSet: RuleSet): CardsBehind {
  const { table, seat } = view;
  const turning = (dial: Dial, matters = true): RuleCard[] =>
    matters ? cardsTurning(dial, table, seat, ruleSet) : [];
  const { owned, down } = placeOf(table, seat);
  switch (decision.kind) {
    case 'play': {
      const { play, open, pass } = decision;
      const opening = isBlocked(open)
        ? []
        : [...turning('openingDie'), ...turning('lowestOpening'), ...cardsBehindStakes(open, view, ruleSet)];
      const others = [...turning('mayFollowUp', pass), ...opening];
      if (isBlocked(play)) return { blocking: turning('tallestStack', !pass && down < owned), others };
      const counting = [
        ...turning('fewestCardsPlayed', play.lowest > 1),
        ...turning('tallestStack', play.highest < owned - down),
      ];
      return { counting, others };
    }
    case 'bid':
      return {
        others: [
          ...turning('sealedRaises'),
          ...turning('passIsFinal', !decision.sealed),
          ...turning('smallestRaise', decision.raise.note !== undefined),
          ...cardsBehindStakes(decision.raise, view, ruleSet),
        ],
      };
    case 'flip': {
      const options = decision.stacks.flatMap((stack) => stack.options);
      const flips = options.flatMap(({ move }) => (move.type === 'flip' && !move.use ? [move] : []));
      return {
        blocking: table.challenge ? cardsClosingStacks(table, table.challenge, ruleSet) : [],
        others: [
          ...turning('anyStackFirst', down > 0 && flips.some(({ stack }) => stack !== seat)),
          ...turning(
            'bottomFlips',
            flips.some(({ from }) => from === 'bottom'),
          ),
          ...ruleSet.inPlay(table).filter(({ id }) => options.some(({ rule }) => rule === id)),
        ],
      };
    }
    case 'discard':
      return { others: [...turning('ownLossCost'), ...turning('lossesShown')] };
    default:
      return { others: [] };
  }
}
