/** Trains a specialist: Skrull's general brain, after self-play under one rule card that never leaves. */
import { createHash } from 'node:crypto';
import { temperamentOf } from '../../src-main/bots/cast';
import { type Brain, copyOfBrain } from '../../src-main/bots/hard/brain';
import { SPECIALISTS_SEATS } from '../../src-main/bots/hard/specialists';
import { storeBrain } from '../../src-main/bots/hard/stored-brain';
import { seededChance } from '../../src-main/game/chance';
import type { Setup } from '../../src-main/game/setup';
import { SPECIALISTS_FOLDER } from '../../src-main/specialist-files';
import type { RuleId } from '../../src-shared/game';
import { Learner } from './learner';
import { paceAt, type Schedule } from './pace';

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

/** Extra games for the judge, as a share of the rest. */
const WARM_UP = 0.03;

/** A specialist is stored as a difference from one brain, and is nonsense on top of any other. */
export const fingerprintOf = (brain: Brain): string =>
  createHash('sha256')
    .update(JSON.stringify(storeBrain(brain)))
    .digest('hex');

/** Says which brain the stored specialists were trained from. */
export const FINGERPRINT_FILE = new URL('general.sha256', SPECIALISTS_FOLDER);

export const pinnedAlone = (rule: RuleId): Setup => ({
  mode: 'skrull',
  players: SPECIALISTS_SEATS,
  rules: [rule],
});

export function trainSpecialist(general: Brain, setup: Setup, games: number, seed: number): Brain {
  const learner = new Learner('skrull', copyOfBrain(general), seededChance(seed), true);
  const entrants = Array.from({ length: setup.players }, () => ({ temperament: temperamentOf('') }));
  for (let game = 0; game < games * WARM_UP; game++)
    learner.play(setup, entrants, { ...paceAt(SCHEDULE, 0), holdsPlayer: true });
  for (let game = 0; game < games; game++) learner.play(setup, entrants, paceAt(SCHEDULE, game / games));
  return learner.average;
}
