/** `npm run measure-bots`: prints the tables of matches and tells in docs/contributing/bots.md. */
import { Argument, program } from 'commander';
import { wholeNumber } from '../../src-main/cli/flags';
import { defaultSetup } from '../../src-main/cli/simulate-games';
import { ruleSetWith } from '../../src-main/game/deck';
import type { Setup } from '../../src-main/game/setup';
import type { Mode } from '../../src-shared/game';
import { HOUSE_EFFECT_IDS, HOUSE_EFFECTS, type HouseCard } from '../../src-shared/house-cards';
import { FORMATS } from '../../src-shared/party';
import { botNamed, playMatch, shareOf } from './match';
import { countTell, TELLS } from './tells';

interface Flags {
  games: number;
  seed: number;
}

/** One for each effect that the card editor offers. */
const HOUSE_CARDS = HOUSE_EFFECT_IDS.map(
  (effect): HouseCard => ({
    id: `house-${effect}`,
    name: effect,
    text: effect,
    picture: 'house',
    effects: [{ effect, amount: HOUSE_EFFECTS[effect].range?.usual }],
  }),
);

const TABLES = {
  'By the book': {},
  Quick: { ...FORMATS.find(({ id }) => id === 'quick')?.settings },
  'House cards': { deck: HOUSE_CARDS.map(({ id }) => id) },
} satisfies Record<string, Partial<Setup>>;

const MATCHES: [one: string, others: string, seats: number, table?: keyof typeof TABLES][] = [
  ['hard', 'released', 4],
  ['hard', 'normal', 3],
  ['hard', 'normal', 4],
  ['hard', 'normal', 4, 'House cards'],
  ['hard', 'normal', 6, 'Quick'],
  ['hard', 'normal', 10, 'Quick'],
  ['hard', 'honest', 4],
  ['hard', 'trapper', 4],
  ['hard', 'random', 4],
  ['hard', 'hard', 4],
  ['normal', 'normal', 6],
  ['normal', 'normal', 6, 'Quick'],
  ['normal', 'easy', 4],
  ['honest', 'easy', 4],
  ['easy', 'random', 4],
];

const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function printHead(...titles: string[]): void {
  printRow(...titles);
  console.log(`${'|---'.repeat(titles.length)}|`);
}

function printMatches({ games, seed }: Flags): void {
  printHead('One', 'Among', 'Seats', 'Table', 'Classic', 'Rounds', 'Skrull', 'Rounds');
  for (const [one, others, seats, table = 'By the book'] of MATCHES) {
    const policies = [botNamed(one), ...Array.from({ length: seats - 1 }, () => botNamed(others))];
    const isHouse = table === 'House cards';
    const figures = (mode: Mode): string[] => {
      if (isHouse && mode === 'classic') return ['', ''];
      const setup = { ...defaultSetup(mode, seats), ...TABLES[table] };
      const { share, rounds } = playMatch(
        setup,
        policies,
        games,
        seed,
        ruleSetWith(isHouse ? HOUSE_CARDS : []),
      );
      return [share, rounds];
    };
    printRow(`\`${one}\``, `\`${others}\``, seats, table, ...figures('classic'), ...figures('skrull'));
  }
}

function printTells({ games, seed }: Flags): void {
  const bots = ['released', 'hard'];
  printHead('In the first round', ...bots.map((bot) => `\`${bot}\``));
  for (const tell of TELLS)
    printRow(tell.name, ...bots.map((bot) => shareOf(...countTell(tell, botNamed(bot), games, seed))));
}

program
  .name('npm run measure-bots --')
  .addArgument(new Argument('[table]').choices(['matches', 'tells']).default('matches'))
  .option('--games <number>', 'games for each figure', wholeNumber(1, 100_000_000), 1000)
  .option('--seed <number>', 'repeat a run', wholeNumber(0, 2 ** 32 - 1), 90_210)
  .action((table: string, flags: Flags) => (table === 'tells' ? printTells : printMatches)(flags))
  .parse();
