/**
 * Releases a game's beats on the host's own clock, and never waits for a screen. The TV gets a beat when
 * its animation should start and the phones when it ends, so that no phone spoils a reveal.
 */
import type { Seat } from '../../../src-shared/game';
import { beatDuration, isRoutine } from '../../../src-shared/pace';
import { itemAt } from '../../../src-shared/table';
import type { Beat } from '../../game/state';
import { type Evening, goesBefore, memberOf, type PhoneId } from './evening';
import { type ActiveGame, awaitedSeats, isSettled, type Progress, promptId, stateAfter } from './game';
import { withGameScored, withVotesCounted } from './scores';
import { botLevelAt, type PartyState, paceOf } from './state';

/** What follows from the phones seeing a beat. Most beats change nothing, and so cost no write. */
function afterSeeing(evening: Evening, { event }: Beat, game: ActiveGame, isSeries: boolean): Evening {
  if (event.type === 'won') return { ...withGameScored(evening, game, isSeries), paused: false };
  if (event.type === 'scored' || event.type === 'failed')
    return withVotesCounted(evening, event.type === 'scored' ? 'wins' : 'loses');
  if (event.type === 'round' && Object.keys(evening.votes).length > 0) return { ...evening, votes: {} };
  if (event.type === 'rule' && Object.keys(evening.cheers).length > 0) return { ...evening, cheers: {} };
  if (event.type === 'challenge' && evening.shownStacks.length > 0) return { ...evening, shownStacks: [] };
  return evening;
}

export function withProgress(state: PartyState, game: ActiveGame, change: Partial<Progress>): PartyState {
  const progress = { ...game.progress, ...change };
  const seen = game.beats.slice(game.progress.phones, progress.phones);
  const evening = seen.reduce(
    (changed, beat) => afterSeeing(changed, beat, game, state.settings.firstTo > 0),
    state.evening,
  );
  return { ...state, evening, game: { ...game, progress } };
}

/** Gives the TV its next beat, if there is one and the last has had its time. */
export function startNextBeat(state: PartyState): PartyState {
  const { game, evening } = state;
  if (!game || game.progress.holding || evening.paused || isSettled(game)) return state;
  const speed = paceOf(state);
  const { event } = itemAt(game.beats, game.progress.tv);
  const tv = speed === 'instant' ? game.beats.length : game.progress.tv + 1;
  const phones = speed === 'instant' || isRoutine(event.type) ? tv : game.progress.phones;
  const ms = beatDuration(event, stateAfter(game, game.progress.tv).table, speed);
  return withProgress(state, game, { tv, phones, ms, holding: phones < game.beats.length });
}

export const endBeat = (state: PartyState): PartyState =>
  state.game ? withProgress(state, state.game, { phones: state.game.progress.tv, holding: false }) : state;

/** People who owe a move and can make it now. On a shared phone, the next one's time starts with their turn. */
function timedSeats(state: PartyState, game: ActiveGame): Seat[] {
  const { evening } = state;
  const phoneAt = (seat: Seat): PhoneId | null =>
    memberOf(evening, itemAt(evening.seats, seat).occupant).phone;
  const owing = awaitedSeats(game).filter((seat) => !botLevelAt(state, seat));
  return owing.filter((seat) => !owing.some((other) => goesBefore(phoneAt(other), phoneAt(seat))));
}

/** Starts the turn timer when people owe a new move, and clears it when none does. */
export function setTurnTimer(state: PartyState): PartyState {
  const { game, settings } = state;
  if (!game) return state;
  const total = settings.turnSeconds * 1000;
  const prompts = total > 0 ? timedSeats(state, game).map((seat) => promptId(game, seat)) : [];
  const { timer } = game;
  if (prompts.length === 0) return timer ? { ...state, game: { ...game, timer: null } } : state;
  if (timer?.total === total && prompts.every((id) => timer.prompts.includes(id))) return state;
  return { ...state, game: { ...game, timer: { prompts, total, left: total } } };
}
