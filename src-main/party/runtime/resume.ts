/** The party as it was left: in the same game, or the same lobby. */
import { msg, type Words } from '../../../src-shared/language/message';
import { lastState } from '../../game/state';
import { emptyEvening } from '../model/evening';
import { beatsOf } from '../model/journal';
import { withReelRebuilt } from '../model/reel';
import { eveningOf, withResumedGame } from '../model/saving';
import { settingsFrom } from '../model/settings';
import { hasEveningLapsed, type PartyState, withGame, withNewEvening, withRun } from '../model/state';
import type { PartyOptions, Store } from '../ports';
import { newCode, newTableKey } from './credentials';

export const problemsOf = (store: Store): Words[] => store.takeNotices?.() ?? store.takeProblems();

export function withNotices(state: PartyState, problems: readonly Words[]): PartyState {
  const { notices } = state.run;
  const next = Number(notices.at(-1)?.id.slice(1) ?? 0) + 1;
  return withRun(state, {
    notices: [...notices, ...problems.map((words, index) => ({ id: `n${next + index}`, words }))],
  });
}

export function resume({ store, clock, speed }: PartyOptions): PartyState {
  const record = store.loadParty();
  const loaded = record?.game ? store.loadGame(record.game) : null;
  const journal = loaded?.players.length === record?.players.length ? loaded : null;
  const houseCards = store.houseCards?.load() ?? [];
  let state: PartyState = {
    evening: record
      ? eveningOf(record)
      : emptyEvening({ code: newCode(), tableKey: newTableKey(), nextId: 1 }),
    settings: settingsFrom(store.loadSettings(), houseCards),
    houseCards,
    game: null,
    reel: null,
    run: {
      phones: new Set(),
      tvs: 0,
      hostAbsence: null,
      reactions: [],
      changedAt: record?.savedAt ?? clock.now(),
      clubEdits: 0,
      disk: { status: 'saving' },
      notices: [],
      reach: null,
      wifi: null,
      speed,
    },
  };
  const problems = problemsOf(store);
  if (record?.game && !journal) {
    if (problems.length === 0)
      problems.push(msg('The last game could not be found, so the party is back in the lobby.'));
    state = withGame(state, null);
  }
  state = withNotices(state, problems);

  const isRunning = journal !== null && lastState(beatsOf(journal)).table.phase !== 'over';
  if (!isRunning && hasEveningLapsed(state, clock.now())) return withNewEvening(state);
  if (record && journal) state = withResumedGame(state, record, journal);
  return withReelRebuilt(state, (id) => store.loadGame(id));
}
