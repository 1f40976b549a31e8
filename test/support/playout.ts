/** Seeded games played to their end, as steps that a property can be checked against. */
import assert from 'node:assert/strict';
import { cautiousMove } from '../../src-main/cli/simulate-pairs';
import { apply } from '../../src-main/game/apply';
import { seededChance } from '../../src-main/game/chance';
import { legalMoves } from '../../src-main/game/decision';
import { BUILT_IN } from '../../src-main/game/deck';
import { startGame } from '../../src-main/game/setup';
import { lastState, viewOf } from '../../src-main/game/state';

/** Far above any real game: a round scores a point or costs a card, and its moves are bounded too. */
const MOST_MOVES = 10_000;

export const pick = (items, chance) => items[chance(items.length, 'bot')];

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

/**
 * Even seeds play uniformly, and odd ones cautiously. Every state is frozen, so that changing one in
 * place throws. A step's `again()` is a Chance that repeats the step's draws.
 */
export function playOut(setup, seed, ruleSet = BUILT_IN) {
  const chance = seededChance(seed);
  const choose = seed % 2 ? cautiousMove : pick;
  const start = startGame(setup, chance, ruleSet);
  assert(start.ok, start.reason);

  const steps = [];
  let state = lastState(deepFreeze(start.value));
  while (state.table.phase !== 'over') {
    assert(steps.length < MOST_MOVES, 'The game does not end');
    assert(state.table.awaiting.length > 0, 'Nobody is awaited');
    const seat = pick(state.table.awaiting, chance);
    const moves = legalMoves(viewOf(state, seat), ruleSet);
    assert(moves.length > 0, `Seat ${seat} is awaited, and has no legal move`);

    const move = deepFreeze(choose(moves, chance));
    const draws = [];
    const result = apply(
      state,
      seat,
      move,
      (bound, purpose) => {
        draws.push(chance(bound, purpose));
        return draws.at(-1);
      },
      ruleSet,
    );
    assert(result.ok, result.reason);
    const again = () => {
      const left = [...draws];
      return (bound) => (left.shift() ?? 0) % bound;
    };
    steps.push({ state, seat, move, again, ruleSet, beats: deepFreeze(result.value) });
    state = lastState(result.value);
  }
  return { opening: start.value, steps, beats: [...start.value, ...steps.flatMap(({ beats }) => beats)] };
}
