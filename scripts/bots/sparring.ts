/**
 * Self-play seldom reaches the positions that a studious rival steers for, and leaves holes there. A sparring
 * partner is such a rival: it finds the holes, and goes on looking while the specialist learns to close them.
 */
import { temperamentOf } from '../../src-main/bots/cast';
import { type Brain, brainPolicy, copyOfBrain } from '../../src-main/bots/hard/brain';
import { drawInEarnest } from '../../src-main/bots/hard/hard';
import type { Chance } from '../../src-main/game/chance';
import type { Setup } from '../../src-main/game/setup';
import { studyRivals } from './best-response';
import { Learner } from './learner';
import { playLessons } from './lesson';
import { type Pace, paceAt, type Schedule, WARM_UP } from './pace';

const SCHEDULE: Schedule = {
  rate: 0.0007,
  firstPull: 0.004,
  lastPull: 0.004,
  curiosity: 0.0005,
  variety: 0,
  daring: 0.04,
  tether: 0.02,
  drift: 0.0005,
  batch: 400,
  gather: 2,
};

/** The partner learns faster, to keep up. */
const PARTNERS_PACE: Pace = {
  rate: 0.0015,
  pull: 0.004,
  curiosity: 0.0003,
  variety: 0,
  drift: 0.01,
  batch: 300,
  gather: 1,
};

const NEUTRAL = temperamentOf('');

/** A new partner studies the specialist for `games`, and then they play as many more. Each seat plays for itself. */
export function spar(specialist: Brain, setup: Setup, games: number, chance: Chance): Brain {
  const forRivals = <Item>(item: Item): Item[] => Array.from({ length: setup.players - 1 }, () => item);
  const asShipped = brainPolicy({ ...specialist, watchesHabits: true }, NEUTRAL, drawInEarnest);
  const partner = studyRivals(copyOfBrain(specialist), [setup], forRivals(asShipped), games, chance);
  const learner = new Learner(setup.mode, copyOfBrain(specialist), chance, true);

  function playGame(pace: Pace): void {
    const own = learner.newLesson([1, ...forRivals(0)], pace);
    const partners = partner.newLesson([0, ...forRivals(1)], PARTNERS_PACE);
    const policies = [partners.policyWith(NEUTRAL), ...forRivals(own.policyWith(NEUTRAL))];
    playLessons(setup, policies, [own, partners], chance);
  }

  for (let game = 0; game < games * WARM_UP; game++) playGame({ ...paceAt(SCHEDULE, 0), holdsPlayer: true });
  for (let game = 0; game < games; game++) playGame(paceAt(SCHEDULE, game / games));
  return learner.average;
}
