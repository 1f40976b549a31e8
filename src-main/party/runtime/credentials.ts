import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { CODE_LENGTH } from '../../../src-shared/party';

/** No vowels, so that a code never spells a word, and no L to be read as an I. */
const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ';

export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length))).join('');

export const newTableKey = (): string => randomBytes(16).toString('base64url');

export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

export const isSameKey = (given: string | undefined, key: string): boolean =>
  given !== undefined && timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(key)));
