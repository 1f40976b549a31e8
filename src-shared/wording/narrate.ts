/** The narration in English, for programs that know nothing of languages. */
import type { EventOf, PublicEvent } from '../events';
import type { Seat } from '../game';
import { english } from '../language/english';
import { isolate } from '../language/say';
import { type Cast, seatName } from './cast';
import { narration, reachNarration } from './narration';

/** @public Released, so it stays. */
export { type Cast, ruleOf } from './cast';

/** @public Released, so it stays. */
export const nameOf = (cast: Cast, seat: Seat): string => isolate(english(seatName(cast, seat)));

export const narrate = (event: PublicEvent, cast: Cast): string => english(narration(event, cast));

export const narrateReach = (event: EventOf<'flipped'>, cast: Cast): string =>
  english(reachNarration(event, cast));
