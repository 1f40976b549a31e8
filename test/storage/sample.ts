import { onTestFinished } from 'vitest';
import { apply } from '../../src-main/game/apply';
import { seededChance } from '../../src-main/game/chance';
import { decisionFor } from '../../src-main/game/decision';
import { startGame } from '../../src-main/game/setup';
import { lastState, viewOf } from '../../src-main/game/state';
import { atOnce } from '../../src-main/slices';
import { decodeGame, encodeGame } from '../../src-main/storage/journal-format';
import { openStore } from '../../src-main/storage/store';
import { makeTempDir, removeDir } from '../support/program';
import { randomMove } from '../support/random-move';

export const FIGURES = [
  { name: 'Ana', emblem: 'moon' },
  { name: 'Bo', emblem: 'sun' },
  { name: 'チディ', emblem: 'leaf' },
];

/** A real game, played at random to its end or for so many moves. */
export function sampleGame(id, mostMoves = Infinity, seed = 1) {
  const chance = seededChance(seed);
  const beats = startGame({ mode: 'classic', players: 3 }, chance).value;
  const moves = [];
  for (let state = lastState(beats); state.table.winner === null && moves.length < mostMoves; ) {
    const [seat] = state.table.awaiting;
    const view = viewOf(state, seat);
    const move = randomMove(decisionFor(view), view.secrets, chance);
    moves.push({ seat, move, beats: apply(state, seat, move, chance).value });
    state = lastState(moves.at(-1).beats);
  }
  return JSON.parse(JSON.stringify({ id, startedAt: 1_700_000_000_000, players: FIGURES, beats, moves }));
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
