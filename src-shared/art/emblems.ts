import type { Emblem } from '../party';
import { EMBLEM_COLOURS } from './palette';
import { shape, svgDocument } from './svg';

/** For the view box -40 -40 80 80. Holes wind against their outline, so either fill rule draws them. */
export const EMBLEM_PATHS: Record<Emblem, string> = {
  moon: 'M4-34A34 34 0 1 0 32 15A28 28 0 0 1 4-34ZM21-22l3 8 8 3-8 3-3 8-3-8-8-3 8-3Z',
  sun: 'M0-38l8 16 19-5-5 19 16 8-16 8 5 19-19-5-8 16-8-16-19 5 5-19-16-8 16-8-5-19 19 5ZM0-18a18 18 0 0 0 0 36 18 18 0 0 0 0-36ZM0-14a14 14 0 0 1 0 28 14 14 0 0 1 0-28Z',
  leaf: 'M31-33C37 9 16 35-19 26L-28 35-33 30-25 21C-37-12-10-33 31-33ZM-18 19L-5 9 12 10-1 5 18-19-5 1-10-14-9 5Z',
  star: 'M0-35L11-12 36-8 18 10 22 35 0 23-22 35-18 10-36-8-11-12Z',
  flame:
    'M1-38C2-21 16-18 17-5Q22-9 22-16C37 8 27 36 0 36S-37 8-18-16Q-17-8-12-5C-15-20-9-31 1-38ZM0 3C-3 12-11 14-11 21a11 9 0 0 0 22 0C11 14 4 12 0 3Z',
  gem: 'M-20-27H-9L-16-10H-36ZM-5-27H5L12-10H-12ZM9-27H20L36-10H16ZM-36-6H-16L-5 31ZM-12-6H12L0 36ZM16-6H36L5 31Z',
  drop: 'M0-38C8-21 26-6 26 11a26 26 0 0 1-52 0C-26-6-8-21 0-38ZM-18 10Q-18 27-1 29Q-12 22-12 10Z',
  bolt: 'M-8-37H19L6-10H27L-13 38-3 7H-25Z',
  crown: 'M-36-22-17-3 0-32 17-3 36-22 29 17H-29ZM-28 22H28V31H-28ZM0-6-6 3 0 12 6 3Z',
  shell:
    'M0-33Q10-33 13-25Q26-28 28-14Q40-9 34 4L12 23 16 33H-16L-12 23-34 4Q-40-9-28-14Q-26-28-13-25Q-10-33 0-33ZM-12-20-3 20-7-21ZM7-21 3 20 12-20ZM-26-8-8 19-22-11ZM22-11 8 19 26-8Z',
};

export function emblemSvg(emblem: Emblem, colour: string = EMBLEM_COLOURS[emblem]): string {
  return svgDocument(40, shape(EMBLEM_PATHS[emblem], colour));
}
