/** The closed list of things that a rule card's trigger can do. */
import type { PublicEvent } from '../../src-shared/events';
import type { Card, Seat } from '../../src-shared/game';
import { clockwiseFrom, placeOf, seatsIn, sizeOf } from '../../src-shared/table';
import type { Draft } from './draft';
import type { Effect, Moment } from './rule-card';

/** Effects of one moment run in this order, whichever card came first. */
const ORDER: readonly Effect['effect'][] = [
  'return-lost-card',
  'play-random-card',
  'count-skulls',
  'shuffle-stacks',
];

export function runTriggers(draft: Draft, moment: Moment): void {
  const cards = draft.ruleSet.inPlay(draft.table);
  if (cards.length === 0) return;
  for (const effect of ORDER) {
    for (const card of cards) {
      const { trigger } = card;
      if (trigger?.at !== moment || trigger.effect !== effect) continue;
      if (trigger.once && draft.table.spent?.includes(card.id)) continue;
      const event = run(draft, trigger);
      if (!event) continue;
      if (trigger.once) draft.setTable({ spent: [...(draft.table.spent ?? []), card.id] });
      draft.announce(event, [card]);
    }
  }
}

/** Null when there was nothing to do. */
function run(draft: Draft, effect: Effect): PublicEvent | null {
  switch (effect.effect) {
    case 'return-lost-card':
      return returnLostCards(draft, effect.mostOwned);
    case 'play-random-card':
      return playRandomCards(draft);
    case 'count-skulls': {
      if (draft.table.skulls !== undefined) return null;
      const skulls = draft.secrets.stacks.flat().filter((card) => card === 'skull').length;
      draft.setTable({ skulls });
      return { type: 'counted', skulls };
    }
    case 'shuffle-stacks':
      if (draft.table.shuffled) return null;
      draft.setTable({ shuffled: true });
      for (const seat of seatsIn(draft.table)) draft.setStack(seat, shuffled(draft, seat));
      return { type: 'shuffled' };
  }
}

function returnLostCards(draft: Draft, mostOwned: number): PublicEvent | null {
  const { table } = draft;
  const seats = clockwiseFrom(table, table.starter)
    .filter((seat) => placeOf(table, seat).owned <= mostOwned)
    .slice(0, table.discards);
  for (const seat of seats) {
    const gained = draft.drawFrom(draft.secrets.discards);
    draft.trade(seat, gained, -1);
    draft.tell(seat, { ...draft.known(seat), gained });
  }
  if (seats.length === 0) return null;
  draft.setTable({ returned: (table.returned ?? 0) + seats.length });
  return { type: 'returned', seats };
}

function playRandomCards(draft: Draft): PublicEvent | null {
  const seats = clockwiseFrom(draft.table, draft.table.starter).filter(
    (seat) => sizeOf(draft.known(seat).hand) > 0,
  );
  for (const seat of seats) draft.putDown(seat, [draft.drawFrom(draft.known(seat).hand)]);
  return seats.length ? { type: 'forced', seats } : null;
}

function shuffled(draft: Draft, seat: Seat): Card[] {
  const left = [...draft.stack(seat)];
  const cards: Card[] = [];
  while (left.length > 0) cards.push(...left.splice(draft.chance(left.length, 'card'), 1));
  return cards;
}
