import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULE_TEXTS } from '../../src-main/game/deck';

const CARD_FOLDER = 'src-main/game/rule-cards';
const IDS = RULE_TEXTS.map(({ id }) => id).sort();

const stems = (folder, ending) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(ending))
    .map((file) => file.slice(0, -ending.length))
    .sort();

/** A card's id or name outside a comment, or an import of its file or of the registry. */
function namesIn(source) {
  const code = source.replace(/(^|[\s{])\/\*.*?\*\//gs, '$1').replace(/(^|\s)\/\/.*/g, '');
  const words = RULE_TEXTS.flatMap(({ id, name }) => [id, name.replace("'", "\\\\?['’]")]);
  return code.match(new RegExp(`\\b(${words.join('|')}|rule-cards/registry)\\b`, 'g')) ?? [];
}

test('every card has one file, one line in the registry and one test file', () => {
  const files = stems(CARD_FOLDER, '.ts').filter((stem) => stem !== 'registry' && stem !== 'presets');
  expect(files).toEqual(IDS);
  expect(stems('test/game/rule-cards', '.test.ts')).toEqual(IDS);
});

test('the engine, the bots, the party and the screens name no card', () => {
  const naming = ['src-main', 'src-shared', 'src-renderer', 'controller']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => `${root}/${file}`))
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.(tsx?|js|css|html|json)$/.test(file) && !file.startsWith(CARD_FOLDER))
    .flatMap((file) => namesIn(readFileSync(file, 'utf8')).map((name) => `${file}: ${name}`));
  expect(naming).toEqual(['src-main/game/deck.ts: rule-cards/registry']);
});

test.each([
  ["if (rules.includes('x-ray')) peek();", ['x-ray']],
  ['const title = `Fate’s Hand`;', ['Fate’s Hand']],
  ["import { goGreen } from '../game/rule-cards/go-green';", ['go-green']],
  ["glob('./*/*.svg'); shake('earthquake'); /* Underdog */", ['earthquake']],
  ['shake(); // as in Earthquake', []],
])('that check reads %s as naming %j', (source, names) => {
  expect(namesIn(source)).toEqual(names);
});
