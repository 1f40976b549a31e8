/**
 * Puts away the games that are over, in the background. A journal is deleted last, after it has been counted,
 * compressed and indexed. Each of those steps can be repeated, so a kill at any moment only delays them.
 */
import { rmSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { StoredGame } from '../party/model/journal';
import { inSlices, openQueue } from '../slices';
import { keepCopy, replaceInBackground } from './disk';
import { archivePath, gamesIn, journalPath, readGame, writeJournal } from './game-files';
import type { GameIndex } from './game-index';
import { encodeGame, progressOf, summaryAt } from './journal-format';

/** Ten games every week for nearly four years. */
export const GAMES_KEPT = 2000;

export interface Archiver {
  /** For a game that the disk refused. The party moves on to the next, so a later run writes this one. */
  keepIfWon(game: StoredGame): void;
  /** Goes through the folder once more. It settles when that is done, and never rejects. */
  run(): Promise<void>;
  /** Settles when every run so far is done, and any refused game has been tried again. */
  idle(): Promise<void>;
  /** Stops after the game in hand. */
  close(): Promise<void>;
}

export interface ArchiverOptions {
  folder: string;
  index: GameIndex;
  isInPlay(id: string): boolean;
  /** Gets each won game, perhaps more than once. The journal stays until this has succeeded. */
  count(game: StoredGame): Promise<void>;
}

export function openArchiver({ folder, index, isInPlay, count }: ArchiverOptions): Archiver {
  const enqueue = openQueue();
  const unreadable = new Set<string>();
  const refused = new Map<string, StoredGame>();
  let isClosed = false;

  async function writeRefused(game: StoredGame): Promise<void> {
    writeJournal(folder, game.id, Buffer.from(await inSlices(encodeGame(game))));
    refused.delete(game.id);
  }

  async function putAway(id: string): Promise<void> {
    const attempt = await inSlices(readGame(folder, id));
    if (attempt.status !== 'sound') {
      unreadable.add(id);
      return;
    }
    const { game, path, bytes, dropped } = attempt;
    const summary = summaryAt(progressOf(game));
    if (summary) await count(game);
    const isJournal = path === journalPath(folder, id);
    if (isJournal) {
      const text = await inSlices(encodeGame(game));
      await replaceInBackground(archivePath(folder, id), await promisify(gzip)(text, { level: 9 }));
    }
    await index.add(id, summary);
    // Nothing may come between this check and the deletion. A journal grows when unsaved play is caught up with.
    if (!isJournal || isInPlay(id) || statSync(path).size !== bytes.length) return;
    if (dropped === 'damaged') keepCopy(path);
    rmSync(path);
  }

  /** Only what the index holds is deleted, which spares any file that this release cannot read. */
  async function prune(): Promise<void> {
    const games = gamesIn(folder);
    const over = games.filter(({ id }) => !isInPlay(id));
    const kept = new Set(games.map(({ id }) => id));
    for (const { id, hasJournal } of over.slice(0, Math.max(0, games.length - GAMES_KEPT))) {
      if (isClosed || hasJournal || !index.summaries.has(id)) continue;
      await rm(archivePath(folder, id), { force: true });
      kept.delete(id);
    }
    await index.keepOnly(kept);
  }

  /** A disk that refuses loses nothing here: the journal stays, and the next run tries again. */
  const orLater = (step: Promise<void>): Promise<void> => step.catch(() => {});

  async function sweep(): Promise<void> {
    if (isClosed) return;
    await index.load();
    for (const game of refused.values())
      if (!isClosed && !isInPlay(game.id)) await orLater(writeRefused(game));
    for (const { id, hasJournal } of gamesIn(folder)) {
      const isDone = !hasJournal && index.summaries.has(id);
      if (!isClosed && !isDone && !isInPlay(id) && !unreadable.has(id)) await orLater(putAway(id));
    }
    await orLater(prune());
  }

  const idle = (): Promise<void> => enqueue(async () => (refused.size > 0 ? sweep() : undefined));
  return {
    idle,
    keepIfWon(game) {
      if (summaryAt(progressOf(game))) refused.set(game.id, game);
    },
    run: () => enqueue(sweep),
    close() {
      isClosed = true;
      return idle();
    },
  };
}
