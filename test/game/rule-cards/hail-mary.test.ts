import { expect, test } from 'vitest';
import { hailMary } from '../../../src-main/game/rule-cards/registry';
import { game } from '../../support/game';

const pair = ['rose', 'rose'];
const laid = (options) => game({ rules: [hailMary], ...options }).lay('rose', pair, pair);
const makeFour = (told) => told.challenge(4).flip(0, 1, 1, 2);

test('a player who is behind wins the game with a bid of three over their own stack', () => {
  const told = laid({ points: { 1: 1 } });
  expect(told.choices(0).open.winsFrom).toBe(4);
  const won = makeFour(told);
  expect(won.last('scored')).toEqual({ type: 'scored', seat: 0, points: 2, by: ['hail-mary'] });
  expect(won.table.winner).toBe(0);
});

test('a lower bid scores as usual, although the stack is face up by then', () => {
  expect(
    laid({ points: { 1: 1 } })
      .challenge(3)
      .flip(0, 1, 1).points,
  ).toEqual([1, 1, 0]);
});

test('nobody is behind before the first point, or behind a player who is out', () => {
  expect(makeFour(laid()).points).toEqual([1, 0, 0]);
  expect(makeFour(laid({ players: 4, hands: { 3: [] }, points: { 3: 1 } })).points).toEqual([1, 0, 0, 1]);
});
