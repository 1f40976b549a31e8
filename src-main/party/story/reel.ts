import type { Words } from '../../../src-shared/language/message';
import type { Figure, ReelStatus } from '../../../src-shared/party';
import type { Beat } from '../../game/state';

export interface ReelStep extends Beat {
  /** Words for this step. They stay up until another step has some. */
  caption?: Words;
  /** Reading time after the animation. */
  holdMs?: number;
  /** Who sat at the table for this step, where that is not the reel's own `players`. */
  players?: Figure[];
  /** The table jumps to this state, and the event is neither animated nor told. */
  cut?: true;
}

/** Stored states to show on the TV with every card face up: a replay, a lesson or the highlights. */
export interface Reel {
  kind: ReelStatus['kind'];
  title: Words;
  players: Figure[];
  steps: ReelStep[];
}
