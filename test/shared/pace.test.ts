import { expect, test } from 'vitest';
import { CARDS } from '../../src-shared/game';
import { beatDuration, durationOf, isRoutine } from '../../src-shared/pace';
import { ALL_RULES, playGame, stepsOf } from '../stage/games';

const ROUTINE = ['played', 'waited', 'bid', 'passed', 'sealed'];
const STAGED = ['rule', 'rolled', 'unsealed', 'challenge', 'flipped', 'scored', 'lost', 'out', 'won'];

test('playing and bidding hold nobody up, and a reveal waits for the TV', () => {
  expect([...ROUTINE, ...STAGED].filter(isRoutine)).toEqual(ROUTINE);
});

test.each(STAGED)('%s is shorter at each faster speed, and takes no time at instant', (type) => {
  expect(durationOf(type, 'relaxed')).toBeGreaterThan(durationOf(type, 'normal'));
  expect(durationOf(type, 'normal')).toBeGreaterThan(durationOf(type, 'fast'));
  expect(durationOf(type, 'fast')).toBeGreaterThan(0);
  expect(durationOf(type, 'instant')).toBe(0);
});

test.each(ROUTINE)('%s is never slowed down', (type) => {
  expect(durationOf(type, 'relaxed')).toBe(durationOf(type, 'normal'));
  expect(durationOf(type, 'instant')).toBe(0);
});

const timed = (beats) =>
  stepsOf(beats).map(({ before, beat: { event } }) => ({
    event,
    ms: beatDuration(event, before.after.table, 'normal'),
    even: durationOf(event.type, 'normal'),
  }));
const total = (steps, kind) => steps.reduce((sum, step) => sum + step[kind], 0);
const sixPlayers = (seed) => timed(playGame({ players: 6, deck: ALL_RULES }, seed));

test('a six-player game spends a quarter less on animation than at an even pace', () => {
  const steps = [1, 2, 3, 4, 5].flatMap(sixPlayers);
  expect(total(steps, 'ms') / total(steps, 'even')).toBeLessThanOrEqual(0.75);
  expect(total(sixPlayers(1), 'ms') / total(sixPlayers(1), 'even')).toBeLessThanOrEqual(0.75);
});

test.each([1, 2, 3, 4, 5])('the flip that decides game %i is its longest moment', (seed) => {
  const steps = sixPlayers(seed);
  const flips = steps.filter(({ event }) => event.type === 'flipped');
  expect(flips.at(-1).ms).toBe(Math.max(...steps.map(({ ms }) => ms)));
  const brisk = flips.filter(({ event }) => event.stack === event.seat && !event.atStake);
  expect(Math.max(...brisk.map(({ ms }) => ms))).toBeLessThan(1000);
});

test('a flip takes as long whatever its card', () => {
  const flips = stepsOf(playGame({ players: 6, rules: ALL_RULES }, 1)).filter(
    ({ beat }) => beat.event.type === 'flipped',
  );
  for (const { before, beat } of flips) {
    const times = CARDS.flatMap((card) =>
      ['rose', 'skull', 'nothing'].map((counts) =>
        beatDuration({ ...beat.event, card, counts }, before.after.table, 'normal'),
      ),
    );
    expect(new Set(times).size).toBe(1);
  }
});
