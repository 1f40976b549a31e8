/** Saving, loading and listing games. */
import { join } from 'node:path';
import type { GameSummary } from '../../src-shared/party';
import type { MoveRecord, StoredGame } from '../party/model/journal';
import { atOnce, inSlices, type Work } from '../slices';
import { type Archiver, openArchiver } from './archiver';
import type { Report } from './format';
import {
  type Attempt,
  faultOf,
  gamesIn,
  isGameId,
  journalPath,
  readGame,
  readTail,
  writeJournal,
} from './game-files';
import { openGameIndex } from './game-index';
import { encodeGame, progressOf, summaryAt, summaryInTail } from './journal-format';
import { type JournalWriter, openJournalWriter } from './journal-writer';

const PAGE = 50;

export interface GamesOptions {
  dataFolder: string;
  report: Report;
  count(game: StoredGame): Promise<void>;
  /** The journal in play was deleted or replaced, so other files may have been too. */
  onLoss(): void;
}

export interface Games extends Pick<Archiver, 'keepIfWon'> {
  saveGame(game: StoredGame): void;
  appendMove(id: string, record: MoveRecord): void;
  loadGame(id: string): StoredGame | null;
  /** Won games, newest first, from the one before `before`. It never holds up the event loop. */
  listGames(page?: { before?: string; limit?: number }): Promise<{ games: GameSummary[]; more: boolean }>;
  /** Every won game, in one go. It may have to read files, so a running party uses `listGames`. */
  listFinishedGames(): GameSummary[];
  /** Counts, compresses, indexes and prunes every game but the one in play. It never rejects. */
  archiveGames(inPlay: string | null): Promise<void>;
  archived(): Promise<void>;
  restoreJournal(): void;
  close(): Promise<void>;
}

export function openGames({ dataFolder, report, count, onLoss }: GamesOptions): Games {
  const folder = join(dataFolder, 'games');
  const index = openGameIndex(dataFolder);
  let inPlay: string | null = null;
  let writer: JournalWriter | null = null;
  const archiver = openArchiver({ folder, index, count, isInPlay: (id) => id === inPlay });

  function closeWriter(): void {
    const last = writer;
    writer = null;
    last?.close();
  }

  function writerAfter(attempt: Attempt): JournalWriter {
    if (attempt.status !== 'sound') throw new Error(`A ${attempt.status} journal cannot be continued`);
    const { game, bytes, length } = attempt;
    const written = Buffer.concat([bytes.subarray(0, length), Buffer.from('\n')]);
    return openJournalWriter(journalPath(folder, game.id), written, progressOf(game), onLoss);
  }

  function* read(id: string): Work<Attempt> {
    const attempt = yield* readGame(folder, id);
    const fault = faultOf(attempt);
    if (fault) report(fault);
    return attempt;
  }

  function* summarise(id: string, hasJournal: boolean): Work<GameSummary | null> {
    const known = hasJournal ? summaryInTail(readTail(journalPath(folder, id))) : index.summaries.get(id);
    if (known) return { ...known, id };
    if (!hasJournal && known === null) return null;
    const attempt = yield* read(id);
    return attempt.status === 'sound' ? summaryAt(progressOf(attempt.game)) : null;
  }

  function* list(most: number, before?: string): Work<GameSummary[]> {
    const found: GameSummary[] = [];
    for (const { id, hasJournal } of gamesIn(folder).reverse()) {
      if (found.length >= most) break;
      const summary = before === undefined || id < before ? yield* summarise(id, hasJournal) : null;
      if (summary) found.push(summary);
      yield;
    }
    return found;
  }

  function archiveGames(id: string | null): Promise<void> {
    inPlay = id;
    if (writer?.id !== id) closeWriter();
    return archiver.run();
  }

  return {
    archiveGames,
    archived: archiver.idle,
    keepIfWon: archiver.keepIfWon,
    restoreJournal: () => writer?.restore(),
    listFinishedGames: () => atOnce(list(Infinity)),
    async listGames({ before, limit = PAGE } = {}) {
      await index.load();
      const found = await inSlices(list(limit + 1, before));
      return { games: found.slice(0, limit), more: found.length > limit };
    },
    loadGame(id) {
      if (!isGameId(id)) return null;
      const attempt = atOnce(read(id));
      if (attempt.status !== 'sound') return null;
      // A game that is resumed goes on from what was read, whatever becomes of the file meanwhile.
      if (!writer && !summaryAt(progressOf(attempt.game))) writer = writerAfter(attempt);
      return attempt.game;
    },
    saveGame(game) {
      closeWriter();
      const written = Buffer.from(atOnce(encodeGame(game)));
      writeJournal(folder, game.id, written);
      writer = openJournalWriter(journalPath(folder, game.id), written, progressOf(game), onLoss);
      void archiveGames(game.id);
    },
    appendMove(id, record) {
      if (writer?.id !== id) {
        closeWriter();
        writer = writerAfter(atOnce(readGame(folder, id)));
      }
      inPlay = id;
      writer.append(record);
    },
    close() {
      closeWriter();
      return archiver.close();
    },
  };
}
