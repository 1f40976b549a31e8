import { expect, test } from 'vitest';
import { earlyBird, underdog } from '../../../src-main/game/rule-cards/registry';
import { game } from '../../support/game';

const pair = ['rose', 'rose'];
const laid = (options) => game({ rules: [earlyBird], ...options }).lay('rose', pair, pair);

test('the opener needs one Rose fewer, even after raising again', () => {
  expect(laid().challenge(2).flip(0).points).toEqual([1, 0, 0]);
  expect(laid().bid(0, 2).bid(1, 3).pass(2).bid(0, 5).last('challenge')).toMatchObject({
    needed: 4,
    by: ['early-bird'],
  });
});

test('whoever outbids them needs the whole bid', () => {
  expect(laid().bid(0, 2).bid(1, 5).last('challenge')).toEqual({
    type: 'challenge',
    seat: 1,
    amount: 5,
    needed: 5,
  });
});

test('it adds to Underdog, down to one Rose', () => {
  expect(laid({ rules: [earlyBird, underdog], hands: { 0: pair } }).choices(0).open.needed).toEqual([
    1, 1, 2, 3,
  ]);
});

test('each round has its own opener', () => {
  const next = laid().challenge(2).flip(0).lay('rose', 'rose', 'rose').play(0, 'rose');
  expect(next.bid(1, 2).pass(2).bid(0, 4).last('challenge').needed).toBe(4);
});
