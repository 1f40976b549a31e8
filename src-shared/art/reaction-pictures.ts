/** For the TV. A phone has the same pictures in its style sheet. */
import type { Reaction } from '../party';
import applause from './reactions/applause.svg?url';
import gasp from './reactions/gasp.svg?url';
import laugh from './reactions/laugh.svg?url';
import love from './reactions/love.svg?url';
import suspicion from './reactions/suspicion.svg?url';
import sweat from './reactions/sweat.svg?url';

const PICTURES: Record<Reaction, string> = { applause, gasp, laugh, love, suspicion, sweat };

export const reactionPicture = (reaction: Reaction): string => PICTURES[reaction];
