/** Plays one move for a bot. Whatever the bot does, a legal move is made. */
import type { Move } from '../../../src-shared/game';
import { SPEED_FACTORS } from '../../../src-shared/pace';
import { itemAt } from '../../../src-shared/table';
import { answer, fallbackMove, type ThinkRequest } from '../../bots/request';
import { thinkingMs } from '../../bots/thinking-time';
import { decisionFor, legalMoves } from '../../game/decision';
import { viewOf } from '../../game/state';
import { botMove } from '../commands/move';
import type { Outcome, Refusal, World } from '../commands/outcome';
import { memberOf } from '../model/evening';
import { type ActiveGame, shownState } from '../model/game';
import { botLevelAt, type PartyState, speedOf } from '../model/state';
import type { Cancel, PartyOptions } from '../ports';
import type { BotTurn } from '../timers';

export type Dispatch = (step: (state: PartyState, world: World) => Outcome) => Refusal | undefined;

export function playBotTurn(
  state: PartyState,
  game: ActiveGame,
  turn: BotTurn,
  { clock, botChance }: PartyOptions,
  dispatch: Dispatch,
): Cancel {
  const view = viewOf(shownState(game), turn.seat);
  const request: ThinkRequest = {
    level: botLevelAt(state, turn.seat) ?? 'normal',
    temperament:
      memberOf(state.evening, itemAt(state.evening.seats, turn.seat).occupant).bot?.temperament ?? '',
    view,
    history: game.beats.map(({ event }) => event),
    seed: botChance(2 ** 32, 'bot'),
  };
  const make = (move: Move): Refusal | undefined => dispatch((now, world) => botMove(now, turn, move, world));
  const kind = decisionFor(view)?.kind;
  const ms = turn.isTimeout || !kind ? 0 : thinkingMs(kind, botChance) * SPEED_FACTORS[speedOf(state)];
  return clock.after(Math.round(ms), () => {
    const pass = turn.isTimeout ? legalMoves(view).find(({ type }) => type === 'pass') : undefined;
    if (make(pass ?? answerOrFallback(request))?.code === 'illegal') make(fallbackMove(request));
  });
}

function answerOrFallback(request: ThinkRequest): Move {
  try {
    return answer(request);
  } catch {
    return fallbackMove(request);
  }
}
