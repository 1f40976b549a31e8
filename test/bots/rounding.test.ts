import { expect, test } from 'vitest';
import { Rounder } from '../../scripts/bots/rounding';
import { Features } from '../../src-main/bots/hard/features';
import { fraction } from '../../src-main/bots/policy';
import { seededChance } from '../../src-main/game/chance';

const given = (...indices) =>
  new Features(
    indices,
    indices.map(() => 1),
  );

test('inputs that never come together are each rounded to the nearest', () => {
  const rounder = new Rounder(4, [given(0), given(1), given(2)]);
  expect(rounder.round([0.4, 1.4, -2.6, 0.7])).toEqual([0, 1, -3, 1]);
});

test('inputs that always come together keep their sum', () => {
  const rounded = new Rounder(5, [given(0, 1, 2, 3, 4)]).round([1.4, 1.4, 1.4, 1.4, 1.4]);
  expect(rounded.toSorted()).toEqual([1, 1, 1, 2, 2]);
});

test('on inputs that it was not shown, sums are off by far less than with plain rounding', () => {
  const chance = seededChance(1);
  const inputs = [...Array(30).keys()];
  const sample = () => {
    const causes = [fraction(chance), fraction(chance), fraction(chance)];
    return new Features(
      inputs,
      inputs.map((input) => causes[input % 3] + 0.2 * fraction(chance)),
    );
  };
  const rounder = new Rounder(inputs.length, Array.from({ length: 200 }, sample));
  let [careful, plain] = [0, 0];
  for (let trial = 0; trial < 200; trial++) {
    const weights = inputs.map(() => 10 * fraction(chance));
    const { values } = sample();
    const errorOf = (rounded) =>
      Math.abs(values.reduce((sum, value, at) => sum + value * (rounded[at] - weights[at]), 0));
    careful += errorOf(rounder.round(weights));
    plain += errorOf(weights.map(Math.round));
  }
  expect(careful).toBeLessThan(plain / 2);
});
