import { RIGHT_TO_LEFT_LETTER } from '../../../src-shared/language/say';

const ISOLATED = /\u2068[^\u2068\u2069]*\u2069/g;
const RIGHT_TO_LEFT_MARK = '\u200f';

/** A canvas has no `dir="auto"`. The first letter outside any isolated name decides; null if there is none. */
export function directionOfText(text: string): 'ltr' | 'rtl' | null {
  const outer = text.replace(ISOLATED, '');
  if (outer !== text) return directionOfText(outer);
  const [first] = /[\p{L}\u200f]/u.exec(text) ?? [];
  if (!first) return null;
  return first === RIGHT_TO_LEFT_MARK || RIGHT_TO_LEFT_LETTER.test(first) ? 'rtl' : 'ltr';
}
