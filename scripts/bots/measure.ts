/** `npm run measure-bots`: plays the matches of docs/bots.md, and prints them as its table. */
import { program } from 'commander';
import { wholeNumber } from '../../src-main/cli/flags';
import { defaultSetup } from '../../src-main/cli/simulate-games';
import { MODES } from '../../src-shared/game';
import { botNamed, playMatch } from './match';

/** One bot, its rivals, the seats, and the round of sudden death. */
const MATCHES: [string, string, number, number?][] = [
  ['hard', 'released', 4],
  ['hard', 'normal', 4],
  ['hard', 'normal', 3],
  ['hard', 'normal', 6, 5],
  ['hard', 'normal', 10, 5],
  ['hard', 'honest', 4],
  ['hard', 'trapper', 4],
  ['hard', 'random', 4],
  ['normal', 'normal', 6],
  ['normal', 'easy', 4],
  ['honest', 'easy', 4],
  ['easy', 'random', 4],
];

function measure({ games, seed }: { games: number; seed: number }): void {
  console.log('| One | Among | Seats | Classic | Rounds | Skrull | Rounds |\n|---|---|---|---|---|---|---|');
  for (const [one, others, seats, suddenDeath = 0] of MATCHES) {
    const policies = [botNamed(one), ...Array.from({ length: seats - 1 }, () => botNamed(others))];
    const figures = MODES.toReversed().flatMap((mode) => {
      const { share, rounds } = playMatch(
        { ...defaultSetup(mode, seats), suddenDeath },
        policies,
        games,
        seed,
      );
      return [share, rounds];
    });
    const table = suddenDeath ? `${seats}, sudden death` : seats;
    console.log(`| ${[`\`${one}\``, `\`${others}\``, table, ...figures].join(' | ')} |`);
  }
}

program
  .name('npm run measure-bots --')
  .option('--games <number>', 'games for each figure', wholeNumber(1, 100_000_000), 1000)
  .option('--seed <number>', 'repeat a run', wholeNumber(0, 2 ** 32 - 1), 90_210)
  .action(measure)
  .parse();
