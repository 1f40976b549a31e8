import { compileMessage } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { english } from '../../src-shared/language/english';
import { bestLocale, directionOf, nameOfLocale } from '../../src-shared/language/locales';
import { msg } from '../../src-shared/language/message';
import { createSay, sentences } from '../../src-shared/language/say';

const CARDS = '{name} has {count, plural, one {# card} other {# cards}}.';

test('plurals, lists and messages inside messages read as English', () => {
  expect([0, 1, 2].map((count) => english(msg(CARDS, { name: 'Ana', count })))).toEqual([
    'Ana has 0 cards.',
    'Ana has 1 card.',
    'Ana has 2 cards.',
  ]);
  const lists = [['A'], ['A', 'B'], ['A', 'B', msg('Rose')]];
  expect(lists.map((names) => english(msg('{names}', { names })))).toEqual(['A', 'A and B', 'A, B and Rose']);
});

test('sentences run on with one gap between them, which Chinese punctuation already has', () => {
  expect(sentences([false, 'Ana leads.', '', undefined, 'Match point!', false])).toBe(
    'Ana leads. Match point!',
  );
  expect(sentences(['A。 B 领先。', '赛点！', '好吗？', 'Bo', '好'])).toBe('A。 B 领先。赛点！好吗？Bo 好');
  expect(sentences([false])).toBe('');
});

test('another language brings its own plurals and lists', () => {
  const say = createSay('ar', {
    [CARDS]: compileMessage('{name}: {count, plural, two {اثنتان} few {قليل} other {كثير}}'),
  });
  expect([2, 3, 11].map((count) => say(msg(CARDS, { name: ['A', 'B'], count })))).toEqual([
    '\u2068A\u2069 و\u2068B\u2069: اثنتان',
    '\u2068A\u2069 و\u2068B\u2069: قليل',
    '\u2068A\u2069 و\u2068B\u2069: كثير',
  ]);
});

test.each(['{count}', '#', "it's", '\\u0041', '\\x41\\', '<b>', '$&', 'constructor'])(
  'the name %s stays as it was typed',
  (name) => {
    expect(english(msg(CARDS, { name, count: 1 }))).toBe(`${name} has 1 card.`);
    expect(english(msg('({inner})', { inner: msg('{names}', { names: [name] }) }))).toBe(`(${name})`);
    expect(english(name)).toBe(name);
  },
);

test('in English only a right-to-left name is isolated', () => {
  const said = ['ليلى', 'דנה', 'Zoë', '小明', '👩‍🚀'].map((name) => english(msg('{name}', { name })));
  expect(said).toEqual(['\u2068ليلى\u2069', '\u2068דנה\u2069', 'Zoë', '小明', '👩‍🚀']);
});

test('a browser gets the first of its languages that Skrull has, in any region’s form', () => {
  const available = ['en-XA', 'en', 'es', 'pt-BR', 'zh-CN'];
  const wishes = [['es-MX'], ['ja', 'PT_pt'], ['zh-Hans-SG'], ['en-US', 'es'], ['en-XA'], ['ja'], [''], []];
  expect(wishes.map((wish) => bestLocale(wish, available))).toEqual([
    'es',
    'pt-BR',
    'zh-CN',
    'en',
    'en-XA',
    'en',
    'en',
    'en',
  ]);
});

test('a language knows its own name and direction', () => {
  expect(['es', 'pt-BR', 'ar'].map(nameOfLocale)).toEqual(['Español', 'Português', 'العربية']);
  expect(['ar', 'ar-EG', 'de'].map(directionOf)).toEqual(['rtl', 'rtl', 'ltr']);
});

test.each([
  ['en', 'Golden Gun, X-Ray'],
  ['zh-CN', 'Golden Gun、X-Ray'],
  ['ar', '\u2068Golden Gun\u2069 و\u2068X-Ray\u2069'],
])('in %s, a list that stands apart is joined as that language does', (locale, joined) => {
  const say = createSay(locale, { '{cards}': [['cards']] });
  expect(say({ text: '{cards}', values: { cards: { items: ['Golden Gun', 'X-Ray'] } } })).toBe(joined);
});

test.each(['Bo Jr.', 'Boom!', 'Who?', 'Wait...', '好！'])(
  'the name %s ends a sentence with no second stop, and is otherwise as typed',
  (name) => {
    expect(english(msg('{name} is caught by {name}. Go on.', { name }))).toBe(
      `${name} is caught by ${name} Go on.`,
    );
    expect(english(msg('From {names}.', { names: [name, 'Ana'] }))).toBe(`From ${name} and Ana.`);
    expect(english(msg('From {names}.', { names: ['Ana', name] }))).toBe(`From Ana and ${name}`);
    expect(english(msg('Remove {name}?', { name }))).toBe(`Remove ${name}?`);
    expect(createSay('zh-CN', { text: ['轮到', ['name'], '。'] })({ text: 'text', values: { name } })).toBe(
      `轮到${name}`,
    );
  },
);
