import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { atOnce } from '../../src-main/slices';
import { decodeGame, encodeGame } from '../../src-main/storage/journal-format';
import { openStore } from '../../src-main/storage/store';
import { HOUSE_PICTURES } from '../../src-shared/house-cards';
import { makeTempDir, removeDir } from '../support/program';

export { FIGURES, sampleGame } from './sample-game';

export const HOUSE_CARD = {
  id: 'house-1',
  name: 'Eye Contact',
  text: 'Look the owner in the eye.',
  picture: Object.keys(HOUSE_PICTURES)[0],
  effects: [],
};

export const textOf = (game) => atOnce(encodeGame(game));
export const readingOf = (bytes) => atOnce(decodeGame(bytes));

export const firstMoves = (game, count) => ({ ...game, moves: game.moves.slice(0, count) });

/** Removed when the test ends. */
export function tempFolder() {
  const folder = makeTempDir();
  onTestFinished(() => removeDir(folder));
  return folder;
}

/** The store as a fresh start would find it. */
export function storeIn(folder) {
  const store = openStore(folder);
  onTestFinished(store.close);
  return store;
}

/** An empty party, as the released format has it. */
export const partyIn = (game = null) => ({
  code: 'BCDF',
  tableKey: 'secret-key',
  savedAt: 0,
  nextId: 1,
  players: [],
  audience: [],
  host: null,
  locked: false,
  paused: false,
  game,
  scoredGame: null,
  scores: [],
});

/** A folder of these games' journals, as a kill would have left them. */
export function folderOf(games) {
  const folder = tempFolder();
  mkdirSync(join(folder, 'games'));
  for (const game of games) writeFileSync(join(folder, 'games', `${game.id}.jsonl`), textOf(game));
  return folder;
}

export function copyOfFormat(format) {
  const folder = tempFolder();
  cpSync(join(import.meta.dirname, '../fixtures/formats', String(format)), folder, { recursive: true });
  return folder;
}
