/** What the people of the tours are called, and what they type. */
import { NAME_GRAPHEMES } from '../../src-shared/party';

/** Six players, four more for a table of ten, and the audience. */
export const SHORT_NAMES = [
  'Ana',
  'Bo',
  'Chidi',
  'Dee',
  'Eli',
  'Femi',
  'Gus',
  'Hana',
  'Ivo',
  'Jo',
  'Kai',
  'Lena',
];
export const LONGEST_NAMES = [
  'W'.repeat(NAME_GRAPHEMES),
  '王'.repeat(NAME_GRAPHEMES),
  'Maximiliananna',
  'عبدالرحمن محمد',
  'M'.repeat(NAME_GRAPHEMES),
  '🌹'.repeat(NAME_GRAPHEMES),
  'Александринааа',
  `${'W'.repeat(NAME_GRAPHEMES - 1)}M`,
  'Wolfeschlegels',
  'Konstantinidis',
  'Bartholomew II',
  'Éléonore-Anaïs',
];

export const WIFI = { name: 'The Wi-Fi of 14 Marigold Terrace', password: 'a;b' };

export const HOUSE_CARD = {
  name: 'Stare <b>Down</b> the Table',
  text: 'Look the owner in the eye before you flip, and keep looking until the card is over, however long the table takes to stop laughing at you.',
  picture: 'eye',
  effects: [{ effect: 'smallest-raise', amount: 2 }, { effect: 'duds-are-skulls' }],
};

/** Everything on the tours' screens that no catalogue translates. */
export const typedBy = (names, { party }) => [
  ...names,
  ...party.players.map(({ name }) => name),
  party.code,
  WIFI.name,
  HOUSE_CARD.name,
  HOUSE_CARD.text,
  'Ethernet docker0 settings.json',
];
