/** The host's own sentences, in each language that the build holds. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { english, withEnglish } from '../src-shared/language/english';
import { bestLocale, ENGLISH } from '../src-shared/language/locales';
import type { Say } from '../src-shared/language/message';
import { createSay } from '../src-shared/language/say';

/** The same function for the same language, and English for one that Skrull lacks. */
export type SayIn = (locale: string | undefined) => Say;

/** `pagesDir` is the folder of the built pages. A catalogue is read when someone first asks for it. */
export function openCatalogues(pagesDir: string): SayIn {
  const folder = join(pagesDir, 'words');
  const available = readdirSync(folder).map((name) => basename(name, '.json'));
  const loaded = new Map<string, Say>([[ENGLISH, english]]);
  const load = (locale: string): Say =>
    createSay(locale, withEnglish(JSON.parse(readFileSync(join(folder, `${locale}.json`), 'utf8'))));

  return (wish = ENGLISH) => {
    const locale = bestLocale([wish], available);
    const say = loaded.get(locale) ?? load(locale);
    loaded.set(locale, say);
    return say;
  };
}
