import type { Seat } from '../../../src-shared/game';
import type { Figure, MemberId } from '../../../src-shared/party';
import type { RuleSet } from '../../game/rule-set';
import type { Beat } from '../../game/state';

/** A person or a bot, under the name that they have now. */
export interface Occupant extends Figure {
  id: MemberId;
}

/** A game together with who played it. `beat` is an index into `beats`. */
export interface StoryGame {
  beats: readonly Beat[];
  /** The built-in cards when absent. */
  rules?: RuleSet;
  occupantAt(beat: number, seat: Seat): Occupant;
  /** False when a stand-in or the turn timer made the move that this beat belongs to. */
  isOwnMove(beat: number): boolean;
}

/** Whose deed a beat is. A move that was made for someone is nobody's. */
export const authorOf = (game: StoryGame, beat: number, seat: Seat): Occupant | null =>
  game.isOwnMove(beat) ? game.occupantAt(beat, seat) : null;

/** The one author of several deeds, or null if they were shared. */
export function soleAuthor(authors: readonly (Occupant | null)[]): Occupant | null {
  const [first = null] = authors;
  return authors.every((author) => author?.id === first?.id) ? first : null;
}

export const figureOf = ({ name, emblem }: Figure): Figure => ({ name, emblem });
