import { fileURLToPath } from 'node:url';
import { defaultSetup } from '../../../src-main/cli/simulate-games';
import { apply } from '../../../src-main/game/apply';
import { seededChance } from '../../../src-main/game/chance';
import { startGame } from '../../../src-main/game/setup';
import { lastState, viewOf } from '../../../src-main/game/state';
import { openThinker } from '../../../src-main/thinker/thinker';
import { type Figure, ms, percentile } from '../figures';

const BUILT_WORKER = fileURLToPath(new URL('../../../out/main/bot-worker.js', import.meta.url));
const MOVES = 3000;
const MOST_MS = 50;

/** From asking the built thread to having the move, in whole games of Skrull between hard bots. */
async function timeMoves(players: number): Promise<number[]> {
  const thinker = openThinker(BUILT_WORKER, {
    onFault(error) {
      throw error;
    },
  });
  const chance = seededChance(players);
  const times = [];
  while (times.length < MOVES) {
    let beats = startGame(defaultSetup('skrull', players), chance).value;
    const history = beats.map(({ event }) => event);
    while (lastState(beats).table.winner === null) {
      const state = lastState(beats);
      const [seat] = state.table.awaiting;
      const asked = performance.now();
      const move = await thinker.think({
        level: 'hard',
        temperament: '',
        view: viewOf(state, seat),
        history,
        seed: times.length,
      });
      times.push(performance.now() - asked);
      beats = apply(state, seat, move, chance).value;
      history.push(...beats.map(({ event }) => event));
    }
  }
  await thinker.close();
  return times;
}

export async function bots(): Promise<Figure[]> {
  const figures = [];
  for (const players of [4, 10]) {
    const slow = percentile(await timeMoves(players), 0.99);
    figures.push({
      name: `A hard bot's move at ${players} seats, 99th percentile`,
      ours: ms(slow),
      floor: '',
      target: `${MOST_MS} ms`,
      met: slow <= MOST_MS,
    });
  }
  return figures;
}
