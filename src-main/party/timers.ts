/** The timers that should be running. The scheduler starts and cancels real ones to match, by `key`. */

import type { Seat } from '../../src-shared/game';
import { isIn, itemAt } from '../../src-shared/table';
import { memberOf } from './model/evening';
import { awaitedSeats, promptId, shownState } from './model/game';
import type { MoveRecord } from './model/journal';
import { endBeat } from './model/pacing';
import { nextStep, timingOf } from './model/reel';
import {
  botLevelAt,
  HOST_AWAY_MS,
  hasEveningLapsed,
  isAnyPlayerConnected,
  isConnected,
  type PartyState,
  stageOf,
  withEvening,
  withNewEvening,
  withRun,
} from './model/state';

export interface Timer {
  key: string;
  ms: number;
  tick(state: PartyState, now: number): PartyState;
}

/** A move that no person will make: a bot's, or that of a player whose time has run out. */
export interface BotTurn {
  key: string;
  seat: Seat;
  prompt: string;
  by: MoveRecord['by'];
  waitMs: number;
}

/** The turn timer counts slices of running time and not to a deadline, so a laptop's sleep costs one slice. */
const SLICE_MS = 250;
/** How long the winner has the TV before the recap takes it. */
const APPLAUSE_MS = 4000;
/** A chooser who is out may well have put their phone away. */
const CHOOSER_AWAY_MS = 15_000;
const REACTION_WINDOW_MS = 3000;
const IDLE_CHECK_MS = 1000;

const isHeld = ({ evening, run }: PartyState): boolean => evening.paused || run.disk.status === 'failing';

function spendSlice(state: PartyState): PartyState {
  const { game } = state;
  return game?.timer
    ? { ...state, game: { ...game, timer: { ...game.timer, left: Math.max(0, game.timer.left - SLICE_MS) } } }
    : state;
}

function putUpRecap(state: PartyState): PartyState {
  const { screen } = state.evening;
  return withEvening(state, { applauded: true, screen: screen === 'table' ? 'recap' : screen });
}

const endIfIdle = (state: PartyState, now: number): PartyState =>
  hasEveningLapsed(state, now) ? withNewEvening(state) : state;

export function timersFor(state: PartyState): Timer[] {
  const { evening, game, reel, run } = state;
  const timers: Timer[] = [];
  if (game?.progress.holding)
    timers.push({ key: `beat ${game.journal.id} ${game.progress.tv}`, ms: game.progress.ms, tick: endBeat });
  if (game?.timer?.left && !isHeld(state) && isAnyPlayerConnected(state))
    timers.push({ key: `turn ${game.timer.prompts} ${game.timer.total}`, ms: SLICE_MS, tick: spendSlice });
  if (stageOf(state) === 'over' && !evening.applauded)
    timers.push({ key: 'applause', ms: APPLAUSE_MS, tick: putUpRecap });
  if (reel && evening.reel?.playing) {
    const { ms, holdMs } = timingOf(state, reel, evening.reel.step);
    timers.push({ key: `reel ${JSON.stringify(evening.reel)}`, ms: ms + holdMs, tick: nextStep });
  }
  if (run.reactions.length > 0)
    timers.push({
      key: 'reactions',
      ms: REACTION_WINDOW_MS,
      tick: (latest) => withRun(latest, { reactions: [] }),
    });
  if (run.phones.size === 0 && evening.members.length > 0 && stageOf(state) !== 'game')
    timers.push({ key: 'idle', ms: IDLE_CHECK_MS, tick: endIfIdle });
  const absence = run.hostAbsence;
  const ms = absence && Object.values(HOST_AWAY_MS).find((limit) => limit > absence.ms);
  if (ms)
    timers.push({
      key: `host ${absence.host}`,
      ms: ms - absence.ms,
      tick: (latest) => withRun(latest, { hostAbsence: { ...absence, ms } }),
    });
  return timers;
}

export function botTurnsFor(state: PartyState): BotTurn[] {
  const { game, evening } = state;
  if (!game || isHeld(state)) return [];
  const { table } = shownState(game);
  return awaitedSeats(game).flatMap((seat): BotTurn | [] => {
    const { occupant, standIn, left } = itemAt(evening.seats, seat);
    const [level, prompt] = [botLevelAt(state, seat), promptId(game, seat)];
    const turn = { seat, prompt, waitMs: 0 };
    if (level)
      return {
        ...turn,
        key: `bot ${prompt} ${occupant} ${level} ${evening.skipping}`,
        by: standIn ? 'stand-in' : undefined,
      };
    const isLate = game.timer?.left === 0 && game.timer.prompts.includes(prompt);
    if (isLate || evening.skipping) return { ...turn, key: `late ${prompt}`, by: 'timer' };
    const isAway = left || !isConnected(state, memberOf(evening, occupant));
    const isGhostAway = table.phase === 'choose' && !isIn(table, seat) && isAway;
    return isGhostAway ? { ...turn, key: `away ${prompt}`, by: 'timer', waitMs: CHOOSER_AWAY_MS } : [];
  });
}
