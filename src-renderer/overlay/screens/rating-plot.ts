/** Where the chart of ratings puts things, in percent of its width and height, from the top left. */
import type { RatingPoint } from '../../../src-shared/club';

export interface Plot {
  lines: { x: number; y: number }[][];
  /** Top first. */
  ticks: { rating: number; y: number }[];
  first: number;
  last: number;
}

/** The bottom, the middle and the top of the scale are all multiples of half of this. */
const ROUND_TO = 20;

/** Games are evenly spaced, since by the clock an evening would be a sliver between empty weeks. */
export function plotOf(histories: readonly RatingPoint[][]): Plot {
  const points = histories.flat();
  const times = [...new Set(points.map(({ at }) => at))].sort((a, b) => a - b);
  const ratings = points.map(({ rating }) => rating);
  const low = (Math.ceil(Math.min(...ratings) / ROUND_TO) - 1) * ROUND_TO;
  const high = (Math.floor(Math.max(...ratings) / ROUND_TO) + 1) * ROUND_TO;
  const yOf = (rating: number): number => (100 * (high - rating)) / (high - low);
  const xOf = (at: number): number =>
    times.length > 1 ? (100 * times.indexOf(at)) / (times.length - 1) : 50;
  return {
    lines: histories.map((history) => history.map(({ at, rating }) => ({ x: xOf(at), y: yOf(rating) }))),
    ticks: [high, (high + low) / 2, low].map((rating) => ({ rating, y: yOf(rating) })),
    first: times[0] ?? 0,
    last: times[times.length - 1] ?? 0,
  };
}
