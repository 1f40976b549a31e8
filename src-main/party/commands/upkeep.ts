/** The Wi-Fi, notices and the disk. */
import { msg } from '../../../src-shared/language/message';
import { withEvening, withRun } from '../model/state';
import type { Handler } from './outcome';

export const setWifi: Handler<'set-wifi'> = (state, { wifi }) => ({ state: withRun(state, { wifi }) });

/** Dismissing the notice of a failing disk tries the disk again, with an evening that counts as changed. */
export const dismiss: Handler<'dismiss'> = (state, { notice }) =>
  notice === 'disk'
    ? { state: withEvening(state, {}), ifUnsaved: msg('The disk still cannot be written to.') }
    : { state: withRun(state, { notices: state.run.notices.filter(({ id }) => id !== notice) }) };

export const playUnsaved: Handler<'play-unsaved'> = (state) => {
  const { disk } = state.run;
  return {
    state: disk.status === 'failing' ? withRun(state, { disk: { ...disk, status: 'unsaved' } }) : state,
  };
};
