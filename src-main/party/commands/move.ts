/** Phones, bots and the turn timer all move through here. */
import { isDeepStrictEqual } from 'node:util';
import type { Move, RuleId, Seat } from '../../../src-shared/game';
import { msg } from '../../../src-shared/language/message';
import { itemAt } from '../../../src-shared/table';
import { apply } from '../../game/apply';
import { cheerCounts, type Member, memberOf, occupantsOf, seatOf } from '../model/evening';
import { type ActiveGame, isSettled, promptId, rulesOf, shownState, withMove } from '../model/game';
import type { MoveRecord } from '../model/journal';
import { withNews } from '../model/news';
import type { PartyState } from '../model/state';
import type { BotTurn } from '../timers';
import { type Handler, NO_GAME, type Outcome, refuse, type World } from './outcome';

const UNSAVED = msg('That move could not be saved, so it was not made.');

/** The seat has already given this very answer to this prompt. */
const isRepeat = (game: ActiveGame, seat: Seat, prompt: string, move: Move): boolean =>
  game.journal.moves
    .filter((made) => made.seat === seat)
    .some((made, number) => promptId(game, seat, number) === prompt && isDeepStrictEqual(made.move, move));

function answer(
  state: PartyState,
  prompt: string,
  { seat, move, by }: Omit<MoveRecord, 'beats'>,
  world: World,
): Outcome {
  const { game, evening } = state;
  if (!game) return NO_GAME;
  if (prompt !== promptId(game, seat))
    return isRepeat(game, seat, prompt, move)
      ? { state }
      : refuse(msg('The game has moved on since then.'), 'stale');
  if (evening.paused) return refuse(msg('The game is paused.'));
  // The rules' own reason could give away what the TV is still leading up to.
  if (!isSettled(game)) return refuse(msg('Wait for the table to catch up.'));
  const result = apply(shownState(game), seat, move, world.chance, rulesOf(game.journal));
  if (!result.ok) return refuse(result.message);

  const players = occupantsOf(evening);
  const areSame = game.players.every(
    ({ id, name }, at) => id === players[at]?.id && name === players[at]?.name,
  );
  const record = { seat, move, beats: result.value, ...(by && { by }), ...(!areSame && { players }) };
  return { state: { ...state, game: withMove(game, record) }, ifUnsaved: UNSAVED };
}

export const move: Handler<'move', Member> = (state, command, member, world) => {
  const seat = seatOf(state.evening, member);
  if (!state.game) return NO_GAME;
  if (seat === null) return refuse(msg('You are watching this game.'), 'forbidden');
  if (state.evening.seats[seat]?.standIn)
    return refuse(msg('A bot is minding your seat. Take it back first.'));
  return answer(state, command.prompt, { seat, move: command.move }, world);
};

/** Of the cards on offer, the most cheered. A tie goes to the first. */
function favouriteOf({ evening, game }: PartyState): Move | undefined {
  const cheers = (rule: RuleId): number => cheerCounts(evening.cheers).get(rule) ?? 0;
  const [rule] =
    (game && shownState(game).table.offer?.rules.toSorted((a, b) => cheers(b) - cheers(a))) ?? [];
  return rule === undefined ? undefined : { type: 'choose', rule };
}

export function botMove(state: PartyState, { seat, prompt, by }: BotTurn, move: Move, world: World): Outcome {
  if (by !== 'timer') return answer(state, prompt, { seat, move, by }, world);
  const { evening } = state;
  const favourite = favouriteOf(state);
  const { occupant, left } = itemAt(evening.seats, seat);
  const phone = left || evening.skipping ? null : memberOf(evening, occupant).phone;
  const told = withNews(
    evening,
    phone,
    favourite ? 'favourite' : move.type === 'pass' ? 'passed' : 'timedOut',
  );
  return answer({ ...state, evening: told }, prompt, { seat, move: favourite ?? move, by }, world);
}
