import type { Emblem } from '../party';

export const COLOURS = {
  night: '#160c22',
  felt: '#35194a',
  bone: '#f7ecd8',
  rose: '#e5335a',
  gold: '#ffb627',
  ink: '#1d1128',
  mist: '#c4b2d6',
} as const;

/** Spaced to stay apart under colour blindness, yet never the only clue: show the emblem and the name too. */
export const EMBLEM_COLOURS: Record<Emblem, string> = {
  moon: '#2f9cda',
  sun: '#f1e23d',
  leaf: '#33ce92',
  star: '#de9ac1',
  flame: '#fc9247',
  gem: '#c7baff',
  drop: '#aaf7ff',
  bolt: '#c8ffa0',
  crown: '#ff4762',
  shell: '#fff3e4',
};
