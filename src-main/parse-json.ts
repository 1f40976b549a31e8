/** The one reader of JSON that people may have saved or edited: settings, referee scripts and card files. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import JSON5 from 'json5';
import { type Message, msg, type Words } from '../src-shared/language/message';

/** Levels of `[` and `{`. Our deepest file has six. */
export const MOST_NESTING = 32;

export interface JsonOptions {
  /** The file's name, or words for it that can begin a sentence. */
  file: Words;
  mostBytes: number;
  /** Allows comments, trailing commas and bare keys. That parser is slow, so keep `mostBytes` small. */
  lenient?: boolean;
}

export interface JsonRefusal {
  ok: false;
  fault: 'missing' | 'unreadable' | 'large' | 'empty' | 'encoding' | 'syntax' | 'deep';
  /** One sentence that names the file, and quotes nothing from it. */
  message: Message;
  /** The parser's or the system's own words, in English, for the command line. They may quote the file. */
  detail?: string;
}

export type ParsedJson = { ok: true; value: unknown } | JsonRefusal;

const refuse = (fault: JsonRefusal['fault'], message: Message): JsonRefusal => ({
  ok: false,
  fault,
  message,
});

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner)));

/** An editor shows lines, where `JSON.parse` counts characters, if it says where at all. */
function syntaxRefusal(error: Error & { lineNumber?: number }, text: string, file: Words): JsonRefusal {
  const [, words = error.message, at] = /^(.*?)(?: in JSON)? at position (\d+)/s.exec(error.message) ?? [];
  const line = at ? text.slice(0, Number(at)).split(/\r\n?|\n/).length : error.lineNumber;
  const message = line
    ? msg('{file} is not valid JSON at line {line}.', { file, line })
    : msg('{file} is not valid JSON.', { file });
  const detail = (at ? `${words} on line ${line}` : words)
    .replace(/, (\.*".*"\.*) is not valid JSON$/s, ' in $1')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return { ...refuse('syntax', message), detail };
}

export function parseJson(bytes: Uint8Array, { file, mostBytes, lenient }: JsonOptions): ParsedJson {
  if (bytes.length > mostBytes) {
    const size = Math.floor(mostBytes / 1000);
    return refuse('large', msg('{file} is too large: the limit is {size, number} kB.', { file, size }));
  }
  const text = legacyHookDecode(bytes);
  if (text.trim() === '') return refuse('empty', msg('{file} is empty.', { file }));
  if (text.includes('\0'))
    return refuse('encoding', msg('{file} is not plain text. Save it as UTF-8.', { file }));
  let value: unknown;
  try {
    value = (lenient ? JSON5 : JSON).parse(text);
  } catch (error) {
    return syntaxRefusal(error as Error, text, file);
  }
  const levels = MOST_NESTING;
  return isDeeperThan(levels, value)
    ? refuse('deep', msg('{file} is nested too deeply: the limit is {levels} levels.', { file, levels }))
    : { ok: true, value };
}
