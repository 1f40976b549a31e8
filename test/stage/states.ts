/** What the stage makes of a real game's beats, without a browser. */
import { modelOf } from '../../src-renderer/stage/model';
import { INITIAL_STATE, reduce } from '../../src-shared/client/state';
import { frameOf, partyMessage, reachMessage, TEN_NAMES, WELCOME } from './games';

export const FULL_HD = { w: 1920, h: 1080 };

export const stateAfter = (...messages) =>
  [WELCOME, reachMessage(), ...messages].reduce(reduce, INITIAL_STATE);

export function modelAt(beat, ...more) {
  const state = stateAfter(
    partyMessage(TEN_NAMES.slice(0, beat.after.table.seats.length)),
    frameOf(beat),
    ...more,
  );
  return modelOf(state, state.frame);
}
