/** Starting, pausing and ending games. */
import { msg } from '../../../src-shared/language/message';
import { ruleCard } from '../../game/deck';
import { startGame } from '../../game/setup';
import { emptyEvening, memberOf, occupantOf } from '../model/evening';
import { activeGame } from '../model/game';
import { withNews } from '../model/news';
import { withoutReel } from '../model/reel';
import { lineUp, whyNotStart } from '../model/seating';
import { settingsFrom, setupFor } from '../model/settings';
import { isConnected, stageOf, withEvening, withGame, withRun } from '../model/state';
import { type Handler, NO_GAME, refuse } from './outcome';

export const start: Handler<'start'> = (state, _command, _from, { chance, now }) => {
  const reason = whyNotStart(state);
  if (reason) return refuse(reason);
  let evening = lineUp(state);
  const beats = startGame(setupFor(state.settings, evening), chance);
  if (!beats.ok) return refuse(beats.reason);

  for (const watcher of evening.waiting.map((id) => memberOf(evening, id)))
    if (watcher.wantsSeat && !isConnected(state, watcher))
      evening = withNews(evening, watcher.phone, 'skipped');
  const startedAt = now();
  const id = `${startedAt.toString(36).padStart(9, '0')}-${evening.nextId}`;
  const players = evening.seats.map((holder) => occupantOf(evening, holder));
  const game = activeGame({ id, startedAt, players, beats: beats.value, moves: [] });
  return {
    state: withGame(withEvening(state, { ...evening, nextId: evening.nextId + 1 }), game),
    ifUnsaved: msg('The game could not be saved, so it has not begun.'),
  };
};

export const endGame: Handler<'end-game'> = (state) => ({
  state: withGame(withEvening(state, lineUp(state)), null),
});

export const newEvening: Handler<'new-evening'> = (state) => ({
  state: withGame(withEvening(state, emptyEvening(state.evening)), null),
});

export const pause: Handler<'pause'> = (state, { paused }) =>
  stageOf(state) === 'game'
    ? { state: withEvening(paused ? state : withoutReel(state), { paused }) }
    : refuse(NO_GAME.reason);

/** The mode, the deck and the table's options apply from the next game; the rest at once. */
export const configure: Handler<'configure'> = (state, { settings }) => {
  const named = [...(settings.deck ?? []), ...(settings.pinned ?? [])];
  if (named.some((id) => !ruleCard(id))) return refuse(msg('There is no such rule card.'));
  const changed = { ...state, settings: settingsFrom({ ...state.settings, ...settings }) };
  return { state: settings.speed ? withRun(changed, { speed: undefined }) : changed };
};
