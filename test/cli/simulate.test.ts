import { afterEach, expect, test, vi } from 'vitest';
import { BASELINES } from '../../src-main/bots/baselines';
import { runSimulate } from '../../src-main/cli/simulate';
import { defaultSetup, emptyTally, playInto } from '../../src-main/cli/simulate-games';
import { reportOf } from '../../src-main/cli/simulate-report';
import { seededChance } from '../../src-main/game/chance';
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
  [{ rules: 'x-ray,xray' }, 'there is no rule card "xray"'],
  [{ mode: 'classic', rules: 'x-ray' }, 'Classic Skull has no rule cards'],
])('%j is refused in one line', async (options, cause) => {
  const error = await simulate(options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(cause);
  expect(error.message).not.toContain('\n');
});
