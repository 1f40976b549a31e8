/** A tally as figures, and those figures as a table. */
import type { Mode, RuleId, TableOptions } from '../../src-shared/game';
import { english } from '../../src-shared/language/english';
import { itemAt } from '../../src-shared/table';
import { modeName } from '../../src-shared/wording/words';
import { RULE_TEXTS } from '../game/deck';
import { type CardTally, emptyCardTally } from './simulate-cards';
import type { Tally } from './simulate-games';

export interface Run extends TableOptions {
  mode: Mode;
  bots: string[];
  seed: number;
  pinned: readonly RuleId[];
}

/** What `--json` prints. Its arrays follow the order of `bots`. */
interface Report extends Run {
  games: number;
  wins: number[];
  /** 95% confidence intervals of the win rates. */
  intervals: [number, number][];
  roundsPerGame: number;
  /** The share of games in which someone went out. */
  knockouts: number;
  rules: { id: RuleId; name: string; gamesInPlay: number; acted: number }[];
}

/** What `--cards --json` prints. `decisions` and `results` are shares of rounds, `firstRoundEnds` of games. */
interface CardReport extends Run {
  /** For each card, and for no card. */
  games: number;
  /** With no card. */
  roundsPerGame: number;
  cards: {
    id: RuleId;
    name: string;
    decisions: number;
    results: number;
    roundsPerGame: number;
    firstRoundEnds: number;
  }[];
}

interface PairReport {
  seed: number;
  games: number;
  pairs: { card: RuleId; beside: RuleId }[];
}

const Z_95 = 1.96;

/** Wilson's score interval, which stays sound for few games and for rates near 0 or 1. */
function intervalOf(wins: number, games: number): [number, number] {
  const square = Z_95 ** 2;
  const centre = (wins + square / 2) / (games + square);
  const half = (Z_95 * Math.sqrt((wins * (games - wins)) / games + square / 4)) / (games + square);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}

export function reportOf(run: Run, { games, wins, rounds, knockouts, rules }: Tally): Report {
  return {
    ...run,
    games,
    wins,
    intervals: wins.map((won) => intervalOf(won, games)),
    roundsPerGame: rounds / games,
    knockouts: knockouts / games,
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
const gamesIn = (games: number): string => (games === 1 ? '1 game' : `${games} games`);
const nameOf = (card: RuleId): string => RULE_TEXTS.find(({ id }) => id === card)?.name ?? card;

export function tableOf({
  mode,
  bots,
  seed,
  games,
  wins,
  intervals,
  roundsPerGame,
  knockouts,
  rules,
}: Report): string {
  const heading = `${english(modeName(mode))}: ${gamesIn(games)}, seed ${seed}, ${roundsPerGame.toFixed(1)} rounds a game, a knock-out in ${percent(knockouts)}`;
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
    sections.push(
      aligned([['Rule card', 'Games in play', 'Times acted', 'A game'], ...ruleRows]),
      'Add --cards to see how often each card changes a decision or a result, and a game’s length.',
    );
  return sections.join('\n\n');
}

/** The tally under null is of games with no card. */
export function cardReportOf(
  run: Run,
  games: number,
  tallies: ReadonlyMap<RuleId | null, CardTally>,
): CardReport {
  const cards = [...tallies].flatMap(([id, { rounds, otherDecision, otherResult, firstRoundEnds }]) =>
    id === null
      ? []
      : {
          id,
          name: nameOf(id),
          decisions: otherDecision / rounds,
          results: otherResult / rounds,
          roundsPerGame: rounds / games,
          firstRoundEnds: firstRoundEnds / games,
        },
  );
  return { ...run, games, roundsPerGame: (tallies.get(null) ?? emptyCardTally()).rounds / games, cards };
}

export function cardTableOf({ bots, seed, games, roundsPerGame: plain, cards }: CardReport): string {
  const signed = new Intl.NumberFormat('en', {
    signDisplay: 'exceptZero',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  const rows = cards.map(({ name, decisions, results, roundsPerGame, firstRoundEnds }) => [
    name,
    percent(decisions),
    percent(results),
    roundsPerGame.toFixed(1),
    signed.format(roundsPerGame - plain),
    percent(firstRoundEnds),
  ]);
  return [
    `Each card alone: ${gamesIn(games)} of ${bots.length} players, seed ${seed}. With no card, ${plain.toFixed(1)} rounds a game.`,
    aligned([['Rule card', 'Decision', 'Result', 'Rounds', 'Change', 'Ends in round 1'], ...rows]),
    'Decision and Result are the shares of rounds that would have had another move, or another end, without the card.',
  ].join('\n\n');
}

export function pairTableOf({ seed, games, pairs }: PairReport): string {
  const lines = pairs.map(({ card, beside }) => `${nameOf(card)} does nothing beside ${nameOf(beside)}.`);
  return [
    `Up to ${gamesIn(games)} of random play for each pair, seed ${seed}`,
    '',
    ...(lines.length ? lines : ['Every card does something beside every other.']),
  ].join('\n');
}
