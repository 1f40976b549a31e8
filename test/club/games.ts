/** Short Classic games with known deeds, and a club that has counted them. */
import { apply } from '../../src-main/game/apply';
import { seededChance } from '../../src-main/game/chance';
import { startGame } from '../../src-main/game/setup';
import { lastState } from '../../src-main/game/state';
import { EMBLEMS } from '../../src-shared/party';
import { folderOf, storeIn } from '../storage/sample';

export const NOW = new Date(2026, 5, 20, 21).getTime();
export const HOUR = 3_600_000;

export const seated = (names) =>
  names.map((name, seat) => ({ id: `id-${name}`, name, emblem: EMBLEMS[seat] }));

/**
 * Seat 0 wins. In round 1 it bids 1 over its own Skull, seat 1 outbids it and hits that Skull, and seat 2 passes.
 * Seat 0 then wins two challenges of 1. `edit(game)` may change the result.
 */
export function scriptedGame(players, { at = NOW - HOUR, edit = () => {} } = {}) {
  const chance = seededChance(1);
  const beats = startGame({ mode: 'classic', players: players.length, starter: 0 }, chance).value;
  const game = {
    startedAt: at,
    players: typeof players[0] === 'string' ? seated(players) : players,
    beats,
    moves: [],
  };
  let state = lastState(beats);
  while (state.table.winner === null) {
    const [seat] = state.table.awaiting;
    const move = moveAt(state, seat);
    const result = apply(state, seat, move, chance);
    if (!result.ok) throw new Error(result.reason);
    game.moves.push({ seat, move, beats: result.value });
    state = lastState(result.value);
  }
  edit(game);
  return game;
}

function moveAt({ table, secrets }, seat) {
  const { phase, round, bid, seats } = table;
  if (phase === 'lose') return { type: 'take', index: 0 };
  if (phase === 'flip') return { type: 'flip', stack: seats[seat].down ? seat : 0 };
  if (phase === 'bid')
    return round === 1 && seat === 1 && bid.seat === 0 ? { type: 'bid', amount: 2 } : { type: 'pass' };
  if (seat === 0 && seats[0].down) return { type: 'bid', amount: 1 };
  return {
    type: 'play',
    cards: [(round === 1 && seat === 0) || !secrets.seats[seat].hand.rose ? 'skull' : 'rose'],
  };
}

/** Each game is a list of names, winner first, or a whole game. They are counted in the order given. */
export async function clubOf(games) {
  const folder = folderOf(
    games.map((game, index) => ({
      ...(Array.isArray(game) ? scriptedGame(game) : game),
      id: `game-${100 + index}`,
    })),
  );
  const store = storeIn(folder);
  await store.archiveGames(null);
  return { folder, store, club: store.club };
}
