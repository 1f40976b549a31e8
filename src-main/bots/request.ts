/** A question for a bot, as plain data that can cross to another thread. */
import type { PublicEvent } from '../../src-shared/events';
import type { Move, SeatView } from '../../src-shared/game';
import type { BotLevel } from '../../src-shared/party';
import { itemAt } from '../../src-shared/table';
import { seededChance } from '../game/chance';
import { legalMoves } from '../game/decision';
import { chooseMove } from './bot';

export interface ThinkRequest {
  level: BotLevel;
  temperament: string;
  view: SeatView;
  /** Every public event of the game so far. */
  history: readonly PublicEvent[];
  /** A whole number below 2 ** 32. The same request always gets the same move. */
  seed: number;
}

export type Think = (request: ThinkRequest) => Promise<Move>;

export const answer = ({ level, temperament, view, history, seed }: ThinkRequest): Move =>
  chooseMove(level, temperament, view, history, seededChance(seed));

/** For a bot that failed or is late: a quick, legal move, and a sensible one if it can be had. */
export function fallbackMove(request: ThinkRequest): Move {
  const moves = legalMoves(request.view);
  try {
    const wanted = JSON.stringify(answer({ ...request, level: 'normal' }));
    return moves.find((move) => JSON.stringify(move) === wanted) ?? itemAt(moves, 0);
  } catch {
    return itemAt(moves, 0);
  }
}
