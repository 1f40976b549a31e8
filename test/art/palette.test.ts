import { wcagContrast } from 'culori';
import { expect, test } from 'vitest';
import { COLOURS, EMBLEM_COLOURS } from '../../src-shared/art/palette';
import { EMBLEMS } from '../../src-shared/party';
import { difference, pairsOf, VISIONS } from './vision';

/** Five times what is just noticeable, since players' colours are seen apart and from a sofa. */
const DISTINCT = 10;

function confusedPlayers(colours, see) {
  return pairsOf(EMBLEMS).filter(([a, b]) => difference(see(colours[a]), see(colours[b])) < DISTINCT);
}

test.each(Object.keys(VISIONS))('the ten players stay distinct in %s vision', (vision) => {
  expect(confusedPlayers(EMBLEM_COLOURS, VISIONS[vision])).toEqual([]);
});

test('the simulation catches a blue and a violet that only typical vision tells apart', () => {
  const colours = { ...EMBLEM_COLOURS, moon: '#56b4e9', gem: '#b9a7ff' };
  expect(confusedPlayers(colours, VISIONS.typical)).toEqual([]);
  expect(confusedPlayers(colours, VISIONS.protan)).toContainEqual(['moon', 'gem']);
});

test.each(EMBLEMS)('text in or on the colour of %s meets WCAG AA', (emblem) => {
  for (const dark of [COLOURS.night, COLOURS.felt, COLOURS.ink]) {
    expect(wcagContrast(EMBLEM_COLOURS[emblem], dark)).toBeGreaterThanOrEqual(4.5);
  }
});
