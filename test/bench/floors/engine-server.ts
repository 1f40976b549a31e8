/**
 * The floor with only the engine added: each move is applied, saved as patches and shown to each seat. It has no
 * people, checks, limits, checksums or languages. It picks its own moves, while no move is being timed.
 */
import { apply } from '../../../src-main/game/apply';
import { seededChance } from '../../../src-main/game/chance';
import { decisionFor, legalMoves } from '../../../src-main/game/decision';
import { startGame } from '../../../src-main/game/setup';
import { lastState, viewOf } from '../../../src-main/game/state';
import { patchBetween } from '../../../src-main/storage/patch';
import { serve } from './bare-server.js';

const chance = seededChance(1);
let next = null;

function pickMove(last, players) {
  const isOn = last?.table.winner === null;
  const state = isOn ? last : lastState(startGame({ mode: 'classic', players }, chance).value);
  const [seat] = state.table.awaiting;
  const moves = legalMoves(viewOf(state, seat));
  return { state, seat, move: moves[chance(moves.length, 'bot')] };
}

function ownPart(state, seat) {
  const secrets = state.secrets.seats[seat];
  if (!secrets) return '}';
  const isOwed = state.table.awaiting.includes(seat);
  const prompt = isOwed ? { id: 'any', decision: decisionFor(viewOf(state, seat)) } : undefined;
  return `,${JSON.stringify({ secrets, prompt }).slice(1)}`;
}

await serve((sockets) => {
  // The TV connects last.
  const players = sockets.size - 1;
  const { state, seat, move } = next ?? pickMove(null, players);
  const beats = apply(state, seat, move, chance).value;
  const patched = beats.map(({ event, after }, index) => ({
    event,
    patch: patchBetween(beats[index - 1]?.after ?? state, after),
  }));
  function show() {
    const after = lastState(beats);
    const events = beats.map(({ event }) => event);
    const shared = JSON.stringify({ type: 'frame', game: 'any', table: after.table, events }).slice(0, -1);
    for (const [index, socket] of [...sockets].entries()) socket.send(shared + ownPart(after, index));
    setTimeout(() => {
      next = pickMove(after, players);
    }, 1);
  }
  return { line: JSON.stringify({ seat, move, beats: patched }), show };
});
