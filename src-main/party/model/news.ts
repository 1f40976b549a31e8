/** What one person is told. Later news on a topic replaces any that has not yet reached them. */
import { msg } from '../../../src-shared/language/message';

export const NEWS = {
  seated: { topic: 'seat', words: msg('You have a seat at the table.') },
  benched: { topic: 'seat', words: msg('You are sitting this game out, and are in line for a seat.') },
  skipped: {
    topic: 'seat',
    words: msg('A game began while your phone was asleep. You are still in line for a seat.'),
  },
  displaced: { topic: 'seat', words: msg('Your seat has gone to someone who was waiting.') },
  moved: { topic: 'seat', words: msg('Your seat has moved to another phone.') },
  removed: { topic: 'seat', words: msg('The host has removed you from the party.') },
  denied: { topic: 'seat', words: msg('The host said no.') },
  lapsed: { topic: 'seat', words: msg('The seat that you asked for can no longer be taken.') },
  hosting: { topic: 'host', words: msg('You are now the host.') },
  replacedAsHost: { topic: 'host', words: msg('Someone else is now the host.') },
  favourite: { topic: 'timer', words: msg('Time ran out, so the table’s favourite rule card turned up.') },
  passed: { topic: 'timer', words: msg('Time ran out, so you passed.') },
  timedOut: { topic: 'timer', words: msg('Time ran out, so a bot made that move for you.') },
};

export type NewsKind = keyof typeof NEWS;
type Item = { to: string; kind: NewsKind };

/** Some phones never come back for theirs. */
const MOST_HELD = 300;

export function withNews<Holder extends { news: Item[] }>(
  holder: Holder,
  to: string | null,
  kind: NewsKind,
): Holder {
  if (to === null) return holder;
  const others = holder.news.filter((item) => item.to !== to || NEWS[item.kind].topic !== NEWS[kind].topic);
  return { ...holder, news: [...others, { to, kind }].slice(-MOST_HELD) };
}
