import { expect, test } from 'vitest';
import { plotOf } from '../../src-renderer/overlay/screens/rating-plot';

const history = (...pairs) => pairs.map(([at, rating]) => ({ at, rating }));

test('games are evenly spaced however far apart they were, and higher ratings are higher up', () => {
  const { lines, ticks } = plotOf([history([1, 1000], [2, 1010], [9000, 1030]), history([2, 990])]);
  expect(lines.map((line) => line.map(({ x }) => x))).toEqual([[0, 50, 100], [50]]);
  expect(ticks.map(({ rating }) => rating)).toEqual([1040, 1010, 980]);
  expect(lines[0][1].y).toBe(50);
  expect(lines[0][2].y).toBeLessThan(lines[1][0].y);
});

test('a first game is a dot in the middle', () => {
  expect(plotOf([history([5, 1000])]).lines).toEqual([[{ x: 50, y: 50 }]]);
});

const across = (histories) => plotOf(histories).lines.map((line) => line.map(({ x }) => Math.round(x)));
const losers = (at) => [1, 2, 3].map(() => history([at, 990]));

test('the losers of a first game stand side by side, under its winner', () => {
  expect(across([history([5, 1030]), ...losers(5)])).toEqual([[50], [43], [50], [57]]);
});

test('a row of equal ratings stays on the chart at either end, and nearer to its own game than to the next', () => {
  const regular = history(...Array.from({ length: 11 }, (_, game) => [game, 1000 + game]));
  expect(
    across([regular, ...losers(0), ...losers(10)])
      .slice(1)
      .flat(),
  ).toEqual([0, 2, 3, 97, 98, 100]);
});

const down = (histories) => plotOf(histories).lines.map((line) => line.map(({ y }) => y));

test('lines with the same ratings run side by side in the order given, until a win parts them', () => {
  const winless = history([1, 1010], [2, 1000], [3, 990]);
  const lateWinner = history([1, 1010], [2, 1000], [3, 1010]);
  expect(down([lateWinner, winless, winless])).toEqual([
    [24, 48, 25],
    [26, 50, 73.5],
    [28, 52, 75.5],
  ]);
});

test('six lines that run together stay on the chart at its top and at its bottom', () => {
  const heights = down(Array.from({ length: 6 }, () => history([1, 1199], [2, 801]))).flat();
  expect(new Set(heights).size).toBe(12);
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...heights)).toBeLessThanOrEqual(100);
});
