/** What the stage may ask of the sound system. */

export const SOUND_NAMES = [
  'join',
  'leave',
  'deal',
  'round',
  'play',
  'bid',
  'pass',
  'seal',
  'unseal',
  'die',
  'count',
  'quake',
  'peek',
  'return',
  'challenge',
  'match-point',
  'lift',
  'rose',
  'dud',
  'skull',
  'fail',
  'pick',
  'point',
  'out',
  'hover',
  'heartbeat',
  'ghost',
  'cheer',
  'retire',
  'sudden-death',
  'rule',
  'win',
  'tick',
  'reaction',
] as const;
export type SoundName = (typeof SOUND_NAMES)[number];

export type Mood = 'lobby' | 'table' | 'challenge' | 'match-point' | 'silence';

export interface Sounds {
  /** `step` raises the pitch: the Roses found so far, the bid, or the seat that joined. */
  play(name: SoundName, step?: number): void;
  setMood(mood: Mood): void;
}
