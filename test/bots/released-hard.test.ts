import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { botNamed } from '../../scripts/bots/match';
import { readTable } from '../../scripts/bots/released-hard/reading';
import { playGame } from '../../src-main/cli/simulate-games';
import { seededChance } from '../../src-main/game/chance';
import * as card from '../../src-main/game/rule-cards/registry';
import { game } from '../support/game';
import { historyOf } from './positions';

const EIGHT = [
  'bottoms-up',
  'card-inflation',
  'go-green',
  'golden-gun',
  'good-gone-bad',
  'market-surplus',
  'mystery-mode',
  'spin-to-win',
];
const OTHERS = ['x-ray', 'body-count', 'earthquake', 'heavy-crown', 'late-bloomer', 'sealed-bids'];

// The digests were taken from release 0.1.0. This bot shares the flip calculator, which must not move it.
test.each([
  ['Classic', { mode: 'classic' }, 'a99b73e848d2dc88'],
  ['Skrull with no card', { mode: 'skrull' }, '44b9f7ca16027255'],
  ['Skrull with the original eight', { mode: 'skrull', rules: EIGHT }, '6bd237f6b4d48b55'],
  ['Skrull with six other cards', { mode: 'skrull', rules: OTHERS }, '30163b1f78197a9c'],
])('it makes the moves that the release made, in %s', (_, setup, digest) => {
  const moves = [];
  const bot = botNamed('released');
  const noted = (...asked) => moves[moves.push(bot(...asked)) - 1];
  const chance = seededChance(15);
  for (let games = 0; games < 3; games++) playGame({ ...setup, players: 4 }, Array(4).fill(noted), chance);
  expect(createHash('sha256').update(JSON.stringify(moves)).digest('hex').slice(0, 16)).toBe(digest);
});

/** As the last seat sees it. */
function chanceThat(told, seat, fits) {
  const { guesses } = readTable(told.view(told.cards.length - 1), historyOf(told))[seat];
  return guesses.filter(fits).reduce((sum, { weight }) => sum + weight, 0);
}
const ownsSkull = ({ owned }) => owned.skull > 0;
const hasSkullDown = ({ cards }) => cards.includes('skull');

const blindLoss = (options) => game(options).lay('rose', 'skull', 'rose').challenge(2).flip(0, 1).take(1);

test('a card taken blind is any of those owned', () => {
  expect(chanceThat(blindLoss(), 0, ownsSkull)).toBeCloseTo(4 / 5);
});

test('a card given up by choice is seldom the Skull', () => {
  expect(chanceThat(game().starterLoses('skull'), 0, ownsSkull)).toBeGreaterThan(0.85);
});

test('a shown loss is certain', () => {
  expect(chanceThat(game({ rules: [card.openCasket] }).starterLoses('skull'), 0, ownsSkull)).toBe(0);
});

test('a Skull that turns up later was not the card lost', () => {
  const told = game()
    .starterLoses('rose')
    .lay('skull', 'rose', 'rose')
    .bid(0, 2)
    .bid(1, 3)
    .flip(1, 0)
    .take(0);
  expect(chanceThat(told, 0, ownsSkull)).toBeCloseTo(1);
});

test('a card that comes back is one of those lost', () => {
  const told = game({ rules: [card.openCasket, card.goGreen] })
    .starterLoses('dud')
    .starterLoses('skull');
  expect(told.cards[0]).toBe(4);
  expect(chanceThat(told, 0, ownsSkull)).toBeCloseTo(1 / 2);
});

test('a bid makes a stack look safer, and a pass less so', () => {
  const told = game({ mode: 'classic', players: 4 }).lay('rose', 'rose', 'rose', 'rose').bid(0, 1);
  const before = chanceThat(told, 1, hasSkullDown);
  expect(chanceThat(told.bid(1, 2), 1, hasSkullDown)).toBeLessThan(before - 0.1);
  expect(chanceThat(told.pass(1), 1, hasSkullDown)).toBeGreaterThan(before + 0.1);
});

test('a shuffle forgets the order', () => {
  const told = game({ rules: [card.earthquake] })
    .lay('rose', ['rose', 'skull'], 'rose')
    .challenge(2);
  const skullAt = (index) => chanceThat(told, 1, ({ cards }) => cards[index] === 'skull');
  expect(skullAt(0)).toBeGreaterThan(0.2);
  expect(skullAt(0)).toBeCloseTo(skullAt(1));
});
