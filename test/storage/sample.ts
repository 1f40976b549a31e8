import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { apply } from '../../src-main/game/apply';
import { seededChance } from '../../src-main/game/chance';
import { decisionFor } from '../../src-main/game/decision';
import { startGame } from '../../src-main/game/setup';
import { lastState, viewOf } from '../../src-main/game/state';
import { atOnce } from '../../src-main/slices';
import { decodeGame, encodeGame } from '../../src-main/storage/journal-format';
import { openStore } from '../../src-main/storage/store';
import { HOUSE_PICTURES } from '../../src-shared/house-cards';
import { EMBLEMS } from '../../src-shared/party';
import { makeTempDir, removeDir } from '../support/program';
import { randomMove } from '../support/random-move';

export const FIGURES = [
  { name: 'Ana', emblem: 'moon' },
  { name: 'Bo', emblem: 'sun' },
  { name: 'チディ', emblem: 'leaf' },
];

export const HOUSE_CARD = {
  id: 'house-1',
  name: 'Eye Contact',
  text: 'Look the owner in the eye.',
  picture: Object.keys(HOUSE_PICTURES)[0],
  effects: [],
};

/** A real game, played at random to its end or for so many moves. */
export function sampleGame(id, mostMoves = Infinity, seed = 1, setup = { mode: 'classic', players: 3 }) {
  const chance = seededChance(seed);
  const beats = startGame(setup, chance).value;
  const players = EMBLEMS.slice(0, setup.players).map(
    (emblem, seat) => FIGURES[seat] ?? { name: `Guest ${seat}`, emblem },
  );
  const moves = [];
  for (let state = lastState(beats); state.table.winner === null && moves.length < mostMoves; ) {
    const [seat] = state.table.awaiting;
    const view = viewOf(state, seat);
    const move = randomMove(decisionFor(view), view.secrets, chance);
    moves.push({ seat, move, beats: apply(state, seat, move, chance).value });
    state = lastState(moves.at(-1).beats);
  }
  return JSON.parse(JSON.stringify({ id, startedAt: 1_700_000_000_000, players, beats, moves }));
}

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
