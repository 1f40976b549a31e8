/** What the rules in play make of each order of cards. Few sets of rules differ here, so all is cached. */
import type { Card } from '../../../src-shared/game';
import { type Lane, plainLane } from '../odds';
import { certainly, codeOf, shuffled } from '../piles';
import { isTrap, type Run, runOf, type Terms } from '../terms';

export interface StackFacts {
  run: Run;
  /** How many cards lie over the first that would lose a rival the challenge, or -1 with none. */
  trapDepth: number;
  /** A rival's way through it. */
  lane: Lane;
}

export class Stacks {
  private readonly known = new Map<number, StackFacts>();

  constructor(readonly terms: Terms) {}

  factsOf(cards: readonly Card[], code = codeOf(cards)): StackFacts {
    let facts = this.known.get(code);
    if (!facts) {
      const { terms } = this;
      facts = {
        run: runOf(cards, terms),
        trapDepth: cards.toReversed().findIndex((card) => isTrap(card, terms)),
        lane: plainLane(terms.shuffles ? shuffled(certainly(cards)) : certainly(cards), terms),
      };
      this.known.set(code, facts);
    }
    return facts;
  }
}

const BY_WAYS = new Map<string, Stacks>();

export function stacksUnder(terms: Terms): Stacks {
  let key = `${Number(terms.shuffles)}${Number(terms.dials.anyStackFirst)}`;
  for (const ways of [terms.own, terms.others]) {
    for (const { from, means, fewestFaceDown, once } of ways)
      key += `${from[0]}${means.rose[0]}${means.skull[0]}${means.dud[0]}${fewestFaceDown}${Number(once)}`;
    key += '/';
  }
  let stacks = BY_WAYS.get(key);
  if (!stacks) {
    stacks = new Stacks(terms);
    BY_WAYS.set(key, stacks);
  }
  return stacks;
}
