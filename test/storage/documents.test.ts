import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MOST_HOUSE_CARDS } from '../../src-shared/house-cards';
import { HOUSE_CARD, partyIn, storeIn, tempFolder } from './sample';

const PARTY = partyIn();

function folderWith(name, content) {
  const folder = tempFolder();
  writeFileSync(join(folder, name), content);
  return { folder, path: join(folder, name), store: storeIn(folder) };
}

test('a new folder has nothing, reports nothing, and is not written to', () => {
  const folder = tempFolder();
  const store = storeIn(folder);
  const found = [store.loadParty(), store.loadSettings(), store.listFinishedGames(), store.loadGame('a')];
  expect(found).toEqual([null, {}, [], null]);
  expect(store.takeProblems()).toEqual([]);
  expect(readdirSync(folder)).toEqual([]);
});

describe('party.json', () => {
  test('reads back, and only its owner can read it', () => {
    const folder = join(tempFolder(), 'not', 'yet');
    storeIn(folder).saveParty(PARTY);
    expect(storeIn(folder).loadParty()).toEqual(PARTY);
    if (process.platform !== 'win32') expect(statSync(join(folder, 'party.json')).mode & 0o777).toBe(0o600);
  });

  test('from a newer release is never written to, and parties still survive a restart', () => {
    const newer = '{"format":3,"guests":[]}';
    const { folder, path, store } = folderWith('party.json', newer);
    expect(store.loadParty()).toBeNull();
    expect(store.takeProblems()).toEqual([expect.stringContaining('from a newer Skrull')]);
    store.saveParty(PARTY);
    storeIn(folder).saveParty({ ...PARTY, locked: true });
    expect(storeIn(folder).loadParty()).toEqual({ ...PARTY, locked: true });
    expect(readFileSync(path, 'utf8')).toBe(newer);
  });

  test.each([
    ['cut short', JSON.stringify(PARTY).slice(0, 45), 'not valid JSON'],
    ['unquoted', '{"tableKey": secret-key}', 'not valid JSON'],
    ['empty', '', 'is empty'],
    ['a list', '[]', 'one object'],
    ['null', 'null', 'one object'],
    ['the wrong shape', JSON.stringify({ ...PARTY, players: [{}] }), '"players.0.id"'],
  ])('that is %s is reported without its key, and kept', (_name, text, fault) => {
    const { path, store } = folderWith('party.json', text);
    expect(store.loadParty()).toBeNull();
    const [problem] = store.takeProblems();
    expect(problem).toContain(fault);
    expect(problem).not.toContain('secret');
    store.saveParty(PARTY);
    store.saveParty(PARTY);
    expect(readFileSync(`${path}.kept-1`, 'utf8')).toBe(text);
    expect(store.loadParty()).toEqual(PARTY);
  });
});

