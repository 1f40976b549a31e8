import { type Messages, setupI18n } from '@lingui/core';
import { directionOf, ENGLISH } from './locales';
import type { Say, Value, Words } from './message';

/** Compiled messages, by the `text` that asks for them. */
export type Catalogue = Messages;

export const RIGHT_TO_LEFT_LETTER =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

const enclose = (text: string): string => `\u2068${text}\u2069`;

/** Keeps a right-to-left name from rearranging the left-to-right text around it. */
export const isolate = (name: string): string => (RIGHT_TO_LEFT_LETTER.test(name) ? enclose(name) : name);

/** In a right-to-left language every name needs it, or "Bo!" would read "!Bo". */
export const isolateIn = (locale: string, name: string): string =>
  directionOf(locale) === 'rtl' ? enclose(name) : isolate(name);

/** Runs sentences on, and skips those that are missing. Chinese punctuation brings its own gap. */
export const sentences = (all: readonly (string | false | undefined)[]): string =>
  all.reduce<string>(
    (text, next) => (next ? text + (/(^|[。！？])$/.test(text) ? '' : ' ') + next : text),
    '',
  );

const listFormats: Record<string, Intl.ListFormat> = {};

export function listIn(locale: string, items: readonly string[], style: 'long' | 'narrow' = 'long'): string {
  const key = `${locale} ${style}`;
  // Skrull's English is British, with no comma before "and".
  listFormats[key] ??= new Intl.ListFormat(locale === ENGLISH ? 'en-GB' : locale, { style });
  return listFormats[key].format(items);
}

export function createSay(locale: string, catalogue: Catalogue): Say {
  const i18n = setupI18n({ locale, messages: { [locale]: catalogue } });

  const item = (words: Words): string => (typeof words === 'string' ? isolateIn(locale, words) : say(words));

  function phrase(value: Exclude<Value, number>): string {
    // A select must match it as it is, so a right-to-left catalogue isolates its own placeholders.
    if (typeof value === 'string') return isolate(value);
    if ('text' in value) return say(value);
    return 'items' in value
      ? listIn(locale, value.items.map(item), 'narrow')
      : listIn(locale, value.map(item));
  }

  function fill(value: Value): string | number {
    if (typeof value === 'number') return value;
    // Lingui reads escapes such as \u0041 in the finished sentence, and a name must stay as typed.
    const text = phrase(value).replace(/\\/g, '\\x5c');
    // "Bo Jr." and "Boom!" bring their own stop. The mark, which is no character, has `say` drop a second one.
    return text.replace(/[.!?。！？]$/, '$&\uffff');
  }

  function say(words: Words): string {
    if (typeof words === 'string') return words;
    const values = Object.entries(words.values ?? {}).map(([name, value]) => [name, fill(value)]);
    return i18n._(words.text, Object.fromEntries(values)).replace(/\uffff[.。]?/g, '');
  }

  return say;
}
