/** A game as it is stored: its deal, and every move with all that followed from it. */
import type { Move, Seat } from '../../../src-shared/game';
import type { HouseCard } from '../../../src-shared/house-cards';
import type { Figure, MemberId } from '../../../src-shared/party';
import type { Beat } from '../../game/state';

/** Whoever has a seat. Journals of format 1 have neither `id` nor `bot`. */
export interface Occupant extends Figure {
  id?: MemberId;
  bot?: true;
}

export interface GameStart {
  /** Lower-case letters, digits and hyphens; later games sort later. */
  id: string;
  startedAt: number;
  players: Occupant[];
  beats: Beat[];
  /** The house cards that this game may use, as they were when it began. */
  houseCards?: HouseCard[];
}

export interface MoveRecord {
  seat: Seat;
  move: Move;
  beats: Beat[];
  /** Everyone at the table, on the first move after that changed. */
  players?: Occupant[];
  /** Absent when the seat's occupant made the move. */
  by?: 'stand-in' | 'timer';
}

export interface StoredGame extends GameStart {
  moves: MoveRecord[];
}

export const beatsOf = (game: StoredGame): Beat[] => [
  ...game.beats,
  ...game.moves.flatMap(({ beats }) => beats),
];

/** Whoever has sat at the table, once for each line-up that they were in. */
export const allPlayersOf = (game: StoredGame): Occupant[] =>
  [game, ...game.moves].flatMap(({ players = [] }) => players);

/** Whoever sat at the table last. */
export const playersOf = (game: StoredGame): Occupant[] =>
  game.moves.findLast(({ players }) => players)?.players ?? game.players;

/** For each beat: who sat where, and whether the move behind it was its seat's own. */
export function creditsOf(game: StoredGame): { players: Occupant[]; isOwnMove: boolean }[] {
  let { players } = game;
  const deal = game.beats.map(() => ({ players, isOwnMove: true }));
  const moves = game.moves.flatMap((made) => {
    players = made.players ?? players;
    return made.beats.map(() => ({ players, isOwnMove: !made.by }));
  });
  return [...deal, ...moves];
}
