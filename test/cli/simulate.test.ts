import { afterEach, expect, test, vi } from 'vitest';
import { BASELINES } from '../../src-main/bots/baselines';
import { runSimulate } from '../../src-main/cli/simulate';
import { defaultSetup, emptyTally, playInto } from '../../src-main/cli/simulate-games';
import { reportOf } from '../../src-main/cli/simulate-report';
import { seededChance } from '../../src-main/game/chance';
import { RULE_CARDS } from '../../src-main/game/deck';
import { UserError } from '../../src-main/user-error';

afterEach(() => vi.restoreAllMocks());

async function simulate(options) {
  const printed = { out: '', err: '' };
  vi.spyOn(console, 'log').mockImplementation((text) => (printed.out += `${text}\n`));
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => (printed.err += text));
  const status = await runSimulate({
    mode: 'skrull',
    bots: 'easy,honest,random',
    games: 20,
    seed: 1,
    ...options,
  });
  return { status, ...printed };
}

const json = async (options) => JSON.parse((await simulate({ ...options, json: true })).out);

test('--json prints only JSON, and progress goes to stderr', async () => {
  const { status, out, err } = await simulate({ json: true });
  const { games, wins, bots } = JSON.parse(out);
  expect({ status, games, bots }).toEqual({ status: 0, games: 20, bots: ['easy', 'honest', 'random'] });
  expect(wins.reduce((sum, won) => sum + won)).toBe(20);
  expect(err).toContain('Played 10 of 20');
});

test('wins follow the order of --bots', async () => {
  const { wins } = await json({ mode: 'classic', bots: 'trapper, trapper, Hard:sly', games: 6 });
  expect(wins).toEqual([0, 0, 6]);
});

test('a seed repeats a run, and a run without one tells its own', async () => {
  const first = await json({ seed: undefined });
  expect(await json({ seed: first.seed })).toEqual(first);
  const { rules } = await json({ seed: 1 });
  expect((await json({ seed: 2 })).rules).not.toEqual(rules);
  expect((await json({ seed: 2 ** 32 + 1 })).rules).not.toEqual(rules);
});

test('seating rotates from game to game', () => {
  const seats = [];
  const watched = (view, history, chance) => {
    seats[tally.games] = view.seat;
    return BASELINES.random(view, history, chance);
  };
  const tally = emptyTally(3);
  const policies = [watched, BASELINES.random, BASELINES.random];
  while (tally.games < 4) playInto(tally, defaultSetup('classic', 3), policies, seededChance(tally.games));
  expect(seats).toEqual([0, 2, 1, 0]);
});

test('pinned cards are in every game, with the deck besides', async () => {
  const { rules, roundsPerGame } = await json({ rules: 'fates-hand' });
  const { gamesInPlay, acted } = rules.find(({ id }) => id === 'fates-hand');
  expect({ gamesInPlay, acted }).toEqual({ gamesInPlay: 20, acted: Math.round(roundsPerGame * 20) });
  expect(rules.length).toBeGreaterThan(10);
});

test('the table gives rates, intervals, rounds and rule cards', async () => {
  const { out } = await simulate({ rules: 'x-ray' });
  expect(out).toMatch(/^Skrull: 20 games, seed 1, \d+\.\d rounds a game/);
  expect(out).toMatch(/^honest +\d+ +[\d.]+% +[\d.]+% to [\d.]+% +\d\.\d\d$/m);
  expect(out).toMatch(/^X-Ray +20 +\d+ +[\d.]+$/m);
  expect((await simulate({ mode: 'classic' })).out).not.toContain('Rule card');
});

test('a format sets the table options, and a flag overrides it', async () => {
  expect(await json({ format: 'quick', mostRules: 0 })).toMatchObject({
    ruleChoice: true,
    mostRules: 0,
    suddenDeath: 5,
  });
  const rounds = async (options) =>
    (await json({ bots: Array(10).fill('honest').join(), games: 3, ...options })).roundsPerGame;
  expect(await rounds({ suddenDeath: 1 })).toBeLessThan(await rounds({}));
});

test('a card that has retired was still in play', async () => {
  const { rules } = await json({
    deck: 'x-ray,underdog',
    mostRules: 1,
    ruleEvery: 1,
    bots: 'random,random,random',
  });
  expect(rules.map(({ gamesInPlay }) => gamesInPlay)).toEqual([20, 20]);
});

test('--cards tells a card that changes everything from one that the bots ignore', async () => {
  const options = { cards: true, deck: 'fates-hand,open-casket', bots: 'random,random,random', games: 5 };
  const {
    cards: [fate, casket],
  } = await json(options);
  expect(casket).toMatchObject({ id: 'open-casket', decisions: 0, results: 0, firstRoundEnds: 0 });
  expect(Math.min(fate.decisions, fate.results)).toBeGreaterThan(0.3);
  expect((await simulate(options)).out).toMatch(/^Open Casket +0\.0% +0\.0% +[\d.]+ +[-+]?[\d.]+ +0\.0%$/m);
});

test('--cards counts the games that end in round 1', async () => {
  const { cards } = await json({
    cards: true,
    deck: 'x-ray',
    suddenDeath: 1,
    bots: 'honest,honest,honest',
    games: 5,
  });
  expect(cards[0].firstRoundEnds).toBeGreaterThan(0);
});

test('--pairs finds exactly the pairs that the cards declare', async () => {
  const declared = RULE_CARDS.flatMap(({ id, idleBeside = [] }) =>
    idleBeside.map((beside) => ({ card: id, beside })),
  );
  expect((await json({ pairs: true, deck: 'all', games: 150 })).pairs).toEqual(declared);
}, 120_000);

test('intervals are Wilson’s', () => {
  const { intervals } = reportOf({}, { ...emptyTally(3), games: 100, wins: [50, 50, 0] });
  const rounded = intervals.map((interval) => interval.map((end) => end.toFixed(3)));
  expect([rounded[0], rounded[2]]).toEqual([
    ['0.404', '0.596'],
    ['0.000', '0.037'],
  ]);
});

test.each([
  [{ bots: 'hard,hard,expert' }, 'there is no bot "expert"'],
  [{ bots: 'hard,,hard' }, 'there is no bot ""'],
  [{ bots: 'hard,hard,constructor' }, 'there is no bot "constructor"'],
  [{ bots: 'hard,hard,hard:grumpy' }, 'there is no temperament "grumpy"'],
  [{ bots: 'hard,hard' }, 'name 3 to 10 bots, one a seat, not 2'],
  [{ bots: Array(11).fill('easy').join() }, 'not 11'],
  [{ format: 'fast' }, 'there is no format "fast". They are book, choice and quick'],
  [{ deck: 'xray' }, '--deck: there is no rule card'],
  [{ ruleEvery: 3 }, 'give 1, 2 or 4, not 3'],
  [{ cards: true, pairs: true }, 'not both'],
  [{ cards: true, rules: 'x-ray' }, 'name the cards to study in --deck'],
  [{ mode: 'classic', cards: true }, '--cards: Classic Skull has no rule cards'],
  [{ rules: 'x-ray,xray' }, 'there is no rule card "xray"'],
  [{ mode: 'classic', rules: 'x-ray' }, 'Classic Skull has no rule cards'],
])('%j is refused in one line', async (options, cause) => {
  const error = await simulate(options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(cause);
  expect(error.message).not.toContain('\n');
});
