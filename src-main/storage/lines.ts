/** JSON Lines in which each line has its own format version and checksum. */
import { crc32 } from 'node:zlib';
import { type Fields, type Format, isFields, isNewer, upgrade, versionOf } from './format';

const NEWLINE = 0x0a;
const HEAD = /^\{"format":\d+,"crc":"[0-9a-f]{8}",/;

const checksum = (body: string): string => crc32(body).toString(16).padStart(8, '0');

export function encodeLine(kind: Format, fields: object): string {
  const body = JSON.stringify(fields).slice(1);
  return `{"format":${versionOf(kind)},"crc":"${checksum(body)}",${body}\n`;
}

/** The line's fields in today's format, or null if it is damaged. */
export function decodeLine(kind: Format, text: string): Fields | 'newer' | null {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return null;
  }
  if (!isFields(parsed)) return null;
  if (isNewer(parsed, kind)) return 'newer';
  const { crc, ...fields } = parsed;
  const head = HEAD.exec(text)?.[0];
  return head && crc === checksum(text.slice(head.length)) ? upgrade(fields, kind) : null;
}

export interface RawLine {
  /** Without a byte-order mark or a carriage return, which a copy through an editor may have added. */
  text: string;
  /** From 1. */
  number: number;
  /** The offset of its line break, which is the file's length if it has none. */
  end: number;
}

/** The lines that are not blank. */
export function* linesOf(bytes: Buffer): Generator<RawLine> {
  for (let from = 0, number = 1; from < bytes.length; number++) {
    const lineBreak = bytes.indexOf(NEWLINE, from);
    const end = lineBreak === -1 ? bytes.length : lineBreak;
    const text = bytes.toString('utf8', from, end).trim();
    if (text) yield { text, number, end };
    from = end + 1;
  }
}
