import { expect, test } from 'vitest';
import { bombSquad, bottomsUp } from '../../../src-main/game/rule-cards/registry';
import { game } from '../../support/game';

const defuse = { use: 'bomb-squad' };
const challenged = (second, third, rules = []) =>
  game({ rules: [bombSquad, ...rules] })
    .lay('rose', second, third)
    .challenge(2);

test('a defused Skull does nothing, and the card under it can be flipped', () => {
  const defused = challenged(['rose', 'skull'], 'dud').flip(0).flipWith(1, defuse);
  expect(defused.last('flipped')).toMatchObject({ card: 'skull', counts: 'nothing', by: ['bomb-squad'] });
  expect(defused.flip(1).points).toEqual([1, 0, 0]);
});

test('a defused Rose is wasted, which can leave the challenge short', () => {
  const wasted = challenged('rose', 'dud').flip(0).flipWith(1, defuse);
  expect(wasted.table.challenge.found).toBe(1);
  expect(wasted.flip(2).last('failed').cause).toBe('short');
});

test('it is for another player’s stack, once in each challenge', () => {
  const told = challenged('skull', 'rose');
  expect(() => told.flipWith(0, defuse)).toThrow('Bomb Squad: only on another player’s stack.');
  const used = told.flip(0).flipWith(1, defuse);
  expect(() => used.flipWith(2, defuse)).toThrow('Bomb Squad: only once in a challenge.');
  const again = used.flip(2).lay('rose', 'skull', 'rose').challenge(2).flip(0);
  expect(again.flipWith(1, defuse).phase).toBe('flip');
});

test('it reaches a bottom card only with Bottoms Up', () => {
  const bottom = (rules) =>
    challenged(['skull', 'rose'], 'rose', rules)
      .flip(0)
      .flipWith(1, { ...defuse, from: 'bottom' });
  expect(() => bottom([])).toThrow('Only the top card');
  expect(bottom([bottomsUp]).last('flipped')).toMatchObject({ card: 'skull', counts: 'nothing' });
});
