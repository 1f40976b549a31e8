import { expect, test } from 'vitest';
import { keyOf } from '../../src-renderer/overlay/input/keys';

test.each([
  ['Russian', { key: 'ь', code: 'KeyM', keyCode: 77 }, 'm'],
  ['Russian with Caps Lock', { key: 'Н', code: 'KeyY', keyCode: 89 }, 'y'],
  ['Arabic, where one key is two letters', { key: 'لا', code: 'KeyB', keyCode: 66 }, 'b'],
  ['Greek, where Q is a semicolon', { key: ';', code: 'KeyQ', keyCode: 81 }, 'q'],
  ['French, where M has moved', { key: 'm', code: 'Semicolon', keyCode: 77 }, 'm'],
  ['German, where Y and Z change places', { key: 'y', code: 'KeyZ', keyCode: 89 }, 'y'],
  ['an Android remote', { key: 'GoBack', code: '', keyCode: 4 }, 'escape'],
  ['an LG remote', { key: 'Unidentified', code: '', keyCode: 461 }, 'escape'],
  ['a Samsung remote', { key: 'XF86Back', code: '', keyCode: 10009 }, 'escape'],
  ['any keyboard', { key: 'ArrowUp', code: 'ArrowUp', keyCode: 38 }, 'arrowup'],
])('%s', (_, event, name) => {
  expect(keyOf(event)).toBe(name);
});
