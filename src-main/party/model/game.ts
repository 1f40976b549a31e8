/** The game on the table. Its journal runs ahead of what the screens have been shown. */
import type { Card, Seat } from '../../../src-shared/game';
import { itemAt } from '../../../src-shared/table';
import { ruleSetWith } from '../../game/deck';
import type { RuleSet } from '../../game/rule-set';
import type { Beat, State } from '../../game/state';
import { cachedOnce } from './cached';
import { beatsOf, type MoveRecord, type Occupant, playersOf, type StoredGame } from './journal';

export interface Progress {
  /** How many beats the TV, and the phones, may know of. */
  tv: number;
  phones: number;
  /** The time that the TV has for its latest beat. */
  ms: number;
  /** That time is still running, and the next beat waits for it. */
  holding: boolean;
}

/** Prompts that were owed together share one timer. */
export interface TurnTimer {
  prompts: string[];
  total: number;
  left: number;
}

/** A hand over a stack, or over one of the challenger's cards. A null stack lifts it. */
export interface Aim {
  seat: Seat;
  stack: Seat | null;
  index?: number;
}

export interface ActiveGame {
  journal: StoredGame;
  beats: Beat[];
  /** Whoever the journal has at the table. */
  players: Occupant[];
  /** Each seat's moves so far. Every prompt gets one, so the count names the next, even after a restart. */
  answered: number[];
  progress: Progress;
  timer: TurnTimer | null;
  aim: Aim | null;
}

export const activeGame = (journal: StoredGame): ActiveGame => ({
  journal,
  beats: beatsOf(journal),
  players: playersOf(journal),
  answered: journal.players.map((_, seat) => journal.moves.filter((made) => made.seat === seat).length),
  progress: { tv: 0, phones: 0, ms: 0, holding: false },
  timer: null,
  aim: null,
});

export const withMove = (game: ActiveGame, made: MoveRecord): ActiveGame => ({
  ...game,
  journal: { ...game.journal, moves: [...game.journal.moves, made] },
  aim: null,
  beats: [...game.beats, ...made.beats],
  players: made.players ?? game.players,
  answered: game.answered.with(made.seat, itemAt(game.answered, made.seat) + 1),
});

export const rulesOf = ({ houseCards }: StoredGame): RuleSet => ruleSetWith(houseCards);

export const promptId = (game: ActiveGame, seat: Seat, number = game.answered[seat]): string =>
  `${game.journal.id}.${seat}.${number}`;

/** The deal holds no surprise, so it stands for the time before any beat too. */
export const stateAfter = ({ beats }: ActiveGame, count: number): State =>
  itemAt(beats, Math.max(0, count - 1)).after;

/** The game as the phones know it. Anything that a person can notice must be decided from this. */
export const shownState = (game: ActiveGame): State => stateAfter(game, game.progress.phones);

/** Everyone has seen everything, so the next move may be asked for. */
export const isSettled = ({ progress, beats }: ActiveGame): boolean => progress.phones === beats.length;

export const awaitedSeats = (game: ActiveGame): Seat[] =>
  isSettled(game) ? shownState(game).table.awaiting : [];

/** From the opening bid until the TV starts on the first flip, so that nobody can bet on what they saw. */
export function arePredictionsOpen(game: ActiveGame): boolean {
  const { bid, challenge } = stateAfter(game, game.progress.tv).table;
  return bid !== null && !challenge?.flips.length;
}

/** The table as the last round's challenge left it. Null once there has been another. */
const lastRoundsEnd = cachedOnce(({ beats, progress }: ActiveGame): State | null => {
  let hasRoundEnded = false;
  for (let index = progress.phones - 1; index >= 0; index--) {
    const { event, after } = itemAt(beats, index);
    if (event.type === 'challenge') break;
    if (event.type === 'round' || event.type === 'won') hasRoundEnded = true;
    if (hasRoundEnded && (event.type === 'scored' || event.type === 'failed')) return after;
  }
  return null;
});

/** What a seat left face down last round, top first. Its owner may show it until the next challenge. */
export function leftFaceDown(game: ActiveGame, seat: Seat): Card[] {
  const end = lastRoundsEnd(game);
  return end ? itemAt(end.secrets.seats, seat).stack.toReversed() : [];
}
