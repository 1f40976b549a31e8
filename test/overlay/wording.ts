/** Lets a tour find controls by their words in any language, and find words that no language can change. */
import { compilerFor } from '../../scripts/words/catalogues';
import { createSay } from '../../src-shared/language/say';

/** Says a message as a page in `locale` does. */
export async function wordsIn(locale: string) {
  const compile = await compilerFor(locale);
  const say = createSay(locale, new Proxy({}, { get: (_, text: string) => compile(text) }));
  return (text: string, values?) => say({ text, values });
}

/**
 * Runs in a page that is in the pseudo-locale, where every word of a message ends in ñ. Lists the other
 * words, seen or spoken, apart from those in `typed`: what people wrote, and what `Intl` says.
 */
export function hardCodedWords({ root, typed }) {
  const texts = [];
  const top = document.querySelector(root);
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode.textContent);
  for (const name of ['aria-label', 'alt', 'placeholder', 'title']) {
    for (const element of top.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  }
  const wordsOf = (text) => text.replace(/http:\S+/g, '').match(/\p{L}{2,}/gu) ?? [];
  const months = Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleString('en', { month: 'short' }),
  );
  const languages = document.querySelector('meta[name="skrull-language-names"]')?.content ?? '';
  const allowed = new Set(wordsOf([...typed, ...months, languages, 'AM PM and'].join(' ')));
  return [...new Set(texts.flatMap(wordsOf))].filter((word) => !word.endsWith('ñ') && !allowed.has(word));
}
