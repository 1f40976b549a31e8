import { expect, test } from 'vitest';
import { mysteryMode, rideOrDie, socialButterfly, xRay } from '../../../src-main/game/rule-cards/registry';
import { game } from '../../support/game';

const pair = ['rose', 'rose'];
const challenged = (amount, rules = []) =>
  game({ rules: [rideOrDie, ...rules] })
    .lay('rose', ['skull', 'rose', 'rose'], pair)
    .challenge(amount);

test('a rival’s stack must be finished before another is begun', () => {
  const started = challenged(4).flip(0, 2);
  expect(started.last('flipped').by).toEqual(['ride-or-die']);
  expect(() => started.flip(1)).toThrow('Ride or Die: finish the stack that you started.');
  expect(started.flip(2, 1).points).toEqual([1, 0, 0]);
});

test('flipping still stops at the bid', () => {
  expect(challenged(3).flip(0, 1, 1).points).toEqual([1, 0, 0]);
});

test('it overrules Social Butterfly, so a stack is always open', () => {
  expect(challenged(4, [socialButterfly]).flip(0, 1).moves(0)).toEqual([{ type: 'flip', stack: 1 }]);
});

test('under Mystery Mode it closes your own stack too, and a peek is free to go anywhere', () => {
  const started = challenged(4, [mysteryMode, xRay]).flip(1);
  expect(() => started.flip(0)).toThrow('Ride or Die');
  expect(started.peek(2).secrets(0).peek).toEqual({ stack: 2, card: 'rose' });
});
