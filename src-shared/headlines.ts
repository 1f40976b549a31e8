/** How the last challenge ended and how the rules changed since, which phones tell until the next bidding opens. */
import type { EventType } from './events';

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
