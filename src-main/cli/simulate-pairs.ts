/** Finds a rule card that does nothing beside another, by taking it away at every move of random games. */
import { FEWEST_PLAYERS, type Move, type RuleId, type Seat } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import { apply } from '../game/apply';
import type { Chance } from '../game/chance';
import { legalMoves } from '../game/decision';
import { startGame } from '../game/setup';
import { lastState, type State, viewOf } from '../game/state';

/** Small tables reach every kind of position soonest. */
const TABLE_SIZES = 4;

const anyOf = <Item>(items: readonly Item[], chance: Chance): Item =>
  itemAt(items, chance(items.length, 'bot'));

/** Uniform play mostly bids high and loses. This plays Roses and bids low, and so reaches points and long stacks. */
export function cautiousMove(moves: readonly Move[], chance: Chance): Move {
  const plays = moves.filter((move) => move.type === 'play' && move.cards.every((card) => card === 'rose'));
  const lowestBid = moves.find(({ type }) => type === 'bid' || type === 'roll');
  const pass = moves.find(({ type }) => type === 'pass');
  const whim = chance(10, 'bot');
  if (whim === 0) return anyOf(moves, chance);
  if (plays.length && (whim < 7 || !lowestBid)) return anyOf(plays, chance);
  if (pass && whim < 8) return pass;
  return lowestBid ?? moves.find((move) => move.type === 'flip' && !move.use) ?? anyOf(moves, chance);
}

/** How many moves are legal, and what `move` leads to when every draw comes out as the first that it could. */
function courseOf(state: State, seat: Seat, move: Move): string {
  const result = apply(state, seat, move, () => 0);
  if (!result.ok) return result.reason;
  // A card's credits, and what the screens are told of its stakes, change nothing in the game itself.
  const events = result.value.map(({ event }) => ({ ...event, by: undefined, atStake: undefined }));
  return JSON.stringify([
    legalMoves(viewOf(state, seat)).length,
    events,
    lastState(result.value).table.awaiting,
  ]);
}

function changesGame(card: RuleId, other: RuleId, game: number, chance: Chance): boolean {
  const players = FEWEST_PLAYERS + (game % TABLE_SIZES);
  // Some cards act only once a point has been scored, which random play is slow to do.
  const points = Array.from({ length: players }, (_, seat) => Number(seat === 0));
  let result = startGame({ mode: 'skrull', players, points, rules: [card, other] }, chance);
  while (result.ok) {
    const state = lastState(result.value);
    const [seat] = state.table.awaiting;
    if (seat === undefined) return false;
    const moves = legalMoves(viewOf(state, seat));
    const move = game % 5 === 4 ? anyOf(moves, chance) : cautiousMove(moves, chance);
    const without = { ...state, table: { ...state.table, rules: [other] } };
    if (courseOf(state, seat, move) !== courseOf(without, seat, move)) return true;
    result = apply(state, seat, move, chance);
  }
  throw new Error(`The game could not go on: ${result.reason}`);
}

/** In so many games with both in play, `card` never changed a legal move or what came of one. */
export function isIdleBeside(card: RuleId, other: RuleId, games: number, chance: Chance): boolean {
  for (let game = 0; game < games; game++) if (changesGame(card, other, game, chance)) return false;
  return true;
}
