/** What the dials, offers and triggers in play mean for a challenger, with no card named. */
import type { Card, Meaning, RuleId, Seat, StackEnd, Table } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import { BUILT_IN } from '../game/deck';
import { dialsFor } from '../game/dials';
import { isUsedUp, meaningOf } from '../game/flip-rules';
import type { Dials } from '../game/modes';
import type { FlipOffer } from '../game/rule-card';
import type { RuleSet } from '../game/rule-set';

/** One way to turn a card of a stack. */
export interface Way {
  from: StackEnd;
  means: Record<Card, Meaning>;
  fewestFaceDown: number;
  once: boolean;
}

export interface Terms {
  ruleSet: RuleSet;
  dials: Dials;
  /** The ways into the challenger's own stack, and into anyone else's. The first is the plain flip. */
  own: Way[];
  others: Way[];
  mayPeek: boolean;
  /** The stacks are shuffled, or will be before anything is flipped. */
  shuffles: boolean;
}

/** How far a challenger gets in their own stack. */
export interface Run {
  roses: number;
  /** They can then go on to other stacks. */
  clear: boolean;
}

export function meanings(isOwn: boolean, { dials, ruleSet }: Terms, use?: RuleId): Record<Card, Meaning> {
  const of = (card: Card): Meaning => meaningOf(card, isOwn, dials, use, ruleSet);
  return { rose: of('rose'), skull: of('skull'), dud: of('dud') };
}

export function termsFor(table: Table, seat: Seat, ruleSet = BUILT_IN, used: readonly RuleId[] = []): Terms {
  const dials = dialsFor(table, seat, ruleSet);
  const terms: Terms = { ruleSet, dials, own: [], others: [], mayPeek: false, shuffles: false };
  const addWays = (use?: RuleId, offer?: FlipOffer): void => {
    const limits = { fewestFaceDown: offer?.fewestFaceDown ?? 1, once: offer?.oncePerChallenge === true };
    const ends: StackEnd[] = offer?.from ? [offer.from] : dials.bottomFlips ? ['top', 'bottom'] : ['top'];
    for (const from of ends) {
      terms.others.push({ from, means: meanings(false, terms, use), ...limits });
      if (!offer?.opponentsOnly) terms.own.push({ from, means: meanings(true, terms, use), ...limits });
    }
  };
  addWays();
  for (const { id, offer, trigger } of ruleSet.inPlay(table)) {
    if (trigger?.effect === 'shuffle-stacks') terms.shuffles = true;
    if (!offer || (offer.oncePerChallenge && used.includes(id)) || isUsedUp(table, seat, id)) continue;
    if (offer.action === 'peek') terms.mayPeek = true;
    else addWays(id, offer);
  }
  return terms;
}

export const cardAt = (cards: readonly Card[], end: StackEnd): Card =>
  itemAt(cards, end === 'top' ? cards.length - 1 : 0);

export const without = (cards: readonly Card[], end: StackEnd): Card[] =>
  end === 'top' ? cards.slice(0, -1) : cards.slice(1);

/** Whether this card would lose the challenge for an opponent who flips it. */
export const isTrap = (card: Card, terms: Terms): boolean => itemAt(terms.others, 0).means[card] === 'skull';

function bestRun(cards: readonly Card[], ways: readonly Way[], mayLeave: boolean): Run {
  let best: Run = { roses: 0, clear: mayLeave || cards.length === 0 };
  for (const way of ways) {
    if (cards.length < way.fewestFaceDown) continue;
    const meaning = way.means[cardAt(cards, way.from)];
    if (meaning === 'skull') continue;
    const left = way.once ? ways.filter(({ once }) => !once) : ways;
    const run = bestRun(without(cards, way.from), left, mayLeave);
    if (meaning === 'rose') run.roses++;
    if (run.clear === best.clear ? run.roses > best.roses : run.clear) best = run;
  }
  return best;
}

/** Nothing is counted on from a shuffled stack that holds a losing card. */
export function runOf(cards: readonly Card[], { own, dials, shuffles }: Terms): Run {
  const isBlind = shuffles && cards.some((card) => itemAt(own, 0).means[card] === 'skull');
  return isBlind ? { roses: 0, clear: dials.anyStackFirst } : bestRun(cards, own, dials.anyStackFirst);
}
