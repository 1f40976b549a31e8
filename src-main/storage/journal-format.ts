/** A game as JSON Lines: a start, a line a move, and an end if someone won. */
import type { GameSummary } from '../../src-shared/party';
import { lastState, type State } from '../game/state';
import { type GameStart, type MoveRecord, playersOf, type StoredGame } from '../party/model/journal';
import type { Work } from '../slices';
import { JOURNAL, type JournalLine, packBeats, readLine, unpackBeats } from './journal-lines';
import { encodeLine, linesOf } from './lines';

/** What the next line must know of those before it. */
export type Progress = Pick<GameStart, 'id' | 'startedAt' | 'players'> & { moves: number; state: State };

export type Reading =
  /** `length` is where the last whole line ends, before its line break. `dropped` is what followed. */
  | { status: 'sound'; game: StoredGame; length: number; dropped: 'nothing' | 'torn' | 'damaged' }
  | { status: 'damaged'; line: number }
  | { status: 'newer' };

const stateOf = (game: StoredGame): State => lastState((game.moves.at(-1) ?? game).beats);

export const progressOf = (game: StoredGame): Progress => ({
  id: game.id,
  startedAt: game.startedAt,
  players: playersOf(game),
  moves: game.moves.length,
  state: stateOf(game),
});

/** Null unless the game has been won. */
export function summaryAt({ id, startedAt, players, state }: Progress): GameSummary | null {
  const { mode, winner, round: rounds } = state.table;
  if (winner === null) return null;
  return {
    id,
    startedAt,
    mode,
    players: players.map(({ name, emblem }) => ({ name, emblem })),
    winner,
    rounds,
  };
}

/** A winning move brings the end line with it. */
export function encodeMove(before: Progress, made: MoveRecord): { text: string; progress: Progress } {
  const moves = before.moves + 1;
  const progress = {
    ...before,
    players: made.players ?? before.players,
    moves,
    state: lastState(made.beats),
  };
  const record = { ...made, beats: packBeats(before.state, made.beats) };
  const summary = summaryAt(progress);
  const end = summary ? encodeLine(JOURNAL, { type: 'end', moves, summary }) : '';
  return { text: encodeLine(JOURNAL, { type: 'move', moves, record }) + end, progress };
}

export function* encodeGame({ moves, ...dealt }: StoredGame): Work<string> {
  const start = { ...dealt, beats: packBeats(undefined, dealt.beats) };
  let text = encodeLine(JOURNAL, { type: 'start', moves: 0, start });
  let progress = progressOf({ ...dealt, moves: [] });
  for (const made of moves) {
    const next = encodeMove(progress, made);
    text += next.text;
    progress = next.progress;
    yield;
  }
  return text;
}

/** The summary in a journal's last bytes, if they hold an end line. */
export function summaryInTail(tail: string): GameSummary | null {
  const line = readLine(tail.trimEnd().split('\n').at(-1) ?? '');
  return line !== 'newer' && line?.type === 'end' ? line.summary : null;
}

/** The game with this line added, or null if the line does not belong here. */
function extend(game: StoredGame | null, line: JournalLine): StoredGame | null {
  if (line.type === 'start') {
    return game ? null : { ...line.start, beats: unpackBeats(undefined, line.start.beats), moves: [] };
  }
  if (!game || line.moves !== game.moves.length + (line.type === 'move' ? 1 : 0)) return null;
  if (line.type === 'move') {
    game.moves.push({ ...line.record, beats: unpackBeats(stateOf(game), line.record.beats) } as MoveRecord);
  }
  return game;
}

export function* decodeGame(bytes: Buffer): Work<Reading> {
  let game: StoredGame | null = null;
  let length = 0;
  for (const { text, number, end } of linesOf(bytes)) {
    const line = readLine(text);
    if (line === 'newer') return { status: 'newer' };
    const extended: StoredGame | null = line && extend(game, line);
    if (!extended) {
      // Only the last line can have been cut short, and a whole one that is out of place was not.
      if (!game || line || end + 1 < bytes.length) return { status: 'damaged', line: number };
      return { status: 'sound', game, length, dropped: end === bytes.length ? 'torn' : 'damaged' };
    }
    game = extended;
    length = end;
    yield;
  }
  return game ? { status: 'sound', game, length, dropped: 'nothing' } : { status: 'damaged', line: 1 };
}
