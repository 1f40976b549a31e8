import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MOST_NESTING, parseJson } from '../../src-main/parse-json';
import { readJsonFile } from '../../src-main/storage/read-json-file';
import { english } from '../../src-shared/language/english';
import { tempFolder } from './sample';

const OPTIONS = { file: 'a.json', mostBytes: 20_000 };
const TEXT = '{\r\n"name": "Zoë 骨"\r\n}\r\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a mark', `\uFEFF${TEXT}`],
  ['UTF-16 LE', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 BE', utf16(`\uFEFF${TEXT}`).swap16()],
])('%s reads the same', (_name, content) => {
  expect(parseJson(Buffer.from(content), OPTIONS)).toEqual({ ok: true, value: { name: 'Zoë 骨' } });
});

test.each([
  [' \n', 'a.json is empty.'],
  [`"${'x'.repeat(20_000)}"`, 'a.json is too large: the limit is 20 kB.'],
  [nested(MOST_NESTING + 1), 'a.json is nested too deeply: the limit is 32 levels.'],
  [nested(5000), 'a.json is nested too deeply: the limit is 32 levels.'],
  ['{\n"key": "secret"\n"b": 1}', 'a.json is not valid JSON at line 3.'],
  [utf16(TEXT), 'a.json is not plain text. Save it as UTF-8.'],
])('refusal %# names the file and the cause, with either parser', (content, sentence) => {
  for (const lenient of [false, true]) {
    expect(english(parseJson(Buffer.from(content), { ...OPTIONS, lenient }).message)).toBe(sentence);
  }
});

test('a file at each limit is read, and one past its size is not', () => {
  const path = join(tempFolder(), 'a.json');
  expect(readJsonFile(path, OPTIONS).fault).toBe('missing');
  writeFileSync(path, nested(MOST_NESTING).padEnd(OPTIONS.mostBytes));
  expect(readJsonFile(path, OPTIONS).ok).toBe(true);
  writeFileSync(path, nested(MOST_NESTING).padEnd(OPTIONS.mostBytes + 1));
  expect(readJsonFile(path, OPTIONS).fault).toBe('large');
});
