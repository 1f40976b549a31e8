/** What is wrong with the words that a TV shows just now. */
import { faultsOf } from './boxes';
import { CROWD, HOUSE_RULE, JOIN_URL, TEN_HARD_NAMES, TEN_NAMES } from './games';
import { HOST_WORDS } from './scenes';

/** Longest first, so that no name is taken out of the middle of a sentence. */
const NEVER_TRANSLATED = [
  ...Object.values(HOST_WORDS),
  ...TEN_NAMES,
  ...TEN_HARD_NAMES,
  ...CROWD.leaders.map(({ name }) => name),
  HOUSE_RULE.name,
  HOUSE_RULE.summary,
  'Look',
  JOIN_URL,
  JOIN_URL.replace('http://', ''),
  'ROSE',
].sort((one, other) => other.length - one.length);

export async function clippedWords(tv, { isStill }, leastSqueeze = 0.75) {
  const { texts, size } = await tv.displayed();
  const items = texts.map(({ piece, text, box }) => ({ id: `${piece} “${text}”`, box }));
  const tallCaption = await tv.page.evaluate(() => {
    const caption = document.querySelector('.stage-caption');
    const leeway = Number.parseFloat(getComputedStyle(caption).fontSize) * 1.4;
    return caption.offsetHeight > caption.parentElement.offsetHeight + leeway && caption.textContent;
  });
  return [
    ...texts
      .filter((text) => text.size < 28 || text.squeeze < leastSqueeze)
      .map(({ piece, text, squeeze }) => `${piece} “${text}” is narrowed to ${squeeze.toFixed(2)}`),
    // A moment's words lie over the dimmed table by design.
    ...(isStill ? faultsOf(items, size) : []),
    ...(tallCaption ? [`The caption “${tallCaption}” covers the table`] : []),
  ];
}

/** In the pseudo-locale every word of a message ends in ñ. `Intl` joins a list with a plain "and". */
export async function hardCodedWords(tv) {
  const painted = (await tv.displayed()).texts.filter(({ piece }) => piece !== 'title/name');
  const spoken = await tv.page.locator('.stage p, .stage li').allTextContents();
  const label = await tv.page.locator('.stage ul').getAttribute('aria-label');
  return [...painted.map(({ text }) => text), ...spoken, label].filter((text) => {
    const ours = NEVER_TRANSLATED.reduce((rest, typed) => rest.replaceAll(typed, ''), text);
    return ours.match(/\p{L}+/gu)?.some((word) => !word.endsWith('ñ') && word !== 'and');
  });
}
