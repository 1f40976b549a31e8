/** Trains a specialist: Skrull's general brain, after self-play under one rule card that never leaves. */
import { createHash } from 'node:crypto';
import { temperamentOf } from '../../src-main/bots/cast';
import { type Brain, copyOfBrain } from '../../src-main/bots/hard/brain';
import { SPECIALISTS_SEATS } from '../../src-main/bots/hard/specialists';
import { storeBrain } from '../../src-main/bots/hard/stored-brain';
import { seededChance } from '../../src-main/game/chance';
import type { Setup } from '../../src-main/game/setup';
import type { RuleId } from '../../src-shared/game';
import { Learner, type Pace } from './learner';

/** Steady steps and a long average: self-play circles its goal, and must go round several times. */
const PACE: Pace = {
  rate: 0.001,
  pull: 0.004,
  curiosity: 0.0005,
  variety: 0,
  drift: 0.00025,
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

export function trainSpecialist(general: Brain, rule: RuleId, games: number, seed: number): Brain {
  const learner = new Learner('skrull', copyOfBrain(general), seededChance(seed), true);
  const setup: Setup = { mode: 'skrull', players: SPECIALISTS_SEATS, rules: [rule] };
  const entrants = Array.from({ length: setup.players }, () => ({ temperament: temperamentOf('') }));
  for (let game = 0; game < games * WARM_UP; game++)
    learner.play(setup, entrants, { ...PACE, holdsPlayer: true });
  for (let game = 0; game < games; game++) learner.play(setup, entrants, PACE);
  return learner.average;
}
