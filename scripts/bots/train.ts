/** `npm run train -- <mode>`: trains `hard` from nothing by self-play, and writes the weights that ship. */
import { writeFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import { storeBrain } from '../../src-main/bots/hard/stored-brain';
import { sumOf } from '../../src-main/bots/policy';
import { wholeNumber } from '../../src-main/cli/flags';
import { generalFileOf } from '../../src-main/weight-files';
import { MODES, type Mode } from '../../src-shared/game';
import type { Schedule } from './pace';
import { type Course, selfPlay } from './self-play';

const SEED = 15;
const CLASSIC: Schedule = {
  rate: 0.0012,
  firstPull: 0.02,
  lastPull: 0.007,
  curiosity: 0,
  variety: 0,
  drift: 0.0003,
  batch: 400,
  gather: 1,
};
const SKRULL: Schedule = {
  rate: 0.0015,
  firstPull: 0.006,
  lastPull: 0.002,
  curiosity: 0.0006,
  variety: 0,
  drift: 0.00006,
  batch: 400,
  gather: 6,
};
const COURSES: Record<Mode, Course> = {
  classic: { learners: 1, stages: [{ games: 140_000, schedule: CLASSIC }] },
  skrull: {
    learners: 2,
    stages: [
      { games: 180_000, schedule: SKRULL },
      // Now that it can play, it goes back to the stacks that it gave up early.
      {
        games: 100_000,
        schedule: { ...SKRULL, firstPull: 0.003, curiosity: 0.0004, variety: 0.008, drift: 0.00015 },
      },
    ],
  },
};
const GAMES_TO_A_REPORT = 5000;

async function train(mode: Mode, flags: { games?: number; seed: number; out?: string }): Promise<void> {
  const { seed, out = generalFileOf(mode) } = flags;
  const stages = COURSES[mode].stages.map((stage) => ({ ...stage, games: flags.games ?? stage.games }));
  const games = sumOf(stages, (stage) => stage.games);
  for await (const { played, brain } of selfPlay(mode, { ...COURSES[mode], stages }, seed)) {
    if (played % GAMES_TO_A_REPORT > 0 && played < games) continue;
    writeFileSync(out, storeBrain(brain));
    console.log(`${played} of ${games} games, after ${Math.round(process.uptime())} s`);
  }
}

await program
  .name('npm run train --')
  .addArgument(new Argument('<mode>').choices(MODES))
  .option('--games <number>', 'how many games each learner plays in each stage', wholeNumber(1, 100_000_000))
  .option('--seed <number>', 'the same seed gives the same weights', wholeNumber(0, 2 ** 32 - 1), SEED)
  .option('--out <file>', 'write the weights here instead')
  .action(train)
  .parseAsync();
