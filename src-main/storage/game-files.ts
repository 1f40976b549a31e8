/** The folder of games: a journal for one in play, and a gzipped archive for one that is over. */
import { closeSync, existsSync, fstatSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type Message, msg } from '../../src-shared/language/message';
import { atOnce, type Work } from '../slices';
import { errorCode, isMissing, keepCopy, replaceFile } from './disk';
import { decodeGame, type Reading } from './journal-format';

/** Ids come from phones, and must not be able to name a path. */
const GAME_ID = /^[a-z0-9-]{1,64}$/;
const GAME_FILE = /^([a-z0-9-]{1,64})\.jsonl(\.gz)?$/;
/** Room for an end line with ten of the longest names. */
const TAIL_BYTES = 4096;
/** Some hundred times the longest game. */
const MOST_UNPACKED_BYTES = 50_000_000;

export type Attempt = { path: string } & (
  | (Reading & { bytes: Buffer })
  | { status: 'missing' }
  | { status: 'unreadable'; code: string }
);

export const isGameId = (id: string): boolean => GAME_ID.test(id);

export function journalPath(folder: string, id: string): string {
  if (!isGameId(id)) throw new RangeError('Not a game id');
  return join(folder, `${id}.jsonl`);
}

export const archivePath = (folder: string, id: string): string => `${journalPath(folder, id)}.gz`;

/** Oldest first. After a kill a game may have both files, and its journal is then the one that counts. */
export function gamesIn(folder: string): { id: string; hasJournal: boolean }[] {
  const hasJournal = new Map<string, boolean>();
  let names: string[] = [];
  try {
    names = readdirSync(folder);
  } catch {
    // A folder that is not there yet holds no games.
  }
  for (const name of names) {
    const [, id, gzipped] = GAME_FILE.exec(name) ?? [];
    if (id) hasJournal.set(id, hasJournal.get(id) || !gzipped);
  }
  return [...hasJournal.keys()].sort().map((id) => ({ id, hasJournal: hasJournal.get(id) === true }));
}

export function* readGame(folder: string, id: string): Work<Attempt> {
  const isArchived = !existsSync(journalPath(folder, id));
  const path = (isArchived ? archivePath : journalPath)(folder, id);
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
    if (isArchived) bytes = gunzipSync(bytes, { maxOutputLength: MOST_UNPACKED_BYTES });
  } catch (error) {
    return isMissing(error)
      ? { path, status: 'missing' }
      : { path, status: 'unreadable', code: errorCode(error) };
  }
  const reading = yield* decodeGame(bytes);
  // The file's name is the id, so that a copy under another name is not taken for the original.
  return reading.status === 'sound'
    ? { ...reading, game: { ...reading.game, id }, path, bytes }
    : { ...reading, path, bytes };
}

export function faultOf(attempt: Attempt): Message | null {
  const file = basename(attempt.path);
  if (attempt.status === 'newer') {
    return msg('The saved game {file} is from a newer Skrull, and was left untouched.', { file });
  }
  if (attempt.status === 'damaged') {
    const { line } = attempt;
    return msg('The saved game {file} is damaged at line {line}, and was left untouched.', { file, line });
  }
  if (attempt.status === 'unreadable') {
    const { code } = attempt;
    return msg('The saved game {file} cannot be read ({code}), and was left untouched.', { file, code });
  }
  return attempt.status === 'sound' && attempt.dropped === 'damaged'
    ? msg('The saved game {file} has a damaged last line, and was read up to the line before.', { file })
    : null;
}

/** A journal that is there already and cannot be read is kept as a copy. */
export function writeJournal(folder: string, id: string, bytes: Buffer): void {
  const path = journalPath(folder, id);
  if (existsSync(path) && faultOf(atOnce(readGame(folder, id)))) keepCopy(path);
  replaceFile(path, bytes);
}

export function readTail(path: string): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const tail = Buffer.allocUnsafe(TAIL_BYTES);
    const from = Math.max(0, fstatSync(descriptor).size - TAIL_BYTES);
    return tail.toString('utf8', 0, readSync(descriptor, tail, 0, TAIL_BYTES, from));
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
