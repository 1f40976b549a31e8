/** `hard` draws its moves, so these ask for what it mostly does. */
import { expect, test } from 'vitest';
import { botNamed } from '../../scripts/bots/match';
import { countTell, TELLS } from '../../scripts/bots/tells';
import * as card from '../../src-main/game/rule-cards/registry';
import { game } from '../support/game';
import { isBid, rateOf } from './positions';

const classic = (options = {}) => game({ mode: 'classic', players: 4, ...options });
const bidRate = (told) => rateOf('hard', told, isBid, 150);

test('it never passes up a raise that is sure to win the game', () => {
  const told = game({ points: { 1: 1 } }).lay(['rose', 'rose'], ['rose', 'rose', 'rose'], 'skull');
  expect(bidRate(told.bid(0, 2))).toBe(1);
});

test('it opens over its own Skull sometimes, and not always', () => {
  const rate = bidRate(classic().lay('skull', 'rose', 'rose', 'rose'));
  expect(rate).toBeGreaterThan(0.1);
  expect(rate).toBeLessThan(0.9);
});

test('it blocks a player on match point, even at the cost of a card', () => {
  const lastToAnswer = (points) =>
    classic({ points }).lay('rose', 'rose', 'rose', 'skull').bid(0, 1).pass(1, 2);
  expect(bidRate(lastToAnswer({ 0: 1 }))).toBeGreaterThan(0.8);
  expect(bidRate(lastToAnswer({}))).toBeLessThan(0.5);
});

test('it lets a player on match point walk into its Skull', () => {
  const told = game({ mode: 'classic', points: { 0: 1 } })
    .lay('rose', 'rose', 'rose')
    .play(0, 'rose');
  expect(bidRate(told.play(1, 'rose').play(2, 'skull').bid(0, 5).pass(1))).toBe(0);
});

test('it flips the stack of a player who raised before those of players who passed', () => {
  const opened = classic().lay('rose', 'rose', 'rose', 'rose').bid(0, 1);
  const told = opened.pass(1).bid(2, 2).pass(3).bid(0, 3).pass(2).flip(0);
  expect(rateOf('hard', told, ({ stack }) => stack === 2)).toBeGreaterThan(0.6);
});

test('it seldom rolls for a bid over its own Skull', () => {
  expect(bidRate(game({ rules: [card.spinToWin] }).lay('skull', 'rose', 'rose'))).toBeLessThan(0.2);
});

test('it bids for every card when no Skull has been counted', () => {
  const told = game({ rules: [card.bodyCount], points: { 1: 1 } });
  expect(bidRate(told.lay('rose', 'rose', 'rose').bid(0, 2))).toBeGreaterThan(0.8);
});

test.each(TELLS.filter(({ setup }) => setup.mode === 'skrull'))('it defends itself: $name', (tell) => {
  const [scored, tries] = countTell(tell, botNamed('hard'), 60, 1);
  expect(scored / tries).toBeLessThan(0.3);
});
