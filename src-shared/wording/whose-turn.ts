import type { Table } from '../game';
import { type Message, msg } from '../language/message';
import { type Cast, seatName } from './cast';

/** Such as "Ana to flip", or null when nobody owes a move. */
export function whoseTurn({ awaiting, phase }: Table, cast: Cast): Message | null {
  const count = awaiting.length;
  if (count === 0) return null;
  if (count > 2) {
    return phase === 'play'
      ? msg('{count, plural, other {# players}} to play', { count })
      : msg('{count, plural, other {# players}} to raise or pass', { count });
  }
  const values = { names: awaiting.map((seat) => seatName(cast, seat)) };
  switch (phase) {
    case 'play':
      return msg('{names} to play', values);
    case 'bid':
      return msg('{names} to raise or pass', values);
    case 'flip':
      return msg('{names} to flip', values);
    case 'lose':
      return msg('{names} to pick a card', values);
    case 'appoint':
      return msg('{names} to pick who starts', values);
    case 'choose':
      return msg('{names} to choose a rule', values);
    case 'over':
      return null;
  }
}
