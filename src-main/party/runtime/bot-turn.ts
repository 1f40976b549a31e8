/** Makes one move that no person will. Whatever the bot does, a legal move is made. */
import type { Move } from '../../../src-shared/game';
import { SPEED_FACTORS } from '../../../src-shared/pace';
import { itemAt } from '../../../src-shared/table';
import { hesitation } from '../../bots/manners';
import { answer, fallbackMove, type ThinkRequest } from '../../bots/request';
import { thinkingMs } from '../../bots/thinking-time';
import { decisionFor, legalMoves } from '../../game/decision';
import { viewOf } from '../../game/state';
import { withAim } from '../commands/aim';
import { botMove } from '../commands/move';
import type { Refusal, Step } from '../commands/outcome';
import { memberOf } from '../model/evening';
import { type ActiveGame, rulesOf, shownState } from '../model/game';
import { botLevelAt, type PartyState, paceOf } from '../model/state';
import type { Cancel, PartyOptions } from '../ports';
import type { BotTurn } from '../timers';
import { wait } from './scheduler';

/** Past its pause, a bot that has still not answered is given this long. */
const LATE_MS = 2000;
/** Before a flip or a blind pick, the hovering hand takes the place of most of the pause. */
const PAUSE_BEFORE_HOVERING = 0.4;

function answerOrFallback(request: ThinkRequest): Move {
  try {
    return answer(request);
  } catch {
    return fallbackMove(request);
  }
}

export function playBotTurn(
  state: PartyState,
  game: ActiveGame,
  turn: BotTurn,
  { clock, botChance, think }: PartyOptions,
  dispatch: (step: Step) => Refusal | undefined,
): Cancel {
  const { seat, by, waitMs } = turn;
  const [view, rules] = [viewOf(shownState(game), seat), rulesOf(game.journal)];
  const request: ThinkRequest = {
    level: botLevelAt(state, seat) ?? 'normal',
    temperament: memberOf(state.evening, itemAt(state.evening.seats, seat).occupant).bot?.temperament ?? '',
    view,
    history: game.beats.map(({ event }) => event),
    seed: botChance(2 ** 32, 'bot'),
    houseCards: game.journal.houseCards,
  };
  const factor = by === 'timer' ? 0 : SPEED_FACTORS[paceOf(state)];
  const kind = decisionFor(view, rules)?.kind ?? 'play';
  const pauseMs =
    thinkingMs(kind, botChance) * factor * (kind === 'flip' || kind === 'take' ? PAUSE_BEFORE_HOVERING : 1);
  const pass = by === 'timer' ? legalMoves(view, rules).find(({ type }) => type === 'pass') : undefined;
  // It thinks during the pause, so that how long it really took shows nothing of its cards.
  const thought =
    think && !pass
      ? Promise.resolve(request)
          .then(think)
          .catch(() => fallbackMove(request))
      : null;
  let isWanted = true;

  const make = (move: Move): Refusal | undefined => dispatch((now, world) => botMove(now, turn, move, world));
  function act(move: Move, hovers = factor > 0 ? hesitation(view.table, move, botChance) : []): void {
    const [hover, ...later] = hovers;
    if (hover) {
      const { ms, ...place } = hover;
      cancel = clock.after(Math.round(ms * factor), () => act(move, later));
      dispatch((now) => withAim(now, { seat, ...place }));
    } else if (make(move)?.code === 'illegal') make(fallbackMove(request));
  }

  let cancel = wait(clock, waitMs + Math.round(pauseMs), () => {
    if (!thought) return act(pass ?? answerOrFallback(request));
    const actOnce = (move: Move): void => {
      if (!isWanted) return;
      isWanted = false;
      cancel();
      act(move);
    };
    cancel = clock.after(LATE_MS, () => actOnce(fallbackMove(request)));
    // Through the clock, like every other change that no socket asked for.
    void thought.then((move) => isWanted && clock.after(0, () => actOnce(move)));
  });
  return () => {
    isWanted = false;
    cancel();
  };
}
