import { expect, test } from 'vitest';
import { english } from '../../src-shared/language/english';
import { cleanName, cleanText, isSameCode, nameKey } from '../../src-shared/names';
import { codeIn } from '../../src-shared/party-code';

const refusalOf = (name, taken = []) => english(cleanName(name, taken).reason);

test.each([
  '',
  '   ',
  '\u00a0',
  '\u200b',
  '\u3164',
  '\u2800',
  '\u200d\u200c',
  '\u202e',
  '\u0301',
  '\ufe0f',
  '\u115f\u1160',
  '\ufffc',
  '\uffa0',
  '\u{1d159}',
  '\u303f',
  '\u180e',
])('an invisible name %j is refused', (name) =>
  expect(refusalOf(name)).toBe('Type a name that the others can see.'),
);

test.each(['<b>Bo</b>', 'محمد', '小明', '👩‍👩‍👧‍👦', 'Zoë', 'W'.repeat(14), 'क्षत्रिय', 'می‌خواهم', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '1️⃣'])(
  '%s is kept whole',
  (name) => {
    expect(cleanName(name, [])).toEqual({ ok: true, value: name });
  },
);

test.each([
  ['\u202eAna', 'Ana'],
  ['  Ana \u00a0\n Bo ', 'Ana Bo'],
  ['A\u200bna\u0000', 'Ana'],
  ['Zoe\u0308', 'Zoë'],
  ['Ana\ud800', 'Ana'],
  ['Ana\ufffc', 'Ana'],
])('%j is tidied to %j', (typed, value) => expect(cleanName(typed, [])).toEqual({ ok: true, value }));

test.each([
  ['W'.repeat(15), /14 characters/],
  [`a${'\u0301'.repeat(200)}`, /accents/],
  [`ก${'\u0e49'.repeat(4)}`, /accents/],
  ['👩‍👩‍👧‍👦'.repeat(6), /too long/],
])('an outsize name is refused with a reason', (name, reason) => expect(refusalOf(name)).toMatch(reason));

test.each(['ana', 'ANA', 'Ａｎａ', 'A\u200dna', 'A na', 'STRASSE'])(
  '%s would be mistaken for a name in use',
  (name) => {
    expect(refusalOf(name, ['Ana', 'Straße'])).toMatch(/already has that name/);
  },
);

test.each([
  'လျှို့',
  'အောင်ဆန်းစုကြည်',
  'བསྒྲུབས',
  'ស្រីស្រស់',
  'น้ำผึ้ง',
  'Nguyễn',
  'שָׁלוֹם',
  'ᠰᠠᠷ\u180eᠠ',
  '김민준',
  '☆',
  '🇧🇷',
])('the name %s passes as it was typed', (name) =>
  expect(cleanName(name)).toEqual({ ok: true, value: name.normalize('NFC') }),
);

test.each([
  ['İpek', 'ipek'],
  ['IŞIK', 'ışık'],
  ['ΝΙΚΟΣ', 'Νίκος'],
  ['STRAẞE', 'Straße'],
  ['ｻｸﾗ', 'サクラ'],
  ['علی', 'علي'],
  ['کریم', 'كريم'],
  ['محـمد', 'محمد'],
  ['Ana ٢', 'Ana 2'],
  ['O’Neil', "o'neil"],
  ['\u0410na', 'ana'],
  ['\u0412o', 'Bo'],
  ['Bo\u{1d159}', 'Bo'],
])('%s is the name %s', (typed, name) => {
  expect(nameKey(typed)).toBe(nameKey(name));
  expect(cleanName(typed, ['Cy', name]).namesake).toBe(name);
});

test.each([
  ['AI', 'Al'],
  ['E\u03bda', 'Eva'],
])('%s is not %s, but cannot sit beside them', (typed, name) => {
  expect(nameKey(typed)).not.toBe(nameKey(name));
  expect(cleanName(typed, [name]).namesake).toBe(name);
});

test.each([
  ['Ian', 'Lan'],
  ['Marnie', 'Mamie'],
  ['Zoë', 'Zoe'],
  ['Hà', 'Hạ'],
  ['가나', '간아'],
  ['सीता', 'सता'],
  ['🌹', '💀'],
  ['🇧🇷', '🇫🇷'],
  ['Ana 2', 'Ana 3'],
])('%s and %s are two people', (name, other) => expect(cleanName(name, [other]).ok).toBe(true));

test.each([
  'BCKM',
  'b c k m',
  'ＢＣＫＭ',
  'ｂｃｋｍ',
  '\u0432\u0441\u043a\u043c',
  '/BCKM),',
  '/%EF%BC%A2CKM%E3%80%82',
])('the code is read from %s', (typed) => expect(isSameCode(codeIn(typed), 'BCKM')).toBe(true));

test.each(['BCKN', 'BCK', 'BCKMM', '', undefined])('%s is not the code', (typed) =>
  expect(isSameCode(typed, 'BCKM')).toBe(false),
);

test('other text is tidied as a name is, at any length', () => {
  expect(cleanText('\u202eLook the owner\nin the eye. ')).toBe('Look the owner in the eye.');
  expect([cleanText('\u3164\ufffc'), cleanText(`a${'\u0301'.repeat(9)}`)]).toEqual(['', '']);
});
