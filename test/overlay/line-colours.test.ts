import { expect, test } from 'vitest';
import { lineColours } from '../../src-renderer/overlay/screens/line-colours';
import { EMBLEM_COLOURS } from '../../src-shared/art/palette';

const { moon, sun, leaf, star } = EMBLEM_COLOURS;
const regulars = (...names) => names.map((name) => ({ name }));

test('an absent regular does not get the colour of anyone at the table', () => {
  const players = [
    { id: 'm1', emblem: 'sun' },
    { id: 'm2', emblem: 'moon' },
  ];
  expect(lineColours(regulars('Gus', 'Ana', 'Hal'), players, [{ player: 'm1', name: 'Ana' }])).toEqual([
    leaf,
    sun,
    star,
  ]);
});

test('a regular who has left since the list was made gets a spare colour', () => {
  const seated = [{ player: 'm1', name: 'Ana' }];
  expect(lineColours(regulars('Ana'), [{ id: 'm2', emblem: 'moon' }], seated)).toEqual([sun]);
});

test('with all ten colours at the table, no two lines share one', () => {
  const players = Object.keys(EMBLEM_COLOURS).map((emblem) => ({ id: emblem, emblem }));
  const seated = ['moon', 'leaf'].map((name) => ({ player: name, name }));
  expect(lineColours(regulars('Gus', 'moon', 'Hal', 'leaf'), players, seated)).toEqual([
    sun,
    moon,
    star,
    leaf,
  ]);
});