describe('settings.json, edited by hand', () => {
  const text = '{\r\n  "speed": "fast",\r\n  "starter": "é"\r\n}\r\n';
  const utf16 = (content) => Buffer.from(content, 'utf16le');

  test.each([
    ['UTF-8', text],
    ['UTF-8 with a mark', `\uFEFF${text}`],
    ['UTF-16 LE', utf16(`\uFEFF${text}`)],
    ['UTF-16 BE', utf16(`\uFEFF${text}`).swap16()],
  ])('reads as %s', (_name, content) => {
    const { store } = folderWith('settings.json', content);
    expect(store.loadSettings()).toEqual({ speed: 'fast', starter: 'é' });
    expect(store.takeProblems()).toEqual([]);
  });

  test('loses only the values that are wrong, and says what each should be', () => {
    const edited = '{"speed": "quick", "muted": true, "musicVolume": 101, "mutd": true, "constructor": 1}';
    const { path, store } = folderWith('settings.json', edited);
    expect(store.loadSettings()).toEqual({ muted: true });
    const [problem] = store.takeProblems();
    expect(problem).toContain('"speed" must be one of "relaxed", "normal", "fast", "instant"');
    expect(problem).toContain('"musicVolume" must be a number from 0 to 100');
    expect(problem).toContain('"mutd" is not a setting');
    store.saveSettings({ muted: false });
    expect(readFileSync(`${path}.kept-1`, 'utf8')).toBe(edited);
  });

  test('may have comments, a trailing comma, capitals, and numbers in quotes', () => {
    const edited =
      '{\n// Fridays\n"speed": " Fast", turnSeconds: "30", "muted": "true", "pinned": ["X-Ray"],\n}';
    const { store } = folderWith('settings.json', edited);
    expect(store.loadSettings()).toEqual({ speed: 'fast', turnSeconds: 30, muted: true, pinned: ['x-ray'] });
    expect(store.takeProblems()).toEqual([]);
  });

  test('names a rule card that does not exist', () => {
    const { store } = folderWith('settings.json', '{"deck": ["golden goose"]}');
    store.loadSettings();
    expect(store.takeProblems()).toEqual([expect.stringContaining('no rule card "golden goose"')]);
  });

  test('may list cards by name, house cards among them', () => {
    const edited = { deck: ['Golden Gun', ' the good gone bad', "FATE'S HAND", 'Eye contact', 'x-ray'] };
    const { store } = folderWith('settings.json', JSON.stringify(edited));
    store.houseCards.save([HOUSE_CARD]);
    expect(store.loadSettings().deck).toEqual([
      'golden-gun',
      'good-gone-bad',
      'fates-hand',
      'house-1',
      'x-ray',
    ]);
    expect(store.takeProblems()).toEqual([]);
  });

  test('reads the table options, and a language as it was typed', () => {
    const edited =
      '{ruleChoice: "TRUE", mostRules: "4", suddenDeath: 7, seats: 10, firstTo: 3, language: "pt-BR"}';
    expect(folderWith('settings.json', edited).store.loadSettings()).toEqual({
      ruleChoice: true,
      mostRules: 4,
      suddenDeath: 7,
      seats: 10,
      firstTo: 3,
      language: 'pt-BR',
    });
  });

  test.each([
    [
      'many long faults',
      JSON.stringify({ deck: Array.from({ length: 99 }, (_, n) => `${n}-`.repeat(50)) }),
      'there are 96 more',
    ],
    ['a line break in a name', JSON.stringify({ deck: ['Old\nMaid'] }), '"Old\ufffdMaid"'],
    ['a 10 MB string', `{"starter": "${'x'.repeat(10_000_000)}"}`, 'the limit is 100 kB'],
    ['5,000 levels', `{"deck": ${'['.repeat(5000)}${']'.repeat(5000)}}`, 'the limit is 32 levels'],
    ['UTF-16 and no mark', utf16(text), 'Save it as UTF-8'],
  ])('with %s gets one short notice', (_name, content, words) => {
    const { store } = folderWith('settings.json', content);
    store.loadSettings();
    const problems = store.takeProblems();
    expect(problems).toEqual([expect.stringContaining(words)]);
    expect(problems[0].length).toBeLessThan(250);
  });

  test('names the line of a slip in the syntax', () => {
    const { store } = folderWith('settings.json', '{\n"muted": true\n"speed": "fast"\n}');
    expect(store.loadSettings()).toEqual({});
    expect(store.takeProblems()).toEqual([expect.stringContaining('not valid JSON at line 3')]);
  });
});

test('house cards are there next time, and a damaged one costs only itself', () => {
  const folder = tempFolder();
  const other = { ...HOUSE_CARD, id: 'house-2', name: '<b>Two</b>' };
  storeIn(folder).houseCards.save([HOUSE_CARD, other]);
  expect(storeIn(folder).houseCards.load()).toEqual([HOUSE_CARD, other]);

  const path = join(folder, 'cards.json');
  const damaged = readFileSync(path, 'utf8').replace('"effects": []', '"effects": [{ "effect": "magic" }]');
  writeFileSync(path, damaged);
  const store = storeIn(folder);
  expect(store.houseCards.load()).toEqual([other]);
  expect(store.takeProblems()).toEqual([expect.stringContaining('card 1 cannot be used')]);
  store.houseCards.save([other]);
  expect(readFileSync(`${path}.kept-1`, 'utf8')).toBe(damaged);
});

const numberedCard = (number) => ({ ...HOUSE_CARD, id: `house-${`${number}`.padStart(10, '0')}` });

test.each([
  ['a card pasted twice', [HOUSE_CARD, HOUSE_CARD], 1, 'card 2 cannot be used'],
  [
    'one card too many',
    [...Array(MOST_HOUSE_CARDS + 1).keys()].map(numberedCard),
    40,
    'card 41 cannot be used',
  ],
  ['no list of cards', HOUSE_CARD, 0, '"cards" is missing or damaged'],
])('cards.json with %s gives the rest, and says so', (_what, cards, usable, problem) => {
  const { store } = folderWith('cards.json', JSON.stringify({ format: 1, cards }));
  expect(store.houseCards.load() ?? []).toHaveLength(usable);
  expect(store.takeProblems()).toEqual([expect.stringContaining(problem)]);
});
