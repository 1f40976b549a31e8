/** Where the chart of ratings puts things, in percent of its width and height, from the top left. */
import type { RatingPoint } from '../../../src-shared/club';

type Line = { x: number; y: number }[];

export interface Plot {
  lines: Line[];
  /** Top first. */
  ticks: { rating: number; y: number }[];
  first: number;
  last: number;
}

/** The bottom, the middle and the top of the scale are all multiples of half of this. */
const ROUND_TO = 20;

const DOT_STEP = 7;
const LINE_STEP = 2;

/** A place in a row of equals, which is centred in the middle of the chart and runs inwards from either edge. */
const placeIn = (row: Line[], line: Line, percent: number): number =>
  row.indexOf(line) - ((row.length - 1) * percent) / 100;

/** A first game's losers have one rating, so their dots make a row, which stays nearest to its own game. */
function sideBySide(lines: Line[], betweenGames: number): Line[] {
  return lines.map((line) => {
    const [dot, next] = line;
    if (!dot || next) return line;
    const row = lines.filter((other) => other.length === 1 && other[0]?.x === dot.x && other[0].y === dot.y);
    const step = Math.min(DOT_STEP, betweenGames / 2 / row.length);
    return [{ x: dot.x + placeIn(row, line, dot.x) * step, y: dot.y }];
  });
}

/** Those who have yet to win share every rating, so their lines make a ribbon. */
function inRibbons(lines: Line[]): Line[] {
  return lines.map((line) => {
    if (line.length < 2) return line;
    return line.map(({ x, y }) => {
      const row = lines.filter((other) => other.length > 1 && other.some((at) => at.x === x && at.y === y));
      return { x, y: y + placeIn(row, line, y) * LINE_STEP };
    });
  });
}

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
  const lines = histories.map((history) => history.map(({ at, rating }) => ({ x: xOf(at), y: yOf(rating) })));
  return {
    lines: sideBySide(inRibbons(lines), 100 / Math.max(1, times.length - 1)),
    ticks: [high, (high + low) / 2, low].map((rating) => ({ rating, y: yOf(rating) })),
    first: times[0] ?? 0,
    last: times[times.length - 1] ?? 0,
  };
}
