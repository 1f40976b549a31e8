/** Starting, pausing and ending games. */

import { msg } from '../../../src-shared/language/message';
import { wipesSeries } from '../../../src-shared/series-length';
import { ruleSetWith } from '../../game/deck';
import { startGame } from '../../game/setup';
import { memberOf, occupantsOf } from '../model/evening';
import { activeGame } from '../model/game';
import { withNews } from '../model/news';
import { endBeat } from '../model/pacing';
import { withoutReel } from '../model/reel';
import { lineUp, whyNotStart } from '../model/seating';
import { championOf, withNewSeries } from '../model/series';
import { settingsFrom, setupFor } from '../model/settings';
import {
  areOnlyBotsLeft,
  isConnected,
  stageOf,
  withEvening,
  withGame,
  withNewEvening,
  withRun,
} from '../model/state';
import { type Handler, NO_GAME, refuse } from './outcome';

export const start: Handler<'start'> = (state, _command, _from, { chance, now }) => {
  const reason = whyNotStart(state);
  if (reason) return refuse(reason);
  let evening = championOf(state) ? withNewSeries(lineUp(state)) : lineUp(state);
  const setup = setupFor(state.settings, evening);
  const houseCards = state.houseCards.filter(
    ({ id }) => setup.deck?.includes(id) || setup.rules?.includes(id),
  );
  const beats = startGame(setup, chance, ruleSetWith(houseCards));
  if (!beats.ok) return refuse(beats.reason);

  for (const watcher of evening.waiting.map((id) => memberOf(evening, id)))
    if (watcher.wantsSeat && !isConnected(state, watcher))
      evening = withNews(evening, watcher.phone, 'skipped');
  const startedAt = now();
  const id = `${startedAt.toString(36).padStart(9, '0')}-${evening.nextId}`;
  const players = occupantsOf(evening);
  const game = activeGame({
    id,
    startedAt,
    players,
    beats: beats.value,
    moves: [],
    ...(houseCards.length > 0 && { houseCards }),
  });
  return {
    state: withGame(withEvening(state, { ...evening, nextId: evening.nextId + 1 }), game),
    ifUnsaved: msg('The game could not be saved, so it has not begun.'),
  };
};

export const endGame: Handler<'end-game'> = (state) => ({
  state: withGame(withEvening(state, lineUp(state)), null),
});

export const newEvening: Handler<'new-evening'> = (state) => ({ state: withNewEvening(state) });

export const pause: Handler<'pause'> = (state, { paused }) =>
  stageOf(state) === 'game'
    ? { state: withEvening(paused ? state : withoutReel(state), { paused }) }
    : refuse(NO_GAME.reason);

/** The mode, the deck and the table's options apply from the next game; the rest at once. */
export const configure: Handler<'configure'> = (state, { settings }) => {
  const named = [...(settings.deck ?? []), ...(settings.pinned ?? [])];
  if (named.some((id) => !ruleSetWith(state.houseCards).card(id)))
    return refuse(msg('There is no such rule card.'));
  let changed = { ...state, settings: settingsFrom({ ...state.settings, ...settings }, state.houseCards) };
  const mostWins = Math.max(0, ...state.evening.members.map(({ seriesWins }) => seriesWins));
  if (wipesSeries(state.settings.firstTo, changed.settings.firstTo, mostWins))
    changed = { ...changed, evening: withNewSeries(state.evening) };
  return { state: settings.speed ? withRun(changed, { speed: undefined }) : changed };
};

export const skipToEnd: Handler<'skip-to-end'> = (state) => {
  if (stageOf(state) !== 'game') return NO_GAME;
  if (!areOnlyBotsLeft(state)) return refuse(msg('A game can be skipped only when no person is left in it.'));
  return state.evening.paused
    ? refuse(msg('The game is paused.'))
    : { state: endBeat(withEvening(state, { skipping: true })) };
};
