/** A question for a bot, as plain data that can cross to another thread. */
import type { PublicEvent } from '../../src-shared/events';
import type { Move, SeatView } from '../../src-shared/game';
import type { HouseCard } from '../../src-shared/house-cards';
import type { BotLevel } from '../../src-shared/party';
import { itemAt } from '../../src-shared/table';
import { seededChance } from '../game/chance';
import { legalMoves } from '../game/decision';
import { ruleSetWith } from '../game/deck';
import { chooseMove } from './bot';

export interface ThinkRequest {
  level: BotLevel;
  temperament: string;
  view: SeatView;
  /** Every public event of the game so far. */
  history: readonly PublicEvent[];
  /** A whole number below 2 ** 32. The same request always gets the same move. */
  seed: number;
  /** The house cards of this game, as it was started. */
  houseCards?: readonly HouseCard[];
}

export type Think = (request: ThinkRequest) => Promise<Move>;

export const answer = ({ level, temperament, view, history, seed, houseCards }: ThinkRequest): Move =>
  chooseMove(level, temperament, view, history, seededChance(seed), ruleSetWith(houseCards));

/** For a bot that failed or is late: a quick, legal move, and a sensible one if it can be had. */
export function fallbackMove(request: ThinkRequest): Move {
  const moves = legalMoves(request.view, ruleSetWith(request.houseCards));
  try {
    const wanted = JSON.stringify(answer({ ...request, level: 'normal' }));
    return moves.find((move) => JSON.stringify(move) === wanted) ?? itemAt(moves, 0);
  } catch {
    return itemAt(moves, 0);
  }
}
