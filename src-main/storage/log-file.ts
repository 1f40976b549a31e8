/** A file of checksummed lines that is kept in memory, and written in the background. */
import { readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type * as z from 'zod/mini';
import { msg } from '../../src-shared/language/message';
import { inSlices, type Work } from '../slices';
import { errorCode, isMissing, keepCopy, replaceInBackground, writeInBackground } from './disk';
import { type Format, type Report, versionOf } from './format';
import { decodeLine, encodeLine, linesOf } from './lines';

export interface LogKind<Entry> extends Format {
  name: string;
  schema: z.ZodMiniType<Entry>;
}

/** Call `load` first, and let each call finish before the next. A write that rejects changes no entry. */
export interface LogFile<Entry> {
  readonly entries: readonly Entry[];
  load(): Promise<void>;
  append(entry: Entry): Promise<void>;
  replace(entries: readonly Entry[]): Promise<void>;
  /** Writes the entries again if the file was deleted or changed by something else. */
  restore(): Promise<void>;
}

export function openLogFile<Entry extends object>(
  folder: string,
  kind: LogKind<Entry>,
  report: Report,
): LogFile<Entry> {
  let path = join(folder, `${kind.name}.jsonl`);
  let entries: Entry[] = [];
  /** The file's length as we left it. Null if its last line is torn, so that nothing may follow it. */
  let size: number | null = 0;
  let isFaulty = false;

  function* read(bytes: Buffer): Work<Entry[] | 'newer'> {
    const found: Entry[] = [];
    for (const { text, end } of linesOf(bytes)) {
      const fields = decodeLine(kind, text);
      if (fields === 'newer') return fields;
      const entry = kind.schema.safeParse(fields).data;
      if (entry) found.push(entry);
      else if (end < bytes.length) isFaulty = true;
      if (end === bytes.length) size = null;
      yield;
    }
    return found;
  }

  function* encode(all: readonly Entry[]): Work<Buffer> {
    const lines: Buffer[] = [];
    for (const entry of all) {
      lines.push(Buffer.from(encodeLine(kind, entry)));
      yield;
    }
    return Buffer.concat(lines);
  }

  async function load(): Promise<void> {
    const file = basename(path);
    const bytes = await readFile(path).catch((error) => {
      isFaulty = !isMissing(error);
      if (isFaulty) report(msg('{file} cannot be read ({code}).', { file, code: errorCode(error) }));
      return null;
    });
    size = bytes?.length ?? 0;
    if (!bytes) return;
    const found = await inSlices(read(bytes));
    const beside = join(folder, `${kind.name}.format-${versionOf(kind)}.jsonl`);
    if (found === 'newer' && path !== beside) {
      report(msg('{file} is from a newer Skrull, so it was left untouched and is not used.', { file }));
      path = beside;
      return load();
    }
    if (found === 'newer') isFaulty = true;
    else entries = found;
    if (isFaulty) report(msg('Damaged lines of {file} were left out, and the file is kept.', { file }));
  }

  async function isIntact(): Promise<boolean> {
    const found = await stat(path).catch(() => null);
    if (found && size !== null && found.size !== size) isFaulty = true;
    return !isFaulty && size === (found?.size ?? 0);
  }

  async function replace(all: readonly Entry[]): Promise<void> {
    const bytes = await inSlices(encode(all));
    if (isFaulty) keepCopy(path);
    isFaulty = false;
    await replaceInBackground(path, bytes);
    size = bytes.length;
    entries = [...all];
  }

  return {
    get entries() {
      return entries;
    },
    load,
    replace,
    async restore() {
      if (entries.length > 0 && !(await isIntact())) await replace(entries);
    },
    async append(entry) {
      if (!size || !(await isIntact())) return replace([...entries, entry]);
      const bytes = Buffer.from(encodeLine(kind, entry));
      const after = size + bytes.length;
      size = null;
      await writeInBackground(path, 'a', bytes);
      size = after;
      entries.push(entry);
    },
  };
}
