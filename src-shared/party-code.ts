/** Reads a party's code on a page. The host also takes letters that look like the code's (`isSameCode`). */
import { CODE_LENGTH } from './party';

/** Letters only, in plain capitals, whatever the keyboard and whatever was pasted around them. */
export const tidyCode = (typed: string): string =>
  typed.normalize('NFKC').replace(/\P{L}/gu, '').toUpperCase();

/** The letters in a path. An escape that cannot be read is left out. */
export function lettersInPath(path: string): string {
  try {
    return tidyCode(decodeURIComponent(path));
  } catch {
    return tidyCode(path.replace(/%[0-9a-f]{2}/gi, ''));
  }
}

/** The party's code in a path or in typed text. Null if there is none. */
export function codeIn(text: string): string | null {
  const letters = lettersInPath(text);
  return letters.length === CODE_LENGTH ? letters : null;
}
