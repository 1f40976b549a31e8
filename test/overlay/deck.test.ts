import { expect, test } from 'vitest';
import { NEXT_STANDING, sameCards, standingOf, withStanding } from '../../src-shared/menu/deck';

const cycled = (selection, id) => withStanding(selection, id, NEXT_STANDING[standingOf(selection, id)]);

test('three presses take a card through every standing and back, and touch no other', () => {
  const start = { deck: ['a', 'b'], pinned: ['c'] };
  const pinned = cycled(start, 'a');
  const out = cycled(pinned, 'a');
  expect([start, pinned, out].map((selection) => standingOf(selection, 'a'))).toEqual([
    'deck',
    'pinned',
    'out',
  ]);
  expect(out).toEqual({ deck: ['b'], pinned: ['c'] });
  expect(sameCards(cycled(out, 'a'), start)).toBe(true);
  expect(sameCards(pinned, start)).toBe(false);
});
