/** `npm run specialise`: trains a specialist for each rule card, and writes them beside the weights that ship. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import { shippedBrain } from '../../src-main/bots/hard/hard';
import { specialityOf } from '../../src-main/bots/hard/specialists';
import { wholeNumber } from '../../src-main/cli/flags';
import { BUILT_IN } from '../../src-main/game/deck';
import { defaultDeck } from '../../src-main/game/rule-set';
import { fileNameOf, SPECIALISTS_FOLDER } from '../../src-main/weight-files';
import type { RuleId } from '../../src-shared/game';
import { FINGERPRINT_FILE, fingerprintOf, pinnedAlone, trainSpecialist } from './specialist';
import { storeSpecialist } from './stored-specialist';

const SEED = 15;
const GAMES = 22_000;

/** Sparring takes time and room, so only the specialists that were easiest to study have had any. */
const BOUTS: Partial<Record<RuleId, number>> = {
  'body-count': 1,
  'early-bird': 1,
  'good-gone-bad': 3,
  'grudge-match': 4,
  'guardian-angel': 1,
  'heavy-crown': 1,
  'high-stakes': 1,
  'mystery-mode': 2,
  'no-take-backs': 5,
  'short-fuse': 1,
  'social-butterfly': 1,
  'tall-order': 2,
  'trust-fall': 3,
};

interface Flags {
  games: number;
  bouts?: number;
  seed: number;
}

/** The other cards' specialists stay, unless they were trained from another general brain. */
function clearStale(fingerprint: string): void {
  if (readFileSync(FINGERPRINT_FILE, 'utf8').trim() === fingerprint) return;
  for (const name of readdirSync(SPECIALISTS_FOLDER)) rmSync(new URL(name, SPECIALISTS_FOLDER));
  writeFileSync(FINGERPRINT_FILE, `${fingerprint}\n`);
}

function specialise(cards: RuleId[], { games, bouts, seed }: Flags): void {
  const general = shippedBrain('skrull');
  clearStale(fingerprintOf(general));
  for (const card of cards) {
    const setup = pinnedAlone(card);
    const specialist = trainSpecialist(general, setup, { games, bouts: bouts ?? BOUTS[card] ?? 0, seed });
    const stored = storeSpecialist(specialist, general, setup);
    writeFileSync(new URL(fileNameOf(specialityOf([card], BUILT_IN)), SPECIALISTS_FOLDER), stored);
    console.log(`${card}: ${stored.length} bytes, after ${Math.round(process.uptime())} s`);
  }
}

program
  .name('npm run specialise --')
  .addArgument(
    new Argument('[cards...]')
      .choices(BUILT_IN.cards.map(({ id }) => id))
      .default(defaultDeck(BUILT_IN), 'the default deck'),
  )
  .option('--games <number>', 'games in each stage', wholeNumber(1, 100_000_000), GAMES)
  .option('--bouts <number>', 'bouts of sparring, if not as many as ship', wholeNumber(0, 100))
  .option('--seed <number>', 'the same seed gives the same weights', wholeNumber(0, 2 ** 32 - 1), SEED)
  .action(specialise)
  .parse();
