/** Plays a game in the real engine while learners look on. Several may share one, each with its own seats. */
import type { Temperament } from '../../src-main/bots/cast';
import type { Policy } from '../../src-main/bots/policy';
import { apply } from '../../src-main/game/apply';
import type { Chance } from '../../src-main/game/chance';
import { type Setup, startGame } from '../../src-main/game/setup';
import { lastState, type State, viewOf } from '../../src-main/game/state';
import type { PublicEvent } from '../../src-shared/events';
import type { Seat, Table } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';

/** One learner's part in one game. */
export interface Lesson {
  /** For a seat whose moves it learns from. */
  policyWith(temperament: Temperament): Policy;
  watch(state: State, history: readonly PublicEvent[]): void;
  finish(winner: Seat): void;
}

/** Games that outlast this teach nothing more. */
const MOST_ROUNDS = 200;

const liesAsLaid = ({ phase, challenge, shuffled }: Table): boolean =>
  phase === 'play' || phase === 'bid' || (phase === 'flip' && challenge?.flips.length === 0 && !shuffled);

/** Returns the winner. */
export function playLessons(
  setup: Setup,
  policies: readonly Policy[],
  lessons: readonly Lesson[],
  chance: Chance,
): Seat {
  const history: PublicEvent[] = [];
  let result = startGame(setup, chance);
  while (result.ok) {
    for (const { event } of result.value) history.push(event);
    const state = lastState(result.value);
    const { table } = state;
    if (table.winner !== null || table.round > MOST_ROUNDS) {
      const winner = table.winner ?? itemAt(table.awaiting, 0);
      for (const lesson of lessons) lesson.finish(winner);
      return winner;
    }
    if (liesAsLaid(table)) for (const lesson of lessons) lesson.watch(state, history);
    const seat = itemAt(table.awaiting, 0);
    result = apply(state, seat, itemAt(policies, seat)(viewOf(state, seat), history, chance), chance);
  }
  throw new Error(`The game could not go on: ${result.reason}`);
}
