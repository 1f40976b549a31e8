import { expect, test } from 'vitest';
import { goodGoneBad, guardianAngel } from '../../../src-main/game/rule-cards/registry';
import { game } from '../../support/game';

const pray = { use: 'guardian-angel' };
const prayed = (card, rules = []) =>
  game({ rules: [guardianAngel, ...rules] })
    .lay('rose', card, 'rose')
    .challenge(2)
    .flip(0)
    .flipWith(1, pray);

test('a prayer makes a Skull harmless, and a Dud gone bad too', () => {
  expect(prayed('skull').last('flipped')).toMatchObject({ counts: 'nothing', by: ['guardian-angel'] });
  expect(prayed('dud', [goodGoneBad]).flip(2).points).toEqual([1, 0, 0]);
});

test('a Rose still counts, and the prayer is spent for the whole game', () => {
  const next = prayed('rose').lay('rose', 'skull', 'rose').challenge(2).flip(0);
  expect(next.points).toEqual([1, 0, 0]);
  expect(() => next.flipWith(1, pray)).toThrow('Guardian Angel: only once in a game.');
  expect(next.moves(0).filter(({ use }) => use)).toEqual([]);
});

test('each player has their own', () => {
  const other = prayed('rose').lay('skull', 'rose', 'rose').bid(0, 2).bid(1, 3).flip(1);
  expect(other.flipWith(0, pray).table.usedUp.map(({ seat }) => seat)).toEqual([0, 1]);
});

test('it cannot save you from your own stack', () => {
  const bluffed = game({ rules: [guardianAngel] })
    .lay('skull', 'rose', 'rose')
    .challenge(2);
  expect(() => bluffed.flipWith(0, pray)).toThrow('only on another player’s stack');
});
