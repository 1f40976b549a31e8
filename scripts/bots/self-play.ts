/** Self-play on several cores: learners play different games side by side, and pool their weights. */
import { type ChildProcess, fork } from 'node:child_process';
import type { Brain } from '../../src-main/bots/hard/brain';
import { sumOf } from '../../src-main/bots/policy';
import type { Mode } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import type { Schedule } from './pace';
import type { Learnt, Stint } from './stints';

interface Stage {
  /** For each learner. */
  games: number;
  schedule: Schedule;
}

export interface Course {
  /** Part of the recipe: another number gives other weights, on any machine. */
  learners: number;
  stages: readonly Stage[];
}

/** Games between poolings. Weights that part for much longer cannot be averaged. */
const STINT = 250;

function startLearner(): ChildProcess {
  // A learner makes short-lived garbage fast, and a large nursery collects it more cheaply.
  const execArgv = ['--import', 'tsx', '--min-semi-space-size=64', '--max-semi-space-size=64'];
  return fork(new URL('./stints.ts', import.meta.url), { execArgv, serialization: 'advanced' });
}

function ask(learner: ChildProcess, stint: Stint): Promise<Learnt> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error('A learner stopped.'));
    learner.once('exit', fail).once('message', (learnt: Learnt) => {
      learner.off('exit', fail);
      resolve(learnt);
    });
    learner.send(stint);
  });
}

const pooled = (all: readonly Learnt[]): Float32Array[] =>
  itemAt(all, 0).weights.map((layer, depth) =>
    layer.map((_, at) => sumOf(all, ({ weights }) => itemAt(weights, depth)[at] as number) / all.length),
  );

/** Yields the brain as it stands after each stint. */
export async function* selfPlay(
  mode: Mode,
  { learners: count, stages }: Course,
  seed: number,
): AsyncGenerator<{ played: number; brain: Brain }> {
  const learners = Array.from({ length: count }, startLearner);
  const playAll = (stint: Omit<Stint, 'mode' | 'seed'>): Promise<Learnt[]> =>
    Promise.all(learners.map((learner, index) => ask(learner, { mode, seed: seed + index, ...stint })));
  try {
    // Only weights that began alike can be pooled, so all take the first learner's.
    let { weights } = itemAt(await playAll({ ...itemAt(stages, 0), played: 0, until: 0, weights: null }), 0);
    let earlier = 0;
    for (const stage of stages) {
      for (let played = 0; played < stage.games; played += STINT) {
        const until = Math.min(stage.games, played + STINT);
        const all = await playAll({ ...stage, played, until, weights });
        weights = pooled(all);
        yield { played: earlier + until, brain: itemAt(all, 0).average };
      }
      earlier += stage.games;
    }
  } finally {
    for (const learner of learners) learner.kill();
  }
}
