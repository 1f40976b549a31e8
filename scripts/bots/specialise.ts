/** `npm run specialise`: trains a specialist for each rule card, and writes them beside the weights that ship. */
import { readFileSync, writeFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import { shippedBrain } from '../../src-main/bots/hard/hard';
import { specialityOf, storeSpecialist } from '../../src-main/bots/hard/specialists';
import { wholeNumber } from '../../src-main/cli/flags';
import { BUILT_IN } from '../../src-main/game/deck';
import { defaultDeck } from '../../src-main/game/rule-set';
import type { RuleId } from '../../src-shared/game';
import { fingerprintOf, trainSpecialist } from './specialist';

interface Stored {
  general: string;
  differences: Record<string, string>;
}

const FILE = 'src-main/bots/hard/weights/specialists.json';
const SEED = 15;
const GAMES = 16_000;

/** The other cards' specialists stay, unless they were trained from another general brain. */
function write(general: string, speciality: string, difference: string): void {
  const before: Stored = JSON.parse(readFileSync(FILE, 'utf8'));
  const all = { ...(before.general === general && before.differences), [speciality]: difference };
  const differences = Object.fromEntries(Object.entries(all).sort(([a], [b]) => (a < b ? -1 : 1)));
  writeFileSync(FILE, `${JSON.stringify({ general, differences } satisfies Stored, null, 2)}\n`);
}

function specialise(cards: RuleId[], { games, seed }: { games: number; seed: number }): void {
  const general = shippedBrain('skrull');
  for (const card of cards) {
    const difference = storeSpecialist(trainSpecialist(general, card, games, seed), general);
    write(fingerprintOf(general), specialityOf([card], BUILT_IN), difference);
    console.log(`${card}: ${difference.length} bytes, after ${Math.round(process.uptime())} s`);
  }
}

program
  .name('npm run specialise --')
  .addArgument(
    new Argument('[cards...]')
      .choices(BUILT_IN.cards.map(({ id }) => id))
      .default(defaultDeck(BUILT_IN), 'the default deck'),
  )
  .option('--games <number>', 'games for each card', wholeNumber(1, 100_000_000), GAMES)
  .option('--seed <number>', 'the same seed gives the same weights', wholeNumber(0, 2 ** 32 - 1), SEED)
  .action(specialise)
  .parse();
