/** The bots' names, and the temperaments that colour their play at every level. */

/** Each trait runs from -1 to 1, and 0 is neutral. */
export interface Temperament {
  /** Takes on challenges at longer odds, and jumps the bid. */
  nerve: number;
  /** Puts its Skull down. */
  malice: number;
  /** Bids over its own Skull. */
  guile: number;
}

const TEMPERAMENTS = new Map<string, Temperament>([
  ['bold', { nerve: 0.8, malice: -0.3, guile: 0 }],
  ['sly', { nerve: 0, malice: 0.4, guile: 1 }],
  ['careful', { nerve: -0.8, malice: 0, guile: -0.6 }],
  ['spiteful', { nerve: -0.2, malice: 1, guile: 0 }],
  ['earnest', { nerve: 0.2, malice: -0.8, guile: -1 }],
  ['reckless', { nerve: 1, malice: 0.2, guile: 0.7 }],
  ['patient', { nerve: -0.6, malice: 0.6, guile: -0.3 }],
  ['steady', { nerve: 0, malice: 0, guile: 0 }],
  ['cheeky', { nerve: -0.4, malice: -0.4, guile: 0.8 }],
  ['fierce', { nerve: 0.7, malice: 0.7, guile: -0.5 }],
]);

export const BOT_CAST: readonly { name: string; temperament: string }[] = [
  { name: 'Marrow', temperament: 'bold' },
  { name: 'Vesper', temperament: 'sly' },
  { name: 'Tibia', temperament: 'careful' },
  { name: 'Thorn', temperament: 'spiteful' },
  { name: 'Posy', temperament: 'earnest' },
  { name: 'Rattles', temperament: 'reckless' },
  { name: 'Mortimer', temperament: 'patient' },
  { name: 'Juniper', temperament: 'steady' },
  { name: 'Knuckles', temperament: 'fierce' },
  { name: 'Bramble', temperament: 'cheeky' },
];

export const temperamentOf = (word: string): Temperament =>
  TEMPERAMENTS.get(word) ?? { nerve: 0, malice: 0, guile: 0 };
