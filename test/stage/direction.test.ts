import { expect, test } from 'vitest';
import { directionOfText } from '../../src-renderer/stage/paint/direction';

test.each([
  ['a sentence, whatever it ends in', '2 sips of شاي!', 'ltr'],
  ['an Arabic sentence with a Latin word', 'اشرب Cola!', 'rtl'],
  ['a sentence that opens with an isolated name', '\u2068ليلى\u2069 wins!', 'ltr'],
  [
    'one that opens with an isolated list of names',
    '\u2068\u2068Ana\u2069 and \u2068Bo\u2069\u2069 فازا',
    'rtl',
  ],
  ['a translation that is marked for its Latin opening', '\u200fSkull الكلاسيكية', 'rtl'],
  ['a name and a figure, which are left to the page', '\u2068Ana\u2069: 3', null],
])('the direction of %s', (_, text, direction) => {
  expect(directionOfText(text)).toBe(direction);
});
