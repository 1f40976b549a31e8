import type { PageName } from '../../../src-shared/menu/places';

/** A class of `menu.css`, and how many rows of a list fit in it. */
export interface Layout {
  look: string;
  rows: number;
}

const PAIRS: Layout = { look: 'pairs', rows: 12 };

const LAYOUTS: Partial<Record<PageName, Layout>> = {
  home: { look: 'home', rows: 0 },
  cards: { look: 'gallery', rows: 0 },
  lessons: { look: 'lessons', rows: 0 },
  players: { look: 'players', rows: 10 },
  'next-game': { look: 'sides', rows: 10 },
  replays: { look: 'single', rows: 6 },
  rounds: { look: 'rounds', rows: 40 },
  network: { look: 'halves', rows: 3 },
  help: { look: 'halves', rows: 0 },
  starter: PAIRS,
  audience: PAIRS,
  swap: PAIRS,
  language: PAIRS,
  regulars: PAIRS,
  merge: PAIRS,
};

export const layoutOf = (page: PageName): Layout => LAYOUTS[page] ?? { look: 'rows', rows: 0 };
