/** One sentence on why a player's challenge went as it did. It tells only what the whole table saw. */
import type { EventOf, PublicEvent } from '../../../src-shared/events';
import type { RuleId, Seat } from '../../../src-shared/game';
import { type Message, msg, type Words } from '../../../src-shared/language/message';
import { itemAt } from '../../../src-shared/table';
import { BUILT_IN } from '../../game/deck';
import { cardsTurning, namesOf } from '../../game/dials';
import type { Beat } from '../../game/state';

interface Attempt {
  challenge: EventOf<'challenge'>;
  flips: EventOf<'flipped'>[];
  /** The round's events before the challenge. */
  bidding: PublicEvent[];
  nameOf(seat: Seat): string;
  cardNames(ids: readonly RuleId[]): Words[];
  /** The cards that made a Rose or a Dud count as a Skull, on a flip with this `use`. */
  cardsBehindSkull(use: RuleId | undefined): Words[];
}

function whyWon({ challenge: { seat, amount, needed, by = [] }, flips, cardNames }: Attempt): Message {
  if (needed !== amount) {
    return msg('Your bid of {amount} needed {needed, plural, one {# Rose} other {# Roses}}, under {cards}.', {
      amount,
      needed,
      cards: cardNames(by),
    });
  }
  const own = flips.filter(({ stack, counts }) => stack === seat && counts === 'rose').length;
  if (own === needed) return msg('Your own stack held all that you needed, so you had to trust nobody.');
  return msg('Your own stack gave you {own} of the {needed}, and you found the rest in other stacks.', {
    own,
    needed,
  });
}

function bidOf({ bidding }: Attempt, seat: Seat): number {
  const bids = bidding.flatMap((event) => {
    if (event.type === 'unsealed') return event.answers;
    return event.type === 'bid' || event.type === 'rolled' ? event : [];
  });
  return bids.findLast((bid) => bid.seat === seat && bid.amount !== null)?.amount ?? 0;
}

function whyCaught(attempt: Attempt, { seat, stack, card, use }: EventOf<'flipped'>): Message {
  if (card !== 'skull') {
    return msg('That {card, select, rose {Rose} other {Dud}} counted as a Skull, under {cards}.', {
      card,
      cards: attempt.cardsBehindSkull(use),
    });
  }
  if (stack === seat)
    return msg('You hit your own Skull: it loses you the challenge, just as anyone else’s would.');
  const values = { name: attempt.nameOf(stack), amount: bidOf(attempt, stack) };
  return values.amount > 0
    ? msg('{name} bid {amount} with a Skull down: a bid does not prove that a stack is safe.', values)
    : msg('{name} never bid, and had a Skull waiting: a quiet player may be setting a trap.', values);
}

const whyShort = ({ challenge: { needed }, flips }: Attempt): Message =>
  msg('The cards ran out with {found} of {needed} found: not every card on the table counts as a Rose.', {
    found: flips.filter(({ counts }) => counts === 'rose').length,
    needed,
  });

/** About the latest challenge, once it has ended and until the next begins. Null for any other seat. */
export function coachingFor(
  shown: readonly Beat[],
  seat: Seat,
  nameOf: (seat: Seat) => string,
  ruleSet = BUILT_IN,
): Message | null {
  const began = shown.findLastIndex(({ event }) => event.type === 'challenge');
  const challenge = shown[began]?.event;
  if (challenge?.type !== 'challenge' || challenge.seat !== seat) return null;
  const since = shown.slice(began).map(({ event }) => event);
  const end = since.find((event) => event.type === 'scored' || event.type === 'failed');
  const flips = since.filter((event) => event.type === 'flipped');
  const lastFlip = flips.at(-1);
  if (!end || !lastFlip) return null;

  const roundBegan = shown.findLastIndex(({ event }, beat) => beat < began && event.type === 'round');
  const attempt: Attempt = {
    challenge,
    flips,
    bidding: shown.slice(roundBegan, began).map(({ event }) => event),
    nameOf,
    cardNames: (ids) => ids.map((id) => ruleSet.card(id)?.name ?? id),
    cardsBehindSkull: (use) =>
      use === undefined
        ? namesOf(cardsTurning('dudsAreSkulls', itemAt(shown, began).after.table, seat, ruleSet))
        : attempt.cardNames([use]),
  };
  if (end.type === 'scored') return whyWon(attempt);
  return end.cause === 'short' ? whyShort(attempt) : whyCaught(attempt, lastFlip);
}
