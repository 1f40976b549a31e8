/** The yardstick: a player trained against fixed rivals, to find whatever can be had from them. */
import { temperamentOf } from '../../src-main/bots/cast';
import { type Brain, brainPolicy, copyOfBrain, drawAbove } from '../../src-main/bots/hard/brain';
import { brainFor } from '../../src-main/bots/hard/hard';
import type { Policy } from '../../src-main/bots/policy';
import { type Chance, seededChance } from '../../src-main/game/chance';
import { BUILT_IN } from '../../src-main/game/deck';
import { type Setup, startGame } from '../../src-main/game/setup';
import { lastState } from '../../src-main/game/state';
import { itemAt } from '../../src-shared/table';
import { type Entrant, Learner, newBrain } from './learner';
import { paceAt, type Schedule } from './pace';

/** What it knows at first: all that `hard` does, which makes it stronger sooner, or nothing. */
export const STARTS = ['hard', 'nothing'] as const;

export interface Lessons {
  from: (typeof STARTS)[number];
  games: number;
  seed: number;
}

const SCHEDULE: Schedule = {
  rate: 0.002,
  firstPull: 0.015,
  lastPull: 0.003,
  curiosity: 0,
  variety: 0,
  drift: 0.01,
  batch: 300,
  gather: 1,
};
const NEUTRAL = temperamentOf('');

/** The brain that `hard` plays this game with, which may be a specialist. */
function hardBrainFor(setup: Setup): Brain {
  const dealt = startGame(setup, seededChance(0));
  if (!dealt.ok) throw new Error(`The game could not start: ${dealt.reason}`);
  return brainFor(lastState(dealt.value).table, BUILT_IN);
}

/** Trains `brain` against the rivals, from the first seat, on `setups` in turn. They share a mode. */
export function studyRivals(
  brain: Brain,
  setups: readonly Setup[],
  rivals: readonly Policy[],
  games: number,
  chance: Chance,
): Learner {
  const learner = new Learner(itemAt(setups, 0).mode, brain, chance, false);
  const entrants: Entrant[] = [{ temperament: NEUTRAL }, ...rivals.map((policy) => ({ policy, kind: 1 }))];
  for (let game = 0; game < games; game++)
    learner.play(itemAt(setups, game % setups.length), entrants, paceAt(SCHEDULE, game / games));
  return learner;
}

/** It plays from its own seat's view, like any bot, and always makes the move that it thinks best. */
export function bestResponse(
  setups: readonly Setup[],
  rivals: readonly Policy[],
  { from, games, seed }: Lessons,
): Policy {
  const first = itemAt(setups, 0);
  const chance = seededChance(seed);
  const brain = from === 'hard' ? copyOfBrain(hardBrainFor(first)) : newBrain(first.mode, chance);
  return brainPolicy(studyRivals(brain, setups, rivals, games, chance).average, NEUTRAL, drawAbove(1));
}
