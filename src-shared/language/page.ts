/** The one language that a page is shown in. */
import { bestLocale, directionOf, ENGLISH } from './locales';
import type { Say, Values, Words } from './message';
import { type Catalogue, createSay, isolateIn, listIn } from './say';

const RETRY_MS = 1000;

let shown = { locale: ENGLISH, say: createSay(ENGLISH, {}) };
let wanted = ENGLISH;
let needsLaterWords = false;

/** The build writes these into each page. */
const meta = (name: string): string =>
  document.querySelector<HTMLMetaElement>(`meta[name="skrull-${name}"]`)?.content ?? '';

export const availableLocales = (): string[] => meta('locales').split(' ');

/** A language's name for itself. It comes from the build, since old TVs lack `Intl.DisplayNames`. */
export const languageName = (locale: string): string =>
  meta('language-names').split('|')[availableLocales().indexOf(locale)] ?? locale;

export const currentLocale = (): string => shown.locale;

export const say: Say = (words) => shown.say(words);

/** A message, said at once. `text` must be one string literal, as for `msg`. */
export const t = (text: string, values?: Values): string => shown.say({ text, values });

/** A name outside any sentence, where there is no element to isolate it. */
export const sayName = (name: string): string => isolateIn(shown.locale, name);

/** A list that stands alone, outside any sentence: "Rose, Rose, Skull". */
export const sayList = (items: readonly Words[]): string => listIn(shown.locale, items.map(say), 'narrow');

async function fetchPart(part: 'first' | 'later', locale: string): Promise<Catalogue> {
  const response = await fetch(`${meta('words')}-${part}-${locale}.json`);
  return response.json();
}

async function show(locale: string): Promise<void> {
  wanted = locale;
  const first = await fetchPart('first', locale);
  const later = needsLaterWords ? await fetchPart('later', locale) : {};
  if (wanted !== locale) return;
  shown = { locale, say: createSay(locale, { ...first, ...later }) };
  document.documentElement.lang = locale;
  document.documentElement.dir = directionOf(locale);
}

/** Loads `choice`, or else the browser's language. The caller then draws the page again. */
export const loadLanguage = (choice?: string | null): Promise<void> =>
  show(bestLocale([...(choice ? [choice] : []), ...navigator.languages], availableLocales()));

/** With no words there is nothing to draw, not even an error, so it keeps trying. */
export function startWithLanguage(start: () => void, choice?: string): void {
  loadLanguage(choice).then(start, () => setTimeout(startWithLanguage, RETRY_MS, start, choice));
}

/** Code that is loaded on demand has its words apart. Wait for this beside its `import()`. */
export function loadLaterWords(): Promise<void> {
  needsLaterWords = true;
  return show(wanted);
}
