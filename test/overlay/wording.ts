/** Lets a tour find controls by their words in any language. */
import { compilerFor } from '../../scripts/words/catalogues';
import { createSay } from '../../src-shared/language/say';

/** Says a message as a page in `locale` does. */
export async function wordsIn(locale: string) {
  const compile = await compilerFor(locale);
  const say = createSay(locale, new Proxy({}, { get: (_, text: string) => compile(text) }));
  return (text: string, values?) => say({ text, values });
}
