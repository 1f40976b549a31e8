import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { emptyRecord } from '../../src-main/party/roster';
import { storeIn, tempFolder } from './sample';

const PARTY = { ...emptyRecord(), tableKey: 'secret-key' };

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

  test('names the line of a slip in the syntax', () => {
    const { store } = folderWith('settings.json', '{\n"muted": true\n"speed": "fast"\n}');
    expect(store.loadSettings()).toEqual({});
    expect(store.takeProblems()).toEqual([expect.stringContaining('not valid JSON at line 3')]);
  });
});
