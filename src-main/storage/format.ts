/** What every kind of file has: a format version of its own, and a way up from each older one. */
import type { Message } from '../../src-shared/language/message';

export type Fields = Record<string, unknown>;

/** Tells the host about a file that could not be used as it was. */
export type Report = (problem: Message) => void;

export interface Format {
  /** The first takes format 1 to 2, the next 2 to 3. Adding one raises the version that is written. */
  upgrades: readonly ((fields: Fields) => Fields)[];
}

/** The upgrade to a format that only added optional fields. */
export const unchanged = (fields: Fields): Fields => fields;

export const versionOf = ({ upgrades }: Format): number => upgrades.length + 1;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isNewer = ({ format }: Fields, kind: Format): boolean =>
  typeof format === 'number' && format > versionOf(kind);

/** Today's fields, from those of any older format. A file that names no format is taken as the first. */
export function upgrade({ format, ...fields }: Fields, { upgrades }: Format): Fields {
  const from = typeof format === 'number' ? Math.max(1, format) : 1;
  return upgrades.slice(from - 1).reduce((older, step) => step(older), fields);
}
