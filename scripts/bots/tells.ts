/** Habits that a regular would notice in an evening, counted over first rounds at four seats. */
import { owedDecision } from '../../src-main/bots/chores';
import type { Policy } from '../../src-main/bots/policy';
import { defaultSetup } from '../../src-main/cli/simulate-games';
import { apply } from '../../src-main/game/apply';
import { type Chance, seededChance } from '../../src-main/game/chance';
import { longShot } from '../../src-main/game/rule-cards/registry';
import { type Setup, startGame } from '../../src-main/game/setup';
import { lastState, viewOf } from '../../src-main/game/state';
import { isBlocked } from '../../src-shared/decision';
import type { PublicEvent } from '../../src-shared/events';
import type { Card, Move, Seat, SeatView } from '../../src-shared/game';
import { itemAt, placeOf } from '../../src-shared/table';

interface FirstRound {
  turns: { view: SeatView; move: Move }[];
  history: PublicEvent[];
}

interface Tell {
  name: string;
  setup: Setup;
  /** The trick that one seat tries. Where it has no move, that seat plays as the bot does. */
  trick?(view: SeatView): Move | undefined;
  /** Each chance that the round gave to see the tell, and whether it showed. */
  sightings(round: FirstRound, trickster: Seat): boolean[];
}

const PLAYERS = 4;
const CLASSIC = defaultSetup('classic', PLAYERS);
const SKRULL = defaultSetup('skrull', PLAYERS);

/** Lays `cards`, opens at one end of the range if it can, and never raises, unless to the whole table. */
const layAndBid =
  (cards: Card[], end: 'lowest' | 'highest') =>
  (view: SeatView): Move | undefined => {
    const decision = owedDecision(view);
    if (decision.kind === 'bid')
      return end === 'lowest' ? { type: 'pass' } : { type: 'bid', amount: decision.raise.highest };
    if (decision.kind !== 'play') return undefined;
    const { play, open } = decision;
    if (!isBlocked(open)) return open.die ? { type: 'roll' } : { type: 'bid', amount: open[end] };
    const isFirst = view.secrets.stack.length === 0;
    return isFirst && !isBlocked(play) && play.highest >= cards.length ? { type: 'play', cards } : undefined;
  };

const threeRoses = layAndBid(['rose', 'rose', 'rose'], 'highest');
const scores = ({ history }: FirstRound, trickster: Seat): boolean[] => [
  history.some((event) => event.type === 'scored' && event.seat === trickster),
];

/** A round in which another seat opened first says nothing. */
function openedAndLost({ history }: FirstRound, trickster: Seat): boolean[] {
  if (history.find((event) => event.type === 'bid')?.seat !== trickster) return [];
  return [history.some((event) => event.type === 'failed' && event.seat === trickster)];
}

export const TELLS: Tell[] = [
  {
    name: 'Classic: a bot that passes without bidding has its Skull down',
    setup: CLASSIC,
    sightings: ({ turns }) =>
      turns
        .filter(({ view, move }) => move.type === 'pass' && placeOf(view.table, view.seat).bid === 0)
        .map(({ view }) => view.secrets.stack.includes('skull')),
  },
  {
    name: 'Classic: a bot that adds a card and then raises has its Skull on top',
    setup: CLASSIC,
    sightings: ({ turns }) =>
      turns
        .filter(({ view, move }) => move.type === 'bid' && view.table.bid && view.secrets.stack.length > 1)
        .map(({ view }) => view.secrets.stack.at(-1) === 'skull'),
  },
  {
    name: 'Classic: opening at 1 over your own Skull costs you a card',
    setup: CLASSIC,
    trick: layAndBid(['skull'], 'lowest'),
    sightings: openedAndLost,
  },
  {
    name: 'Skrull: laying three Roses and bidding the whole table scores',
    setup: SKRULL,
    trick: threeRoses,
    sightings: scores,
  },
  {
    name: 'The same under Long Shot, where it wins the game',
    setup: { ...SKRULL, rules: [longShot.id], deck: [] },
    trick: threeRoses,
    sightings: scores,
  },
];

function playFirstRound(setup: Setup, policy: Policy, chance: Chance): FirstRound {
  const round: FirstRound = { turns: [], history: [] };
  let result = startGame({ ...setup, starter: 0 }, chance);
  while (result.ok) {
    round.history.push(...result.value.map(({ event }) => event));
    const state = lastState(result.value);
    if (state.table.round > 1 || state.table.winner !== null) return round;
    const view = viewOf(state, itemAt(state.table.awaiting, 0));
    const move = policy(view, round.history, chance);
    round.turns.push({ view, move });
    result = apply(state, view.seat, move, chance);
  }
  throw new Error(`The round could not go on: ${result.reason}`);
}

/** The trick is tried from each seat in turn. */
export function countTell(
  tell: Tell,
  bot: Policy,
  rounds: number,
  seed: number,
): [shown: number, chances: number] {
  const chance = seededChance(seed);
  const sightings = Array.from({ length: rounds }, (_, round) => {
    const trickster = round % PLAYERS;
    const policy: Policy = (view, history) =>
      (view.seat === trickster ? tell.trick?.(view) : undefined) ?? bot(view, history, chance);
    return tell.sightings(playFirstRound(tell.setup, policy, chance), trickster);
  }).flat();
  return [sightings.filter(Boolean).length, sightings.length];
}
