import { expect, test } from 'vitest';
import { trustFall, underdog } from '../../../src-main/game/rule-cards/registry';
import { game } from '../../support/game';

const three = ['rose', 'rose', 'rose'];

test('a bid that your own stack could cover needs one Rose more than that stack', () => {
  const told = game({ rules: [trustFall] })
    .lay(three, 'rose', 'skull')
    .challenge(2);
  expect(told.last('challenge')).toEqual({
    type: 'challenge',
    seat: 0,
    amount: 2,
    needed: 4,
    by: ['trust-fall'],
  });
  expect(told.flip(0, 0, 0).phase).toBe('flip');
  expect(told.flip(0, 0, 0, 1).points).toEqual([1, 0, 0]);
});

test('a higher bid needs what it says', () => {
  const told = game({ rules: [trustFall] })
    .lay('rose', three, 'rose')
    .challenge(3);
  expect(told.last('challenge')).toEqual({ type: 'challenge', seat: 0, amount: 3, needed: 3 });
});

test('Underdog cannot take the Roses needed below it', () => {
  const told = game({ rules: [trustFall, underdog], hands: { 0: ['rose', 'rose'] } }).lay(
    ['rose', 'rose'],
    three,
    'rose',
  );
  expect(told.choices(0).open).toMatchObject({ lowest: 2, needed: [3, 3, 3, 4, 5] });
});
