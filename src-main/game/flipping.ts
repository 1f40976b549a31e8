import type { Challenge, Flip, FlipMove, Seat, Table } from '../../src-shared/game';
import { english } from '../../src-shared/language/english';
import { faceDownTotal, itemAt, placeOf } from '../../src-shared/table';
import { cardsTurning, dialsFor } from './dials';
import type { Draft } from './draft';
import { flipOfferOf, meaningOf, peekAt } from './flip-rules';
import { MODE_RULES } from './modes';
import { nextPlayer } from './playing';
import type { RuleCard } from './rule-card';
import type { RuleSet } from './rule-set';
import { fail, score } from './settling';
import { cardsClosingStacks } from './stack-order';
import { flipStakes } from './stakes';

export function peek(draft: Draft, challenge: Challenge, stack: Seat): void {
  const { seat } = challenge;
  const allowed = peekAt(draft.table, challenge, stack, draft.ruleSet);
  if ('refusal' in allowed) throw new Error('No peek is allowed.');
  const rule = allowed.card;
  const cards = draft.stack(stack);
  draft.tell(seat, { ...draft.known(seat), peek: { stack, card: itemAt(cards, cards.length - 1) } });
  draft.setTable({ awaiting: [seat], challenge: { ...challenge, used: [...challenge.used, rule.id] } });
  draft.announce({ type: 'peeked', seat, stack }, [rule]);
}

export function flip(draft: Draft, before: Challenge, move: FlipMove): void {
  const { stack, use, from = 'top' } = move;
  const { table, ruleSet } = draft;
  const { seat } = before;
  const offer = flipOfferOf(use, ruleSet);
  const cards = draft.stack(stack);
  const index = from === 'top' ? cards.length - 1 : 0;
  const card = itemAt(cards, index);
  const counts = meaningOf(card, stack === seat, dialsFor(table, seat, ruleSet), use, ruleSet);
  const flipped: Flip =
    use === undefined ? { stack, from, card, counts } : { stack, from, card, counts, use };
  const challenge: Challenge = {
    ...before,
    found: before.found + Number(counts === 'rose'),
    flips: [...before.flips, flipped],
    used: use === undefined || before.used.includes(use) ? before.used : [...before.used, use],
  };

  draft.setStack(stack, cards.toSpliced(index, 1));
  draft.setTable({ challenge });
  if (use !== undefined && offer?.oncePerGame)
    draft.setTable({ usedUp: [...(table.usedUp ?? []), { seat, rule: use }] });
  if (index === cards.length - 1) forgetPeek(draft, seat, stack);

  const atStake = flipStakes(table, before, move, ruleSet);
  const goesOn = counts !== 'skull' && challenge.found < challenge.needed && faceDownTotal(draft.table) > 0;
  draft.announce(
    {
      type: 'flipped',
      seat,
      ...flipped,
      ...(offer && { call: english(offer.call) }),
      ...(atStake && { atStake }),
    },
    [
      ...cardsBehind(flipped, table, seat, ruleSet),
      ...(goesOn ? cardsClosingStacks(draft.table, challenge, ruleSet) : []),
    ],
  );

  if (goesOn) draft.setTable({ awaiting: [seat] });
  else if (challenge.found === challenge.needed) score(draft, seat);
  else if (counts !== 'skull') fail(draft, seat, 'short', nextPlayer(table, seat));
  else if (stack === seat) fail(draft, seat, 'own-stack', null);
  else fail(draft, seat, 'other-stack', stack);
}

function forgetPeek(draft: Draft, seat: Seat, stack: Seat): void {
  const known = draft.known(seat);
  if (known.peek?.stack !== stack) return;
  const { peek, ...rest } = known;
  draft.tell(seat, rest);
}

/** The cards without which this flip would have been illegal, or have meant something else. */
function cardsBehind(
  { stack, from, card, counts, use }: Flip,
  table: Table,
  seat: Seat,
  ruleSet: RuleSet,
): RuleCard[] {
  const cards = ruleSet.inPlay(table).filter(({ id }) => id === use);
  if (from === 'bottom' && !flipOfferOf(use, ruleSet)?.from)
    cards.push(...cardsTurning('bottomFlips', table, seat, ruleSet));
  if (stack !== seat && placeOf(table, seat).down > 0)
    cards.push(...cardsTurning('anyStackFirst', table, seat, ruleSet));
  if (counts !== meaningOf(card, stack === seat, MODE_RULES[table.mode].dials, use, ruleSet)) {
    const blooms = stack === seat && dialsFor(table, seat, ruleSet).ownDudsAreRoses;
    cards.push(...cardsTurning(blooms ? 'ownDudsAreRoses' : 'dudsAreSkulls', table, seat, ruleSet));
  }
  return cards;
}
