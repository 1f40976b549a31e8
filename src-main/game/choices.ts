/** A decision as a person is shown it: with warnings, each bid's stakes, and the cards behind its controls. */
import { type BidRange, type Decision, isBlocked } from '../../src-shared/decision';
import type { SeatView } from '../../src-shared/game';
import { msg, type Words } from '../../src-shared/language/message';
import { placeOf } from '../../src-shared/table';
import { withWarnings } from './danger';
import { controlsFor } from './decision';
import { BUILT_IN } from './deck';
import { cardsTurning, type Dial, dialsFor } from './dials';
import { meaningOf } from './flip-rules';
import { cardsBehindNeeded, clamp, rosesNeeded } from './ranges';
import type { RuleCard } from './rule-card';
import type { RuleSet } from './rule-set';
import { cardsClosingStacks } from './stack-order';
import { tableIfMade, winsGame } from './stakes';

export function choicesFor(view: SeatView, ruleSet = BUILT_IN): Decision<Words> | null {
  const controls = controlsFor(view, ruleSet);
  if (!controls) return null;
  const decision = withStakes(withWarnings(controls, view, ruleSet), view, ruleSet);
  const because = [...new Set(causesOf(decision, view, ruleSet))].map(({ id, name, summary }) => ({
    rule: id,
    text: msg('{card}: {summary}', { card: name, summary }),
  }));
  return because.length ? { ...decision, because } : decision;
}

/** Every bid that can come of this range. A die cannot reach them all. */
function amountsIn({ lowest, highest, die }: BidRange<Words>): number[] {
  const last = die ? clamp(die, lowest, highest) : highest;
  return Array.from({ length: last - lowest + 1 }, (_, step) => lowest + step);
}

function ownRoses({ table, seat, secrets }: SeatView, ruleSet: RuleSet): number {
  const dials = dialsFor(table, seat, ruleSet);
  return secrets.stack.filter((card) => meaningOf(card, true, dials) === 'rose').length;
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

function cardsBehindStakes(range: BidRange<Words>, view: SeatView, ruleSet: RuleSet): RuleCard[] {
  const { table, seat } = view;
  const cards = amountsIn(range).flatMap((amount) => cardsBehindNeeded(table, { seat, amount }, ruleSet));
  if (placeOf(table, seat).points > 0) return [...cards, ...cardsTurning('pointLost', table, seat, ruleSet)];
  if (range.winsFrom === undefined) return cards;
  const made = tableIfMade(table, { seat, amount: range.winsFrom }, ownRoses(view, ruleSet), ruleSet);
  return [...cards, ...cardsTurning('pointsWon', made, seat, ruleSet)];
}

function causesOf(decision: Decision<Words>, view: SeatView, ruleSet: RuleSet): RuleCard[] {
  const { table, seat } = view;
  const turning = (dial: Dial, matters = true): RuleCard[] =>
    matters ? cardsTurning(dial, table, seat, ruleSet) : [];
  const { owned, down } = placeOf(table, seat);
  switch (decision.kind) {
    case 'play': {
      const { play, open, pass } = decision;
      const room = isBlocked(play) ? 0 : play.highest;
      const playing = [
        ...turning('fewestCardsPlayed', !isBlocked(play) && play.lowest > 1),
        ...turning('tallestStack', !pass && room < owned - down),
        ...turning('mayFollowUp', pass),
      ];
      if (isBlocked(open)) return playing;
      return [
        ...playing,
        ...turning('openingDie'),
        ...turning('lowestOpening'),
        ...cardsBehindStakes(open, view, ruleSet),
      ];
    }
    case 'bid':
      return [
        ...turning('sealedRaises'),
        ...turning('passIsFinal', !decision.sealed),
        ...turning('smallestRaise', decision.raise.note !== undefined),
        ...cardsBehindStakes(decision.raise, view, ruleSet),
      ];
    case 'flip': {
      const options = decision.stacks.flatMap((stack) => stack.options);
      const flips = options.flatMap(({ move }) => (move.type === 'flip' && !move.use ? [move] : []));
      return [
        ...turning('anyStackFirst', down > 0 && flips.some(({ stack }) => stack !== seat)),
        ...turning(
          'bottomFlips',
          flips.some(({ from }) => from === 'bottom'),
        ),
        ...ruleSet.inPlay(table).filter(({ id }) => options.some(({ rule }) => rule === id)),
        ...(table.challenge ? cardsClosingStacks(table, table.challenge, ruleSet) : []),
      ];
    }
    case 'discard':
      return [...turning('ownLossCost'), ...turning('lossesShown')];
    default:
      return [];
  }
}
