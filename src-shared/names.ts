/**
 * What may be a name, and when two names or codes are the same. For the host only: the table of
 * look-alikes is too large for a page, which reads codes with party-code.ts.
 */
import { LRUCache } from 'lru-cache';
import unhomoglyph from 'unhomoglyph';
import { type Message, msg } from './language/message';
import { NAME_GRAPHEMES } from './party';
import { tidyCode } from './party-code';

const NAME_BYTES = 128;
/** White space, the letters that draw nothing, and braille's space. */
const BLANKS = /(?:[\s\p{White_Space}\u2800]|(?=\p{L})\p{Default_Ignorable_Code_Point})+/gu;
/** Controls, direction overrides and the Specials block. What scripts and emoji are spelt with stays. */
const UNPRINTABLE =
  /(?![\p{Join_Control}\p{Emoji_Component}\p{Script=Mongolian}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\ufff0-\uffff]/gu;
/** What fonts can be relied on to draw. Some of the other symbols are blank by design. */
const VISIBLE =
  /[\p{L}\p{N}\p{P}\p{Sc}\p{Sk}\p{Sm}\p{Pattern_Syntax}\p{Emoji_Presentation}\p{Extended_Pictographic}]/u;
/** Burmese and Tibetan stack many marks of their own, but no script repeats one or piles on accents. */
const PILED_MARKS = /(?:(?=\p{M})\p{Script=Inherited}){5}|(\p{M})\1\1|\p{M}{9}/u;
/** Arabic's stretching stroke changes a name no more than a space does. */
const SPACING = /[\s\p{Default_Ignorable_Code_Point}]|(?=\p{Extender})\p{Script_Extensions=Arabic}/gu;
const DIGIT = /\p{Nd}/u;

/** Made on first use, since loading `Intl`'s data would slow the host's start. */
let segmenter: Intl.Segmenter | undefined;

export function graphemeCount(text: string): number {
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(text)].length;
}

/** Unicode keeps each script's digits in a run from zero to nine. */
function plainDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

/** A name without its spacing, and with one form for each letter and digit. */
const plainForm = (name: string): string =>
  [
    ...name
      .normalize('NFKC')
      .replace(SPACING, '')
      .replace(/\p{Nd}/gu, plainDigit),
  ]
    .filter((character) => VISIBLE.test(character) || /\p{M}/u.test(character))
    .join('');

/** The same for texts that look alike (UTS #39), except that Marnie is not Mamie. */
const shapeOf = (text: string): string =>
  [...text].map((character) => unhomoglyph(character).replace('rn', 'm')).join('');

/** Turkish capitals keep the dot of an i, and Greek ones lose their accents. */
const capitals = (text: string): string =>
  text.toLowerCase().replaceAll('i\u0307', 'i').toLocaleUpperCase('el');

/** Each join is compared with everyone present, and there may be hundreds. */
const forms = new LRUCache<string, { key: string; shape: string }>({
  max: 5000,
  memoMethod(name) {
    const plain = plainForm(name);
    return { key: shapeOf(capitals(plain)), shape: shapeOf(plain) };
  },
});

/**
 * Equal for one name however it was typed: in any case, spacing or width, and on any keyboard.
 * It follows Unicode's data, so store the name and not its key.
 */
export const nameKey = (name: string): string => forms.memo(name).key;

/** Also true of different names that nobody could tell apart on the TV, such as Al and AI. */
const looksLike = (name: string, other: string): boolean =>
  nameKey(name) === nameKey(other) || forms.memo(name).shape === forms.memo(other).shape;

const tidy = (typed: string): string =>
  typed.replace(BLANKS, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim().normalize('NFC');

/** Any one line that a user typed, as it will be shown. Empty if it draws nothing, or piles up marks. */
export function cleanText(typed: string): string {
  const text = tidy(typed);
  return VISIBLE.test(text) && !PILED_MARKS.test(text) ? text : '';
}

export type NameCheck =
  | { ok: true; value: string }
  /** `namesake` is the name in `taken` that stood in the way. */
  | { ok: false; reason: Message; namesake?: string };

function faultOf(name: string): Message | null {
  if (!VISIBLE.test(name)) return msg('Type a name that the others can see.');
  if (PILED_MARKS.test(name)) return msg('That name has too many accents piled on one letter.');
  if (graphemeCount(name) > NAME_GRAPHEMES) {
    return msg('That name is too long: {most, plural, one {# character} other {# characters}} at most.', {
      most: NAME_GRAPHEMES,
    });
  }
  const bytes = new TextEncoder().encode(name).length;
  return bytes > NAME_BYTES ? msg('That name is too long. Try fewer emoji.') : null;
}

/** The name as it will be shown, or why it cannot be. */
export function cleanName(typed: string, taken: readonly string[] = []): NameCheck {
  const name = tidy(typed);
  const fault = faultOf(name);
  if (fault) return { ok: false, reason: fault };
  const namesake = taken.find((other) => looksLike(name, other));
  if (namesake === undefined) return { ok: true, value: name };
  return { ok: false, reason: msg('Someone here already has that name. Pick another.'), namesake };
}

/** A Russian or Greek keyboard has letters that look like a code's, and guests type what they see. */
export const isSameCode = (typed: string | undefined, code: string): boolean =>
  typed !== undefined && shapeOf(tidyCode(typed)) === shapeOf(code);
