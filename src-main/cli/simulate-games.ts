/** Plays whole games between policies, and counts what happened. */
import type { PublicEvent } from '../../src-shared/events';
import type { Mode, RuleId, Seat } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import type { Policy } from '../bots/policy';
import { apply } from '../game/apply';
import type { Chance } from '../game/chance';
import { BUILT_IN } from '../game/deck';
import { MODE_RULES } from '../game/modes';
import { defaultDeck } from '../game/rule-set';
import { type Setup, startGame } from '../game/setup';
import { lastState, type State, viewOf } from '../game/state';

interface Played {
  winner: Seat;
  end: State;
  history: PublicEvent[];
}

export interface Tally {
  games: number;
  /** In the order of the policies, wherever they sat. */
  wins: number[];
  rounds: number;
  /** Games in which someone went out. */
  knockouts: number;
  rules: Map<RuleId, { gamesInPlay: number; acted: number }>;
}

/** The game that a party gets by default, with these cards pinned. */
export function defaultSetup(mode: Mode, players: number, pinned: readonly RuleId[] = []): Setup {
  const deck = MODE_RULES[mode].hasRuleDeck ? defaultDeck(BUILT_IN) : [];
  return { mode, players, rules: pinned, deck };
}

/** Each policy gets its own view and the public history, and its move is checked like anyone's. */
export function playGame(
  setup: Setup,
  seated: readonly Policy[],
  chance: Chance,
  ruleSet = BUILT_IN,
): Played {
  const history: PublicEvent[] = [];
  let result = startGame(setup, chance, ruleSet);
  while (result.ok) {
    for (const { event } of result.value) history.push(event);
    const state = lastState(result.value);
    const { winner, awaiting } = state.table;
    if (winner !== null) return { winner, end: state, history };
    const seat = itemAt(awaiting, 0);
    result = apply(
      state,
      seat,
      itemAt(seated, seat)(viewOf(state, seat), history, chance, ruleSet),
      chance,
      ruleSet,
    );
  }
  throw new Error(`The game could not go on: ${result.reason}`);
}

export const emptyTally = (players: number): Tally => ({
  games: 0,
  wins: Array.from({ length: players }, () => 0),
  rounds: 0,
  knockouts: 0,
  rules: new Map(),
});

/** Plays one more game. Seat 0 starts, and everyone moves on by a seat from one game to the next. */
export function playInto(tally: Tally, setup: Setup, policies: readonly Policy[], chance: Chance): void {
  const entrantAt = (seat: Seat): number => (seat + tally.games) % policies.length;
  const seated = policies.map((_, seat) => itemAt(policies, entrantAt(seat)));
  const { winner, end, history } = playGame({ ...setup, starter: 0 }, seated, chance);
  tally.wins[entrantAt(winner)] = itemAt(tally.wins, entrantAt(winner)) + 1;
  tally.rounds += end.table.round;
  tally.knockouts += Number(history.some(({ type }) => type === 'out'));
  tally.games++;
  const retired = history.flatMap((event) => (event.type === 'retired' ? [event.rule] : []));
  for (const id of [...retired, ...end.table.rules]) {
    const { gamesInPlay, acted } = tally.rules.get(id) ?? { gamesInPlay: 0, acted: 0 };
    const acts = history.filter(({ by }) => by?.includes(id)).length;
    tally.rules.set(id, { gamesInPlay: gamesInPlay + 1, acted: acted + acts });
  }
}
