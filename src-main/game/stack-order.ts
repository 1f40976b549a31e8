/** Which stacks the challenger may flip from now. Some stack with a face-down card is always open. */
import type { Challenge, Seat, Table } from '../../src-shared/game';
import { msg, type Words } from '../../src-shared/language/message';
import { placeOf, seatsIn } from '../../src-shared/table';
import { cardsTurning, dialsFor, namesOf } from './dials';
import type { RuleCard } from './rule-card';
import type { RuleSet } from './rule-set';

/** Why no flip of any kind may come from a stack, and the cards that say so. */
interface Closure {
  reason: Words;
  cards: readonly RuleCard[];
}

const OWN_FIRST: Closure = { reason: msg('Your own stack comes first.'), cards: [] };

/** The rivals with the highest bid, or nobody if no rival has bid. */
export function outbidBy(table: Table, seat: Seat): Seat[] {
  const rivals = seatsIn(table).filter((rival) => rival !== seat);
  const highest = Math.max(1, ...rivals.map((rival) => placeOf(table, rival).bid));
  return rivals.filter((rival) => placeOf(table, rival).bid === highest);
}

/** Null when `stack`, which has face-down cards, is open. */
export function closureOf(table: Table, challenge: Challenge, stack: Seat, ruleSet: RuleSet): Closure | null {
  const { seat, flips } = challenge;
  const dials = dialsFor(table, seat, ruleSet);
  if (stack !== seat && placeOf(table, seat).down > 0 && !dials.anyStackFirst) return OWN_FIRST;

  const last = flips.at(-1)?.stack ?? seat;
  if (dials.finishStacks && last !== seat && placeOf(table, last).down > 0) {
    // No veto is asked, since it could close the only stack that is left open.
    if (stack === last) return null;
    const cards = cardsTurning('finishStacks', table, seat, ruleSet);
    return { reason: msg('{cards}: finish the stack that you started.', { cards: namesOf(cards) }), cards };
  }
  if (dials.outbidFirst && stack !== seat && flips.every((flip) => flip.stack === seat)) {
    const outbid = outbidBy(table, seat);
    if (outbid.length > 0 && !outbid.includes(stack)) {
      const cards = cardsTurning('outbidFirst', table, seat, ruleSet);
      return { reason: msg('{cards}: start with the player you outbid.', { cards: namesOf(cards) }), cards };
    }
  }
  for (const card of ruleSet.inPlay(table)) {
    const reason = card.veto?.(table, challenge, stack);
    if (reason) return { reason, cards: [card] };
  }
  return null;
}

/** The cards that keep the challenger from some stack now. */
export function cardsClosingStacks(table: Table, challenge: Challenge, ruleSet: RuleSet): RuleCard[] {
  if (table.rules.length === 0) return [];
  return table.seats.flatMap(
    ({ down }, stack) => (down > 0 && closureOf(table, challenge, stack, ruleSet)?.cards) || [],
  );
}
