import { expect, test } from 'vitest';
import { fallFromGrace } from '../../../src-main/game/rule-cards/registry';
import { game } from '../../support/game';

const leading = (points) => game({ rules: [fallFromGrace], points });

test('a lost challenge costs the point as well as a card', () => {
  const lost = leading({ 0: 1, 1: 1 }).lay('rose', 'skull', 'rose').challenge(2).flip(0, 1).take(1);
  expect(lost.last('failed')).toMatchObject({ pointLost: true, by: ['fall-from-grace'] });
  expect([lost.points, lost.cards]).toEqual([
    [0, 1, 0],
    [4, 5, 5],
  ]);
});

test('so does one lost on one’s own stack, or by falling short', () => {
  expect(leading({ 0: 1 }).starterLoses('dud').points).toEqual([0, 0, 0]);
  expect(leading({ 0: 1 }).lay('rose', 'dud', 'dud').challenge(2).flip(0, 1, 2).points).toEqual([0, 0, 0]);
});

test('with no point to lose, nothing more happens', () => {
  const lost = leading({}).starterLoses('dud');
  expect(lost.last('failed')).toEqual({ type: 'failed', seat: 0, cause: 'own-stack', picker: null });
  expect(lost.points).toEqual([0, 0, 0]);
});
