import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { botNamed } from '../../scripts/bots/match';
import { ORIGINAL_EIGHT } from '../../scripts/bots/tables';
import { playGame } from '../../src-main/cli/simulate-games';
import { seededChance } from '../../src-main/game/chance';

const OTHERS = ['x-ray', 'body-count', 'earthquake', 'heavy-crown', 'late-bloomer', 'sealed-bids'];

// The digests were taken from release 0.1.0. This bot shares the flip calculator, which must not move it.
test.each([
  ['Classic', { mode: 'classic' }, 'a99b73e848d2dc88'],
  ['Skrull with no card', { mode: 'skrull' }, '44b9f7ca16027255'],
  [
    'Skrull with the original eight',
    { mode: 'skrull', rules: ORIGINAL_EIGHT.toSorted() },
    '6bd237f6b4d48b55',
  ],
  ['Skrull with six other cards', { mode: 'skrull', rules: OTHERS }, '30163b1f78197a9c'],
])('it makes the moves that the release made, in %s', (_, setup, digest) => {
  const moves = [];
  const bot = botNamed('released');
  const noted = (...asked) => moves[moves.push(bot(...asked)) - 1];
  const chance = seededChance(15);
  for (let games = 0; games < 3; games++) playGame({ ...setup, players: 4 }, Array(4).fill(noted), chance);
  expect(createHash('sha256').update(JSON.stringify(moves)).digest('hex').slice(0, 16)).toBe(digest);
});
