/** A tally as figures, and those figures as a table. */
import type { Mode, RuleId } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import { counted, MODE_NAMES } from '../../src-shared/wording/words';
import { RULE_TEXTS } from '../game/deck';
import type { Tally } from './simulate-games';

interface Run {
  mode: Mode;
  bots: string[];
  seed: number;
  pinned: RuleId[];
}

/** What `--json` prints. Its arrays follow the order of `bots`. */
interface Report extends Run {
  games: number;
  wins: number[];
  /** 95% confidence intervals of the win rates. */
  intervals: [number, number][];
  roundsPerGame: number;
  rules: { id: RuleId; name: string; gamesInPlay: number; acted: number }[];
}

const Z_95 = 1.96;

/** Wilson's score interval, which stays sound for few games and for rates near 0 or 1. */
function intervalOf(wins: number, games: number): [number, number] {
  const square = Z_95 ** 2;
  const centre = (wins + square / 2) / (games + square);
  const half = (Z_95 * Math.sqrt((wins * (games - wins)) / games + square / 4)) / (games + square);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}

export function reportOf(run: Run, { games, wins, rounds, rules }: Tally): Report {
  return {
    ...run,
    games,
    wins,
    intervals: wins.map((won) => intervalOf(won, games)),
    roundsPerGame: rounds / games,
    rules: RULE_TEXTS.flatMap(({ id, name }) => {
      const counts = rules.get(id);
      return counts ? [{ id, name, ...counts }] : [];
    }),
  };
}

/** The first column is set left, and the figures right. */
function aligned(rows: readonly string[][]): string {
  const widths = itemAt(rows, 0).map((_, column) =>
    Math.max(...rows.map((row) => itemAt(row, column).length)),
  );
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(itemAt(widths, column)) : cell.padStart(itemAt(widths, column));
  return rows.map((row) => row.map(pad).join('   ')).join('\n');
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export function tableOf({ mode, bots, seed, games, wins, intervals, roundsPerGame, rules }: Report): string {
  const heading = `${MODE_NAMES[mode]}: ${counted(games, 'game')}, seed ${seed}, ${roundsPerGame.toFixed(1)} rounds a game`;
  const botRows = bots.map((bot, index) => {
    const won = itemAt(wins, index);
    const interval = itemAt(intervals, index).map(percent).join(' to ');
    return [bot, String(won), percent(won / games), interval, ((won / games) * bots.length).toFixed(2)];
  });
  const ruleRows = rules.map(({ name, gamesInPlay, acted }) => [
    name,
    String(gamesInPlay),
    String(acted),
    (acted / gamesInPlay).toFixed(1),
  ]);
  const sections = [
    heading,
    aligned([['Bot', 'Wins', 'Win rate', '95% interval', 'Fair shares'], ...botRows]),
  ];
  if (rules.length)
    sections.push(aligned([['Rule card', 'Games in play', 'Times acted', 'A game'], ...ruleRows]));
  return sections.join('\n\n');
}
