import { chooseMove } from '../../src-main/bots/bot';
import { apply } from '../../src-main/game/apply';
import { seededChance } from '../../src-main/game/chance';
import { decisionFor } from '../../src-main/game/decision';
import { startGame } from '../../src-main/game/setup';
import { lastState, viewOf } from '../../src-main/game/state';
import { EMBLEMS } from '../../src-shared/party';
import { randomMove } from '../support/random-move';

export const FIGURES = [
  { name: 'Ana', emblem: 'moon' },
  { name: 'Bo', emblem: 'sun' },
  { name: 'チディ', emblem: 'leaf' },
];

/** A real game, played at random or by bots of a level, to its end or for so many moves. */
export function sampleGame(
  id,
  mostMoves = Infinity,
  seed = 1,
  setup = { mode: 'classic', players: 3 },
  level = null,
) {
  const chance = seededChance(seed);
  const beats = startGame(setup, chance).value;
  const players = EMBLEMS.slice(0, setup.players).map(
    (emblem, seat) => FIGURES[seat] ?? { name: `Guest ${seat}`, emblem },
  );
  const moves = [];
  const history = beats.map(({ event }) => event);
  for (let state = lastState(beats); state.table.winner === null && moves.length < mostMoves; ) {
    const [seat] = state.table.awaiting;
    const view = viewOf(state, seat);
    const move = level
      ? chooseMove(level, 'steady', view, history, chance)
      : randomMove(decisionFor(view), view.secrets, chance);
    moves.push({ seat, move, beats: apply(state, seat, move, chance).value });
    history.push(...moves.at(-1).beats.map(({ event }) => event));
    state = lastState(moves.at(-1).beats);
  }
  return JSON.parse(JSON.stringify({ id, startedAt: 1_700_000_000_000, players, beats, moves }));
}
