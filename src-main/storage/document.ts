/** One small JSON file of the data folder, replaced whole on each save. */
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type * as z from 'zod/mini';
import { type Message, msg } from '../../src-shared/language/message';
import type { ParsedJson } from '../parse-json';
import { keepCopy, replaceFile } from './disk';
import { type Fields, type Format, isFields, isNewer, type Report, upgrade, versionOf } from './format';
import { readJsonFile } from './read-json-file';

/** More would run off the TV. */
const MOST_FAULTS_TOLD = 3;

/** Makes what it can of a file's fields, and calls `complain` with a clause for whatever it cannot. */
export type FieldReader<Value> = (fields: Fields, complain: (fault: Message) => void) => Value | null;

export interface DocumentKind<Value> extends Format {
  name: string;
  mostBytes: number;
  /** People edit it, and may well leave a comment or a trailing comma. */
  lenient?: boolean;
  read: FieldReader<Value>;
}

export interface Document<Value> {
  /** Null if there is no file, or none that can be used. */
  load(): Value | null;
  save(value: Value): void;
  /** The file that was last loaded or saved is gone. */
  isLost(): boolean;
  /** Saves again what was last loaded or saved. */
  restore(): void;
}

/** For a file that only Skrull writes, which is used whole or not at all. */
export const wholeOrNothing =
  <Value>(schema: z.ZodMiniType<Value>): FieldReader<Value> =>
  (fields, complain) => {
    const parsed = schema.safeParse(fields);
    const field = parsed.error?.issues[0]?.path.join('.').slice(0, 40) ?? '';
    if (!parsed.success) complain(msg('"{field}" is missing or damaged', { field }));
    return parsed.data ?? null;
  };

function faultsIn(file: string, all: Message[]): Message {
  const count = all.length - MOST_FAULTS_TOLD;
  const rest =
    count > 0 ? [msg('{count, plural, one {there is # more} other {there are # more}}', { count })] : [];
  return msg('{file} has a fault: {faults}.', { file, faults: [...all.slice(0, MOST_FAULTS_TOLD), ...rest] });
}

export function openDocument<Value extends object>(
  folder: string,
  kind: DocumentKind<Value>,
  report: Report,
): Document<Value> {
  const { name, mostBytes, lenient } = kind;
  let path = join(folder, `${name}.json`);
  let state: 'unread' | 'sound' | 'faulty' = 'unread';
  let last: Value | null = null;

  const parse = (): ParsedJson => readJsonFile(path, { file: basename(path), mostBytes, lenient });

  function interpret(parsed: ParsedJson): { value: Value | null; fault?: Message } {
    const file = basename(path);
    if (!parsed.ok)
      return parsed.fault === 'missing' ? { value: null } : { value: null, fault: parsed.message };
    if (!isFields(parsed.value))
      return { value: null, fault: msg('{file} should hold one object.', { file }) };
    const faults: Message[] = [];
    const value = kind.read(upgrade(parsed.value, kind), (fault) => faults.push(fault));
    return faults.length > 0 ? { value, fault: faultsIn(file, faults) } : { value };
  }

  function load(): Value | null {
    let parsed = parse();
    if (parsed.ok && isFields(parsed.value) && isNewer(parsed.value, kind)) {
      // The newer release finds its file as it left it, and this one keeps its own beside it.
      const file = basename(path);
      report(msg('{file} is from a newer Skrull, so it was left untouched and is not used.', { file }));
      path = join(folder, `${name}.format-${versionOf(kind)}.json`);
      parsed = parse();
    }
    const { value, fault } = interpret(parsed);
    state = fault ? 'faulty' : 'sound';
    if (fault && value) report(msg('{fault} Part of it was ignored, and the file is kept.', { fault }));
    else if (fault) report(msg('{fault} Skrull started without it, and the file is kept.', { fault }));
    last = value;
    return value;
  }

  function save(value: Value): void {
    if (state === 'unread') load();
    if (state === 'faulty') keepCopy(path);
    state = 'sound';
    replaceFile(path, `${JSON.stringify({ format: versionOf(kind), ...value }, null, 2)}\n`);
    last = value;
  }

  return {
    load,
    save,
    isLost: () => last !== null && !existsSync(path),
    restore() {
      if (last) save(last);
    },
  };
}
