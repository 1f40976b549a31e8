import { expect, test } from 'vitest';
import { lineColours } from '../../src-renderer/overlay/screens/line-colours';
import { EMBLEM_COLOURS } from '../../src-shared/art/palette';

const { moon, sun, leaf, star } = EMBLEM_COLOURS;
const regulars = (...names) => names.map((name) => ({ name }));

test('an absent regular does not get the colour of anyone at the table', () => {
  const players = [
    { name: 'ana', emblem: 'sun' },
    { name: 'Bo', emblem: 'moon' },
  ];
  expect(lineColours(regulars('Gus', 'Ana', 'Hal'), players)).toEqual([leaf, sun, star]);
});

test('a bot is not the regular whose name it has', () => {
  expect(lineColours(regulars('Ana'), [{ name: 'Ana', emblem: 'moon', bot: {} }])).toEqual([sun]);
});

test('with all ten colours at the table, no two lines share one', () => {
  const players = Object.keys(EMBLEM_COLOURS).map((emblem) => ({ name: emblem, emblem }));
  expect(lineColours(regulars('Gus', 'moon', 'Hal', 'leaf'), players)).toEqual([sun, moon, star, leaf]);
});
