import { expect, test } from 'vitest';
import { drawChoice, pullsOf } from '../../scripts/bots/choice';
import { seededChance } from '../../src-main/game/chance';

const PACE = { pull: 0.004, curiosity: 0, variety: 0 };
const weighing = (...chances) => ({ pass: [], options: chances.map(() => ({ prior: 1 })), chances });

function timesTaken(stack, pace) {
  const chance = seededChance(1);
  const draw = () => drawChoice(weighing(1, 0), { seat: 0, secrets: { stack } }, pace, chance);
  return Array.from({ length: 1000 }, draw).filter(({ taken }) => taken === 1).length;
}

test('daring tries a first play that the policy has given up, and no later move', () => {
  expect(timesTaken([], { daring: 0.2 }) / 1000).toBeCloseTo(0.1, 1);
  expect(timesTaken(['rose'], { daring: 0.2 })).toBe(0);
  expect(timesTaken([], {})).toBe(0);
});

test.each([undefined, 0.25])('a move that beat expectation is pulled up, at a likeness of %s', (likeness) => {
  const choice = { ...weighing(0.5, 0.5), taken: 1, likeness };
  expect(pullsOf(choice, 0.1, PACE).map(Math.sign)).toEqual([-1, 1]);
  expect(pullsOf(choice, -0.1, PACE).map(Math.sign)).toEqual([1, -1]);
});

test('a tether pulls toward the policy of a while ago, and not at all once that has caught up', () => {
  const choice = { ...weighing(0.7, 0.3), taken: 0 };
  const tethered = { ...PACE, tether: 0.02 };
  expect(pullsOf(choice, 0, PACE).map(Math.sign)).toEqual([-1, 1]);
  expect(pullsOf(choice, 0, tethered, [0.9, 0.1]).map(Math.sign)).toEqual([1, -1]);
  expect(pullsOf(choice, 0, tethered, choice.chances)).toEqual(pullsOf(choice, 0, PACE));
});
