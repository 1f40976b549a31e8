/** Trains a specialist: Skrull's general brain, after self-play and sparring under one rule card that never leaves. */
import { createHash } from 'node:crypto';
import { temperamentOf } from '../../src-main/bots/cast';
import { type Brain, copyOfBrain, layersOfBrain } from '../../src-main/bots/hard/brain';
import { SPECIALISTS_SEATS } from '../../src-main/bots/hard/specialists';
import { seededChance } from '../../src-main/game/chance';
import type { Setup } from '../../src-main/game/setup';
import { SPECIALISTS_FOLDER } from '../../src-main/weight-files';
import type { RuleId } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import { Learner } from './learner';
import { paceAt, type Schedule, WARM_UP } from './pace';
import { spar } from './sparring';
import { follow } from './student';

const SCHEDULE: Schedule = {
  rate: 0.0011,
  firstPull: 0.004,
  lastPull: 0.004,
  curiosity: 0.0005,
  variety: 0,
  daring: 0.1,
  tether: 0.02,
  drift: 0.0006,
  batch: 400,
  gather: 2,
};

const STAGES_AVERAGED = 3;

/** A specialist is stored as a difference from one brain, and is nonsense on top of any other. */
export const fingerprintOf = (brain: Brain): string =>
  layersOfBrain(brain)
    .reduce((hash, { weights }) => hash.update(weights), createHash('sha256'))
    .digest('hex');

/** Says which brain the stored specialists were trained from. */
export const FINGERPRINT_FILE = new URL('general.sha256', SPECIALISTS_FOLDER);

export const pinnedAlone = (rule: RuleId): Setup => ({
  mode: 'skrull',
  players: SPECIALISTS_SEATS,
  rules: [rule],
});

function afterSelfPlay(general: Brain, setup: Setup, games: number, seed: number): Brain {
  const learner = new Learner('skrull', copyOfBrain(general), seededChance(seed), true);
  const entrants = Array.from({ length: setup.players }, () => ({ temperament: temperamentOf('') }));
  for (let game = 0; game < games * WARM_UP; game++)
    learner.play(setup, entrants, { ...paceAt(SCHEDULE, 0), holdsPlayer: true });
  for (let game = 0; game < games; game++) learner.play(setup, entrants, paceAt(SCHEDULE, game / games));
  return learner.average;
}

export interface Training {
  /** Of self-play, and of each half of a bout. */
  games: number;
  /** Of sparring, each with a new partner. */
  bouts: number;
  seed: number;
}

function meanOf(brains: readonly Brain[]): Brain {
  const mean = copyOfBrain(itemAt(brains, 0));
  for (const [before, { reader, player }] of brains.entries()) {
    follow(mean.reader, reader, 1 / (before + 1));
    follow(mean.player, player, 1 / (before + 1));
  }
  return mean;
}

/** A bout closes some holes and opens others, so the specialist is the mean of its last few stages. */
export function trainSpecialist(general: Brain, setup: Setup, { games, bouts, seed }: Training): Brain {
  const stages = [afterSelfPlay(general, setup, games, seed)];
  for (let bout = 1; bout <= bouts; bout++)
    stages.push(spar(itemAt(stages, bout - 1), setup, games, seededChance(seed + bout)));
  return meanOf(stages.slice(-STAGES_AVERAGED));
}
