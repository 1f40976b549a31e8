/**
 * What a rule card changes. Games are played with the card alone in play, and each of their rounds is
 * played again from the same position, with the same luck and without the card.
 */
import { isDeepStrictEqual } from 'node:util';
import type { PublicEvent } from '../../src-shared/events';
import type { Move, RuleId, Seat } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import type { Policy } from '../bots/policy';
import { apply } from '../game/apply';
import { type Chance, seededChance } from '../game/chance';
import { BUILT_IN } from '../game/deck';
import { Draft } from '../game/draft';
import { beginRound } from '../game/rounds';
import { type Setup, startGame } from '../game/setup';
import { type Beat, lastState, type State, viewOf } from '../game/state';

export interface CardTally {
  games: number;
  rounds: number;
  /** Rounds in which someone made another move than they would have without the card. */
  otherDecision: number;
  /** Rounds that ended with another challenger, or with other points or numbers of cards. */
  otherResult: number;
  /** Games that ended in round 1. */
  firstRoundEnds: number;
}

interface Round {
  moves: [Seat, Move][];
  /** Up to the next round's first beat, or the win. */
  beats: Beat[];
}

const SEEDS = 2 ** 30;

function beatsOf(result: ReturnType<typeof startGame>): Beat[] {
  if (!result.ok) throw new Error(`The game could not go on: ${result.reason}`);
  return result.value;
}

const endsRound = ({ event }: Beat): boolean => event.type === 'round' || event.type === 'won';

/** Each move has luck of its own, so that one extra draw cannot change all that follows. */
function playRound(
  start: State,
  earlier: readonly PublicEvent[],
  seated: readonly Policy[],
  seed: number,
): Round {
  const draft = new Draft(start, seededChance(seed), BUILT_IN);
  beginRound(draft, start.table.round);
  const round: Round = { moves: [], beats: draft.finish() };
  const history = [...earlier, ...round.beats.map(({ event }) => event)];
  for (;;) {
    const state = lastState(round.beats);
    const seat = itemAt(state.table.awaiting, 0);
    const moveSeed = seed + 2 * round.moves.length + 1;
    const move = itemAt(seated, seat)(viewOf(state, seat), history, seededChance(moveSeed), BUILT_IN);
    round.moves.push([seat, move]);
    for (const beat of beatsOf(apply(state, seat, move, seededChance(moveSeed + 1)))) {
      round.beats.push(beat);
      if (endsRound(beat)) return round;
      history.push(beat.event);
    }
  }
}

function resultOf({ beats }: Round): unknown {
  const challenge = beats.map(({ event }) => event).find((event) => event.type === 'challenge');
  return [challenge?.seat, lastState(beats).table.seats.map(({ owned, points }) => [owned, points])];
}

/** Lost cards that were shown are part of what a card did, so the second playing does not know them. */
const withoutRules = ({ table: { shown, ...table }, secrets }: State): State => ({
  table: { ...table, rules: [] },
  secrets,
});
const unshown = (event: PublicEvent): PublicEvent =>
  event.type === 'lost' ? { ...event, card: undefined } : event;

export const emptyCardTally = (): CardTally => ({
  games: 0,
  rounds: 0,
  otherDecision: 0,
  otherResult: 0,
  firstRoundEnds: 0,
});

/** Plays one more game with `card` alone in play, or with null a game with no card. */
export function measureInto(
  tally: CardTally,
  card: RuleId | null,
  setup: Setup,
  policies: readonly Policy[],
  chance: Chance,
): void {
  const seated = policies.map((_, seat) => itemAt(policies, (seat + tally.games) % policies.length));
  const opening = beatsOf(startGame({ ...setup, starter: 0, rules: card ? [card] : [], deck: [] }, chance));
  const history: PublicEvent[] = [{ type: 'dealt' }];
  let state = itemAt(opening, opening.findIndex(endsRound)).after;
  while (state.table.winner === null) {
    const seed = chance(SEEDS, 'bot');
    const round = playRound(state, history, seated, seed);
    const plain = card ? playRound(withoutRules(state), history.map(unshown), seated, seed) : round;
    tally.rounds++;
    tally.otherDecision += Number(!isDeepStrictEqual(round.moves, plain.moves));
    tally.otherResult += Number(!isDeepStrictEqual(resultOf(round), resultOf(plain)));
    history.push(...round.beats.slice(0, -1).map(({ event }) => event));
    state = lastState(round.beats);
  }
  tally.games++;
  tally.firstRoundEnds += Number(state.table.round === 1);
}
