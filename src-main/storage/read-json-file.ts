import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { msg } from '../../src-shared/language/message';
import { type JsonOptions, type ParsedJson, parseJson } from '../parse-json';
import { errorCode, isMissing } from './disk';

/** A pipe has no size to ask for, so the limit is kept by reading no further. */
function readAtMost(path: string, most: number): Buffer {
  const bytes = Buffer.allocUnsafe(most);
  const descriptor = openSync(path, 'r');
  try {
    let length = 0;
    for (let got = -1; got !== 0 && length < most; length += got) {
      got = readSync(descriptor, bytes, length, most - length, null);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

export function readJsonFile(path: string, options: JsonOptions): ParsedJson {
  let bytes: Buffer;
  try {
    bytes = readAtMost(path, options.mostBytes + 1);
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    return {
      ok: false,
      fault: isMissing(error) ? 'missing' : 'unreadable',
      message: msg('{file} cannot be read ({code}).', { file: options.file, code: errorCode(error) }),
      detail: getSystemErrorMap().get(errno)?.[1] ?? message,
    };
  }
  return parseJson(bytes, options);
}
