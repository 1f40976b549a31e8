import { expect, test } from 'vitest';
import { hesitation, reactionTo } from '../../src-main/bots/manners';
import { seededChance } from '../../src-main/game/chance';
import { game } from '../support/game';

const pathsFor = (told, move) => {
  const chance = seededChance(1);
  return Array.from({ length: 200 }, () => hesitation(told.view(0).table, move, chance));
};
const atRivals = (options) =>
  game({ players: 4, ...options })
    .lay('rose', 'skull', 'rose', 'rose')
    .challenge(2)
    .flip(0);
const meanMs = (paths) => paths.flat().reduce((sum, { ms }) => sum + ms, 0) / paths.length;

test('the hand wanders over rivals’ stacks now and then, and ends where the flip is made', () => {
  const paths = pathsFor(atRivals(), { type: 'flip', stack: 2 }).map((path) =>
    path.map(({ stack }) => stack),
  );
  expect(new Set(paths.map(({ length }) => length))).toEqual(new Set([1, 2, 3]));
  expect(new Set(paths.flat())).toEqual(new Set([1, 2, 3]));
  for (const path of paths) {
    expect(path.at(-1)).toBe(2);
    expect(path.filter((stack, at) => stack === path[at - 1])).toEqual([]);
  }
});

test('it lingers when the flip can win the game', () => {
  const move = { type: 'flip', stack: 2 };
  expect(meanMs(pathsFor(atRivals({ points: { 0: 1 } }), move))).toBeGreaterThan(
    1.5 * meanMs(pathsFor(atRivals(), move)),
  );
});

test('a blind pick wanders over the loser’s cards', () => {
  const paths = pathsFor(atRivals().flip(1), { type: 'take', index: 3 });
  expect(new Set(paths.flat().map(({ stack, index }) => `${stack} ${index}`))).toEqual(
    new Set(['0 0', '0 1', '0 2', '0 3', '0 4']),
  );
  for (const path of paths) expect(path.at(-1).index).toBe(3);
});

test('its own stack and a bid get no hand', () => {
  const told = game().lay('rose', 'rose', 'rose');
  expect(pathsFor(told.challenge(2), { type: 'flip', stack: 0 }).flat()).toEqual([]);
  expect(pathsFor(told, { type: 'bid', amount: 2 }).flat()).toEqual([]);
});

function reactions(told, type, seat) {
  const { event, after } = told.beats.findLast((beat) => beat.event.type === type);
  const chance = seededChance(1);
  return Array.from({ length: 400 }, () => reactionTo(event, after.table, seat, 'steady', chance)).filter(
    Boolean,
  );
}

test('a bot sometimes laughs when its Skull is hit, and the victim sweats', () => {
  const told = atRivals().flip(1);
  expect(new Set(reactions(told, 'failed', 1))).toEqual(new Set(['laugh']));
  expect(reactions(told, 'failed', 1).length).toBeLessThan(240);
  expect(new Set(reactions(told, 'failed', 0))).toEqual(new Set(['sweat']));
});

test('no bot reacts while cards are laid or bid on, when a face would be a tell', () => {
  for (const type of ['played', 'bid', 'passed'])
    for (const seat of [0, 1, 2]) expect(reactions(atRivals(), type, seat)).toEqual([]);
});
