/** `npm run train -- <mode>`: trains `hard` from nothing by self-play, and writes the weights that ship. */
import { writeFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import { storeBrain } from '../../src-main/bots/hard/stored-brain';
import { wholeNumber } from '../../src-main/cli/flags';
import { seededChance } from '../../src-main/game/chance';
import { MODES, type Mode } from '../../src-shared/game';
import { Learner, newBrain, paceAt, type Schedule } from './learner';
import { drawTable } from './tables';

const SEED = 15;
const GAMES: Record<Mode, number> = { classic: 140_000, skrull: 100_000 };
const SCHEDULE: Schedule = { rate: 0.0012, firstPull: 0.02, lastPull: 0.007, drift: 0.0003, batch: 400 };
const REPORTS = 20;

function train(mode: Mode, flags: { games?: number; seed: number; out?: string }): void {
  const { games = GAMES[mode], seed, out = `src-main/bots/hard/weights/${mode}.json` } = flags;
  const chance = seededChance(seed);
  const learner = new Learner(mode, newBrain(mode, chance), chance, true);
  for (let game = 1; game <= games; game++) {
    const { setup, entrants } = drawTable(mode, chance);
    learner.play(setup, entrants, paceAt(SCHEDULE, game / games));
    if (game % Math.ceil(games / REPORTS) > 0 && game < games) continue;
    writeFileSync(out, `${JSON.stringify(storeBrain(learner.average), null, 2)}\n`);
    console.log(
      `${game} of ${games} games, ${Math.round(process.cpuUsage().user / 1e6)} s of processor time`,
    );
  }
}

program
  .name('npm run train --')
  .addArgument(new Argument('<mode>').choices(MODES))
  .option('--games <number>', 'how many games to learn from', wholeNumber(1, 100_000_000))
  .option('--seed <number>', 'the same seed gives the same weights', wholeNumber(0, 2 ** 32 - 1), SEED)
  .option('--out <file>', 'write the weights here instead')
  .action(train)
  .parse();
