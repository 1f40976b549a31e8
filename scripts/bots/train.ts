/** `npm run train -- <mode>`: trains `hard` from nothing, and writes the weights that ship. */
import { readFileSync, writeFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import { loadBrain, storeBrain } from '../../src-main/bots/hard/stored-brain';
import { wholeNumber } from '../../src-main/cli/flags';
import { seededChance } from '../../src-main/game/chance';
import { MODES, type Mode } from '../../src-shared/game';
import { Learner, newBrain, paceAt, type Schedule } from './learner';
import { sparring } from './sparring';
import { drawTable } from './tables';

interface Flags {
  games: number | undefined;
  spar: number | undefined;
  seed: number;
  out: string | undefined;
}

const SEED = 15;
const GAMES: Record<Mode, number> = { classic: 140_000, skrull: 100_000 };
const SPARRING_GAMES: Record<Mode, number> = { classic: 0, skrull: 400_000 };
const SCHEDULE: Schedule = { rate: 0.0012, firstPull: 0.02, lastPull: 0.007, drift: 0.0003, batch: 400 };
const SAVE_EVERY = 10_000;

function train(mode: Mode, flags: Flags): void {
  const { games = GAMES[mode], spar = SPARRING_GAMES[mode], seed } = flags;
  const { out = `src-main/bots/hard/weights/${mode}.json` } = flags;

  function runStage(name: string, length: number, learner: Learner, play: (game: number) => void): void {
    for (let game = 1; game <= length; game++) {
      play(game);
      if (game % SAVE_EVERY > 0 && game < length) continue;
      writeFileSync(out, `${JSON.stringify(storeBrain(learner.average), null, 2)}\n`);
      const seconds = Math.round(process.cpuUsage().user / 1e6);
      console.log(`${name}: ${game} of ${length} games, ${seconds} s of processor time`);
    }
  }

  const chance = seededChance(seed);
  const alone = new Learner(mode, newBrain(mode, chance), chance, true);
  runStage('Self-play', games, alone, (game) => {
    const { setup, entrants } = drawTable(mode, chance);
    alone.play(setup, entrants, paceAt(SCHEDULE, game / games));
  });
  // It goes on from the file, and with chance of its own, so it is the same when run by itself.
  const { learner, play } = sparring(
    mode,
    loadBrain(JSON.parse(readFileSync(out, 'utf8'))),
    seededChance(seed),
  );
  runStage('Sparring', spar, learner, play);
}

program
  .name('npm run train --')
  .addArgument(new Argument('<mode>').choices(MODES))
  .option(
    '--games <number>',
    'games of self-play; with 0, go on from the weights in the file',
    wholeNumber(0, 100_000_000),
  )
  .option('--spar <number>', 'games of sparring after that', wholeNumber(0, 100_000_000))
  .option('--seed <number>', 'the same seed gives the same weights', wholeNumber(0, 2 ** 32 - 1), SEED)
  .option('--out <file>', 'write the weights here instead')
  .action(train)
  .parse();
