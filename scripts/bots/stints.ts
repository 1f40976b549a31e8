/** One learner of a self-play run, in a process of its own. It plays a stint of games for each message. */
import type { Brain } from '../../src-main/bots/hard/brain';
import { seededChance } from '../../src-main/game/chance';
import type { Mode } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import { Learner, newBrain } from './learner';
import { paceAt, type Schedule } from './pace';
import { drawTable } from './tables';

export interface Stint {
  mode: Mode;
  seed: number;
  schedule: Schedule;
  /** It plays the games after `played`, up to `until`, of `games` in all. */
  played: number;
  until: number;
  games: number;
  /** What it goes on from. With none, it starts from its own random weights. */
  weights: Float32Array[] | null;
}

export interface Learnt {
  weights: Float32Array[];
  average: Brain;
}

process.once('message', (first: Stint) => {
  const chance = seededChance(first.seed);
  const learner = new Learner(first.mode, newBrain(first.mode, chance), chance, true);

  function play({ mode, schedule, played, until, games, weights }: Stint): void {
    for (const [at, layer] of weights?.entries() ?? []) itemAt(learner.weights, at).set(layer);
    for (let game = played + 1; game <= until; game++) {
      const { setup, entrants } = drawTable(mode, chance);
      learner.play(setup, entrants, paceAt(schedule, game / games));
    }
    process.send?.({ weights: learner.weights, average: learner.average } satisfies Learnt);
  }

  process.on('message', play);
  play(first);
});
