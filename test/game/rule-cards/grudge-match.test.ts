import { expect, test } from 'vitest';
import { grudgeMatch, sealedBids } from '../../../src-main/game/rule-cards/registry';
import { game } from '../../support/game';

const pair = ['rose', 'rose'];
const laid = (rules = []) =>
  game({ players: 4, rules: [grudgeMatch, ...rules] }).lay(pair, pair, 'rose', pair);
const openStacks = (told, seat) => told.moves(seat).map(({ stack }) => stack);

test('after their own stack, the challenger starts with the next highest bidder, and is then free', () => {
  const told = laid().bid(0, 2).bid(1, 3).bid(2, 4).pass(3, 0, 1).flip(2);
  expect(told.last('flipped').by).toEqual(['grudge-match']);
  expect(() => told.flip(0)).toThrow('Grudge Match: start with the player you outbid.');
  expect(openStacks(told, 2)).toEqual([1]);
  expect(openStacks(told.flip(1), 2)).toEqual([0, 1, 3]);
});

test('if nobody else bid, any stack will do', () => {
  expect(openStacks(laid().challenge(3).flip(0, 0), 0)).toEqual([1, 2, 3]);
});

test('among sealed bids that tie, any of them will do', () => {
  const told = laid([sealedBids]).bid(0, 2).bid(1, 3).bid(2, 4).bid(3, 3).flip(2);
  expect(openStacks(told, 2)).toEqual([1, 3]);
});
