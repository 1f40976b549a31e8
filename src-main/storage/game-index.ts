/** What listing and pruning need to know of each archive. A lost index is made again from the archives. */
import * as z from 'zod/mini';
import type { GameSummary } from '../../src-shared/party';
import { summarySchema } from './journal-lines';
import { type LogKind, openLogFile } from './log-file';

/** The summary is null for a game that nobody won. */
const entrySchema = z.object({ id: z.string(), summary: z.nullable(summarySchema) });

export const INDEX: LogKind<z.infer<typeof entrySchema>> = {
  name: 'games-index',
  upgrades: [],
  schema: entrySchema,
};

/** Lines of pruned games are cleared in batches, since that rewrites the file. */
const MOST_STALE_LINES = 100;

export interface GameIndex {
  /** Settles once `summaries` has what the file holds. */
  load(): Promise<void>;
  readonly summaries: ReadonlyMap<string, GameSummary | null>;
  add(id: string, summary: GameSummary | null): Promise<void>;
  keepOnly(ids: ReadonlySet<string>): Promise<void>;
}

export function openGameIndex(folder: string): GameIndex {
  // Nothing is lost with a line of the index, so the host is not told.
  const log = openLogFile(folder, INDEX, () => {});
  const summaries = new Map<string, GameSummary | null>();
  let loading: Promise<void> | undefined;

  async function load(): Promise<void> {
    await log.load();
    for (const { id, summary } of log.entries) summaries.set(id, summary);
  }

  return {
    summaries,
    load: () => (loading ??= load()),
    async add(id, summary) {
      await log.append({ id, summary });
      summaries.set(id, summary);
    },
    async keepOnly(ids) {
      for (const id of summaries.keys()) if (!ids.has(id)) summaries.delete(id);
      if (log.entries.length - summaries.size < MOST_STALE_LINES) return;
      await log.replace([...summaries].map(([id, summary]) => ({ id, summary })));
    },
  };
}
