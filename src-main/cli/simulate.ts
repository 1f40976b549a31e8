import { randomInt } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { FEWEST_PLAYERS, MOST_PLAYERS, type RuleId } from '../../src-shared/game';
import { BOT_LEVELS } from '../../src-shared/party';
import { BASELINES } from '../bots/baselines';
import { chooseMove } from '../bots/bot';
import { BOT_CAST } from '../bots/cast';
import type { Policy } from '../bots/policy';
import { type Chance, seededChance } from '../game/chance';
import type { Setup } from '../game/setup';
import { UserError } from '../user-error';
import { type CardTally, emptyCardTally, measureInto } from './simulate-cards';
import { emptyTally, playInto } from './simulate-games';
import { listed, namesIn, type SimulateOptions, setupOf } from './simulate-options';
import { isIdleBeside } from './simulate-pairs';
import { cardReportOf, cardTableOf, pairTableOf, type Run, reportOf, tableOf } from './simulate-report';

interface Job {
  run: Run;
  setup: Setup;
  policies: Policy[];
  games: number;
  chance: Chance;
}

interface Printout {
  json: object;
  text: string;
}

const TEMPERAMENTS = [...new Set(BOT_CAST.map(({ temperament }) => temperament))];
const SEEDS = 2 ** 32;

/** A baseline, a level, or a level with a temperament, such as `hard:sly`. */
export function policyNamed(name: string): Policy {
  const baseline = Object.entries(BASELINES).find(([id]) => id === name);
  if (baseline) return baseline[1];
  const [levelName, ...rest] = name.split(':');
  const level = BOT_LEVELS.find((each) => each === levelName);
  if (!level) {
    const known = listed([...BOT_LEVELS, ...Object.keys(BASELINES)]);
    throw new UserError(`--bots: there is no bot "${name}". The bots are ${known}.`);
  }
  const temperament = rest.join(':');
  if (rest.length && !TEMPERAMENTS.includes(temperament))
    throw new UserError(
      `--bots: there is no temperament "${temperament}". They are ${listed(TEMPERAMENTS)}.`,
    );
  return (view, history, chance, ruleSet) => chooseMove(level, temperament, view, history, chance, ruleSet);
}

/** A terminal gets one line that is redrawn and then wiped; a log gets a line for each tenth. */
async function showProgress(played: number, total: number): Promise<void> {
  const { stderr } = process;
  const steps = stderr.isTTY ? 100 : 10;
  if (Math.floor((played * steps) / total) === Math.floor(((played - 1) * steps) / total)) return;
  const line = `Played ${played} of ${total}`;
  if (!stderr.isTTY) stderr.write(`${line}\n`);
  else stderr.write(played < total ? `\r${line}` : `\r${' '.repeat(line.length)}\r`);
  // Some terminals and pipes are only written to between turns of the event loop.
  await setImmediate();
}

async function compareBots({ run, setup, policies, games, chance }: Job): Promise<Printout> {
  const tally = emptyTally(policies.length);
  while (tally.games < games) {
    playInto(tally, setup, policies, chance);
    await showProgress(tally.games, games);
  }
  const json = reportOf(run, tally);
  return { json, text: tableOf(json) };
}

async function measureCards({ run, setup, policies, games, chance }: Job): Promise<Printout> {
  const cards = [null, ...(setup.deck ?? [])];
  const tallies = new Map<RuleId | null, CardTally>();
  for (const [done, card] of cards.entries()) {
    const tally = emptyCardTally();
    tallies.set(card, tally);
    while (tally.games < games) {
      measureInto(tally, card, setup, policies, chance);
      await showProgress(done * games + tally.games, cards.length * games);
    }
  }
  const json = cardReportOf(run, games, tallies);
  return { json, text: cardTableOf(json) };
}

async function findPairs({ run: { seed }, setup: { deck = [] }, games, chance }: Job): Promise<Printout> {
  const candidates = deck.flatMap((card) =>
    deck.filter((other) => other !== card).map((beside) => ({ card, beside })),
  );
  const pairs = [];
  for (const [done, pair] of candidates.entries()) {
    if (isIdleBeside(pair.card, pair.beside, games, chance)) pairs.push(pair);
    await showProgress(done + 1, candidates.length);
  }
  const json = { seed, games, pairs };
  return { json, text: pairTableOf(json) };
}

export async function runSimulate(options: SimulateOptions): Promise<number> {
  const { mode, games, seed = randomInt(SEEDS) } = options;
  const bots = namesIn(options.bots);
  const policies = bots.map(policyNamed);
  if (bots.length < FEWEST_PLAYERS || bots.length > MOST_PLAYERS)
    throw new UserError(
      `--bots: name ${FEWEST_PLAYERS} to ${MOST_PLAYERS} bots, one a seat, not ${bots.length}.`,
    );
  const setup = setupOf(options, bots.length);
  const { rules: pinned = [], ruleChoice, mostRules, suddenDeath } = setup;

  // The generator takes 32 bits, so a longer seed's high bits are folded in.
  const chance = seededChance(seed ^ Math.imul(Math.floor(seed / SEEDS), 0x9e3779b1));
  const run = { mode, bots, seed, pinned, ruleChoice, mostRules, suddenDeath };
  const study = options.cards ? measureCards : options.pairs ? findPairs : compareBots;
  const { json, text } = await study({ run, setup, policies, games, chance });
  console.log(options.json ? JSON.stringify(json) : text);
  return 0;
}
