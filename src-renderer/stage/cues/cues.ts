import type { EventType, PublicEvent } from '../../../src-shared/events';
import { bid, challenge, counted, passed, rolled, sealed, shuffled, unsealed } from './bidding';
import type { Cue } from './cue';
import { flipped, peeked } from './flipping';
import { dealt, forced, played, returned, round, waited } from './playing';
import { offered, retired, rule } from './rule-cards';
import type { Moment, Setting } from './setting';
import { appointed, failed, lost, out, scored } from './settling';
import { suddenDeath, won } from './takeovers';

// biome-ignore format: in the order of a game
const MOMENTS: { [Type in EventType]: Moment<Type> } = {
  dealt, offered, retired, rule, round, 'sudden-death': suddenDeath, returned, forced, played, waited,
  rolled, bid, passed, counted, sealed, unsealed, shuffled, challenge,
  peeked, flipped, scored, failed, lost, out, appointed, won,
};

export function cuesFor(event: PublicEvent, setting: Setting): Cue[] {
  // The compiler cannot see that an event's type picks the moment which takes that event.
  return (MOMENTS[event.type] as Moment<EventType>)(event, setting);
}
