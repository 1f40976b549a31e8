import type { PublicEvent } from '../../src-shared/events';
import type { Move, SeatView } from '../../src-shared/game';
import type { BotLevel } from '../../src-shared/party';
import type { Chance } from '../game/chance';
import { BUILT_IN } from '../game/deck';
import { temperamentOf } from './cast';
import { casualPolicy, KNACKS } from './casual';
import { hardPolicy } from './hard/hard';

/** A legal move for a seat that owes one. `history` is every public event of the game so far. */
export function chooseMove(
  level: BotLevel,
  temperament: string,
  view: SeatView,
  history: readonly PublicEvent[],
  chance: Chance,
  ruleSet = BUILT_IN,
): Move {
  const traits = temperamentOf(temperament);
  const policy = level === 'hard' ? hardPolicy(traits) : casualPolicy(KNACKS[level], traits);
  return policy(view, history, chance, ruleSet);
}
