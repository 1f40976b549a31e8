/** Data folders as years of evenings would leave them. */
import { linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededChance } from '../../src-main/game/chance';
import { BUILT_IN } from '../../src-main/game/deck';
import { defaultDeck } from '../../src-main/game/rule-set';
import { progressOf, summaryAt } from '../../src-main/storage/journal-format';
import { encodeLine } from '../../src-main/storage/lines';
import { CLUB } from '../../src-main/storage/records';
import { sampleGame } from '../storage/sample-game';

const FORMAT_1 = { upgrades: [] };
const HOUR = 3_600_000;

export const idOf = (number: number) => `0-${String(number).padStart(5, '0')}`;

/** Six normal bots, with the default deck. */
export const sixPlayerGame = (seed: number) =>
  sampleGame(
    idOf(seed),
    Infinity,
    seed,
    { mode: 'skrull', players: 6, deck: defaultDeck(BUILT_IN) },
    'normal',
  );

export function inFormat1(game) {
  const { moves, ...start } = game;
  const summary = summaryAt(progressOf(game));
  return [
    { type: 'start', moves: 0, start },
    ...moves.map((record, index) => ({ type: 'move', moves: index + 1, record })),
    ...(summary ? [{ type: 'end', moves: moves.length, summary }] : []),
  ]
    .map((line) => encodeLine(FORMAT_1, line))
    .join('');
}

/** Ten different games, two of them abandoned a move from the end. Hard links spare the disk a gigabyte. */
export function writeReleasedGames(folder: string, first: number, count: number) {
  mkdirSync(join(folder, 'games'), { recursive: true });
  const pathOf = (number) => join(folder, 'games', `${idOf(first + number)}.jsonl`);
  for (let number = 0; number < count; number++) {
    if (number >= 10) {
      linkSync(pathOf(number % 10), pathOf(number));
      continue;
    }
    const game = sixPlayerGame(number + 1);
    if (number % 5 === 0) game.moves.pop();
    writeFileSync(pathOf(number), inFormat1(game));
  }
}

/** Six people a game and a game an hour, up to now. */
export function writeClub(folder: string, regulars: number, games: number) {
  const chance = seededChance(1);
  const lines = Array.from({ length: games }, (_, game) => {
    const first = chance(regulars, 'bot');
    const nameAt = (seat) => `Regular ${(first + seat * 7) % regulars}`;
    const plays = Array.from({ length: 6 }, (_, seat) => {
      const hit = [nameAt((seat + 1) % 6), nameAt((seat + 2) % 6)];
      return { who: nameAt(seat), won: seat === 0, bids: 6, bluffs: 2, worked: chance(3, 'bot'), hit };
    });
    return encodeLine(CLUB, { game: idOf(game), at: Date.now() - (games - game) * HOUR, seats: 6, plays });
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'club.jsonl'), lines.join(''));
}
