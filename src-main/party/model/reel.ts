/** A replay or a lesson on the TV. It shows stored states, and never runs the rules. */

import { type Message, msg } from '../../../src-shared/language/message';
import { beatDuration, durationOf, isRoutine } from '../../../src-shared/pace';
import { itemAt } from '../../../src-shared/table';
import { modeName } from '../../../src-shared/wording/words';
import { lastState } from '../../game/state';
import { highlightsReel } from '../story/highlights';
import { lessonOf } from '../story/lesson';
import type { Reel } from '../story/reel';
import { figureOf } from '../story/story-game';
import type { ReelPosition } from './evening';
import { beatsOf, type StoredGame } from './journal';
import { type OpenReel, type PartyState, speedOf, stageOf, withEvening } from './state';
import { storyOf } from './story-of';

/** Nobody is deciding anything in a replay, so routine moves need a moment to be followed. */
const ROUTINE_HOLD_MS = 700;

export type LoadGame = (id: string) => StoredGame | null;
type NoReel = { why: Message; isForbidden: boolean };

function highlightsOf(state: PartyState): OpenReel | NoReel {
  const journal = stageOf(state) === 'over' ? state.game?.journal : undefined;
  if (!journal) return { why: msg('The recap comes after the win.'), isForbidden: false };
  const reel = { ...highlightsReel(storyOf(journal, state.evening)), houseCards: journal.houseCards };
  return reel.steps.length > 0 ? reel : { why: msg('This game has no highlights.'), isForbidden: false };
}

export function reelFrom(
  state: PartyState,
  source: ReelPosition['source'],
  loadGame: LoadGame,
): OpenReel | NoReel {
  if (source.kind === 'lesson') return lessonOf(source.mode, state.settings);
  if (source.kind === 'highlights') return highlightsOf(state);
  const current = state.game?.journal.id === source.game ? state.game.journal : null;
  // Until the TV has shown the win, a game is running, whatever its journal says.
  if (current && stageOf(state) === 'game')
    return { why: msg('A game cannot be replayed until it is over.'), isForbidden: true };
  const journal = current ?? loadGame(source.game);
  if (!journal) return { why: msg('That game cannot be found, or cannot be read.'), isForbidden: false };
  const { phase, mode } = lastState(beatsOf(journal)).table;
  if (phase !== 'over') return { why: msg('That game was never finished.'), isForbidden: true };
  const { beats, occupantAt } = storyOf(journal, current ? state.evening : undefined);
  const playersAt = (beat: number): Reel['players'] =>
    journal.players.map((_, seat) => figureOf(occupantAt(beat, seat)));
  const steps = beats.map((beat, index) => ({ ...beat, players: playersAt(index) }));
  return {
    kind: 'replay',
    title: msg('Replay: {mode}', { mode: modeName(mode) }),
    players: playersAt(0),
    steps,
    houseCards: journal.houseCards,
  };
}

export const withoutReel = (state: PartyState): PartyState =>
  state.evening.reel ? { ...withEvening(state, { reel: null }), reel: null } : state;

/** Makes the open reel's steps afresh, and closes it if it no longer reaches its position. */
export function withReelRebuilt(state: PartyState, loadGame: LoadGame): PartyState {
  const position = state.evening.reel;
  const reel = position && reelFrom(state, position.source, loadGame);
  return reel && 'steps' in reel && reel.steps[position.step] ? { ...state, reel } : withoutReel(state);
}

export const withPosition = (state: PartyState, change: Partial<ReelPosition>): PartyState =>
  state.evening.reel ? withEvening(state, { reel: { ...state.evening.reel, ...change } }) : state;

/** The TV's time to animate a step, and how long the step then stays up. */
export function timingOf(
  state: PartyState,
  { kind, steps }: Reel,
  step: number,
): { ms: number; holdMs: number } {
  const { event, cut, holdMs } = itemAt(steps, step);
  const chosen = speedOf(state);
  // A reel is there to be watched, and a lesson to be read.
  const speed = kind === 'highlights' ? 'normal' : chosen === 'instant' ? 'fast' : chosen;
  const before = itemAt(steps, Math.max(0, step - 1)).after.table;
  return {
    ms: cut ? 0 : kind === 'lesson' ? durationOf(event.type, 'normal') : beatDuration(event, before, speed),
    holdMs: holdMs ?? (kind === 'replay' && isRoutine(event.type) ? ROUTINE_HOLD_MS : 0),
  };
}

/** A replay waits at its end, and anything else closes. */
export function nextStep(state: PartyState): PartyState {
  const step = (state.evening.reel?.step ?? 0) + 1;
  if (state.reel?.steps[step]) return withPosition(state, { step, animates: true });
  return state.reel?.kind === 'replay' ? withPosition(state, { playing: false }) : withoutReel(state);
}
