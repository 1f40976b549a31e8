/** How the last challenge ended and how the rules changed since, which phones tell until the next bidding opens. */
import type { EventType, PublicEvent } from './events';
import type { RuleId, Table } from './game';

const HEADLINES: EventType[] = ['scored', 'failed', 'out', 'rule', 'retired', 'sudden-death'];
const FRESH_STARTS: EventType[] = ['dealt', 'bid', 'rolled'];

export const isHeadline = ({ type }: { type: EventType }): boolean => HEADLINES.includes(type);

export function headlinesAmong<Event extends { type: EventType }>(events: readonly Event[]): Event[] {
  let headlines: Event[] = [];
  for (const event of events) {
    if (FRESH_STARTS.includes(event.type)) headlines = [];
    if (isHeadline(event)) headlines.push(event);
  }
  return headlines;
}

/** In round 1: the cards that no event since the deal turned up. `Table.pinned` is there only under `mostRules`. */
export const pinnedAt = ({ rules }: Table, sinceDeal: readonly PublicEvent[]): RuleId[] =>
  rules.filter((id) => !turnsUp(id, sinceDeal));

export const turnsUp = (rule: RuleId, events: readonly PublicEvent[]): boolean =>
  events.some((event) => event.type === 'rule' && event.rule === rule);

/** More pinned cards than this are counted, and not named. */
export const MOST_PINNED_NAMED = 4;
