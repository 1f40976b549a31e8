/** `npm run words` brings the catalogues up to date with the code. */
import { describe, expect, test } from 'vitest';
import { catalogueLocales, readTranslations } from '../../scripts/words/catalogues';
import { faultsOf, messagesInCode } from '../../scripts/words/faults';

const inCode = messagesInCode();

test.each(catalogueLocales())('the catalogue %s has every message, and no other', async (locale) => {
  expect(faultsOf(locale, await readTranslations(locale), inCode)).toEqual([]);
});

describe('the check finds', () => {
  const text = '{name} plays {count, plural, one {# card} other {# cards}}.';
  const faults = (translation, locale = 'es') => faultsOf(locale, new Map([[text, translation]]), [text]);

  test('nothing in a sound translation', () => {
    expect(faults('{name} juega {count, plural, one {una carta} other {# cartas}}.')).toEqual([]);
    expect(faults('{name} 出了 {count} 张牌。', 'zh-CN')).toEqual([]);
  });

  test('a message that is missing or stale', () => {
    expect(faults('')).toEqual([`Missing: ${text}`]);
    expect(faultsOf('es', new Map([['Old', 'Viejo']]), ['New'])).toEqual(['Stale: Old', 'Missing: New']);
  });

  test('a placeholder that was dropped or renamed', () => {
    expect(faults('Juega {count} cartas.')).toEqual([`Placeholders differ: ${text}`]);
    expect(faults('{nombre} juega {count} cartas.')).toEqual([`Placeholders differ: ${text}`]);
  });

  test('a choice that was dropped', () => {
    const choice = '{card, select, rose {a Rose} other {a Skull}}';
    const translations = new Map([[choice, '{card, select, rosa {una Rosa} other {una Calavera}}']]);
    expect(faultsOf('es', translations, [choice])).toEqual([`Placeholders differ: ${choice}`]);
  });

  test('a right-to-left translation that another sentence would turn round', () => {
    const arabic = (translation) => faultsOf('ar', new Map([['Classic', translation]]), ['Classic']);
    expect(arabic('Skull الكلاسيكية')).toEqual(['Opens with a Latin word, and no U+200F: Classic']);
    expect([...arabic('\u200fSkull الكلاسيكية'), ...arabic('Skull')]).toEqual([]);
  });

  test('broken syntax, and a plural form that the language lacks', () => {
    expect(faults('{name juega')[0]).toMatch(/^Not valid/);
    expect(faults('{name} {count, plural, two {dos} other {#}}')).toEqual([
      `No plural form "two" in es: ${text}`,
    ]);
  });
});
