/** What the TV shows beside the game: other screens, lessons and replays. */
import { msg } from '../../../src-shared/language/message';
import { findMember, type ReelPosition } from '../model/evening';
import { reelFrom, withoutReel, withPosition } from '../model/reel';
import { isHosting, type PartyState, stageOf, withEvening } from '../model/state';
import { type Handler, NOT_HOST, type Outcome, refuse, type World } from './outcome';

const NO_REEL = refuse(msg('Nothing is playing on the TV.'), 'stale');

/** A reel waits under another screen, so that closing that screen comes back to it. */
export const show: Handler<'show'> = (state, { screen, period = state.evening.famePeriod, row = 0 }) => {
  if (screen === 'recap' && stageOf(state) !== 'over') return refuse(msg('The recap comes after the win.'));
  const isCovering = screen !== 'table' && screen !== 'recap';
  return {
    state: withEvening(isCovering ? withPosition(state, { playing: false }) : state, {
      screen,
      famePeriod: period,
      screenRow: row,
    }),
  };
};

function openReel(state: PartyState, source: ReelPosition['source'], { loadGame }: World): Outcome {
  const reel = reelFrom(state, source, loadGame);
  if ('why' in reel) return refuse(reel.why, reel.isForbidden ? 'forbidden' : 'illegal');
  if (stageOf(state) === 'game' && !state.evening.paused) return refuse(msg('Pause the game first.'));
  const screen = state.evening.screen === 'recap' ? 'recap' : 'table';
  return {
    state: withEvening(
      { ...state, reel },
      { screen, reel: { source, step: 0, playing: true, animates: true } },
    ),
  };
}

export const teach: Handler<'teach'> = (state, { mode }, _, world) =>
  openReel(state, { kind: 'lesson', mode }, world);

export const replay: Handler<'replay'> = (state, { game }, _, world) =>
  openReel(state, { kind: 'replay', game }, world);

export const highlights: Handler<'highlights'> = (state, _command, _from, world) =>
  state.reel?.kind === 'highlights' ? { state } : openReel(state, { kind: 'highlights' }, world);

/** Anyone may skip the highlights, and several may do so at once. */
export const steerReel: Handler<'reel'> = (state, { action }, from) => {
  const maySkip =
    stageOf(state) === 'over' &&
    (state.reel?.kind ?? 'highlights') === 'highlights' &&
    findMember(state.evening, from.phone);
  if (!isHosting(state, from) && !(action === 'close' && maySkip)) return NOT_HOST;
  if (action === 'close') return { state: withoutReel(state) };
  if (!state.reel || !state.evening.reel) return NO_REEL;
  const step = state.evening.reel.step + (action === 'previous' ? -1 : 1);
  const exists = step in state.reel.steps;
  if (action === 'play')
    return { state: withPosition(state, { playing: true, step: exists ? step : 0, animates: true }) };
  const moved = exists && action !== 'pause' ? { step, animates: action === 'next' } : {};
  return { state: withPosition(state, { playing: false, ...moved }) };
};

export const jumpReel: Handler<'reel-to'> = (state, { round }) => {
  if (!state.reel) return NO_REEL;
  const step = state.reel.steps.findIndex(({ after }) => after.table.round === round);
  return step < 0
    ? refuse(msg('This game has no such round.'))
    : { state: withPosition(state, { step, animates: false }) };
};
