/** The score of every sound effect. */
import { type Note, note, run, scalePitch } from './notes';
import type { SoundName } from './sounds';

/** Higher notes would be shrill. */
const HIGHEST_STEP = 21;

const D_MINOR = [50, 57, 62, 65, 69];
const F_MAJOR = [53, 60, 65, 69, 72];
const C_MAJOR = [48, 55, 64, 67, 72];

function series(count: number, notesAt: (index: number) => Note | Note[]): Note[] {
  return Array.from({ length: count }, (_, index) => notesAt(index)).flat();
}

/** A card slides over felt and lands. */
function cardDown(at: number, level: number): Note[] {
  return [
    note('swish', at, 98, level, { length: 0.1, slide: -9 }),
    note('drum', at + 0.08, 55, level * 0.8, { length: 0.12 }),
  ];
}

/** Two trumpets in thirds. */
function horns(at: number, degree: number, length: number): Note[] {
  return [degree, degree - 2].map((each) => note('horn', at, scalePitch(each), 0.55, { length }));
}

const EFFECTS: Record<SoundName, (step: number) => Note[]> = {
  join: (step) => [
    ...run('marimba', 0, 0.08, [step, step + 2, step + 4].map(scalePitch), 0.45),
    note('bell', 0.24, scalePitch(step + 7), 0.25),
  ],
  leave: () => run('marimba', 0, 0.13, [72, 69, 62], 0.35),
  deal: () => [
    ...series(10, (index) => note('shaker', index * 0.028, 100 + index, 0.5, { length: 0.03 })),
    ...series(5, (index) => cardDown(0.33 + index * 0.11, 0.5)),
  ],
  round: () => [
    note('swish', 0, 88, 0.3, { length: 0.3, slide: 12 }),
    ...run('guitar', 0.1, 0.035, D_MINOR, 0.35),
  ],
  play: () => cardDown(0, 0.6),
  bid: (step) => [
    note('drum', 0, 57, 0.35),
    note('guitar', 0, scalePitch(step - 6), 0.5, { length: 0.4 }),
    note('guitar', 0.09, scalePitch(step - 2), 0.8),
  ],
  // Two knocks on the table.
  pass: () => [note('block', 0, 62, 0.55), note('block', 0.13, 57, 0.5, { length: 0.14 })],
  seal: () => [note('swish', 0, 105, 0.3, { slide: -5 }), note('boom', 0.14, 45, 0.5, { length: 0.2 })],
  unseal: () => [
    ...series(7, (index) => note('shaker', index * 0.025, 94 + index * 3, 0.6, { length: 0.04 })),
    ...run('bell', 0.22, 0.05, [81, 86], 0.28),
  ],
  // Each bounce is shorter than the last.
  die: () => [
    ...series(9, (index) =>
      note('block', 0.75 * (1 - 0.76 ** index), 82 + ((index * 5) % 7), 0.5 - index * 0.04),
    ),
    note('marimba', 0.78, 74, 0.4),
  ],
  count: () => [...run('block', 0, 0.11, [77, 77, 77], 0.35), note('gong', 0.36, 69, 0.4, { length: 1.4 })],
  quake: () => [
    note('rumble', 0, 45, 0.9, { length: 2 }),
    ...series(7, (index) => note('boom', index * 0.13, 36 + ((index * 3) % 5), 0.55 - index * 0.05)),
    ...series(12, (index) => note('block', 0.1 + index * 0.075, 76 + ((index * 7) % 11), 0.14)),
  ],
  peek: () => [
    note('whistle', 0, 74, 0.2, { length: 0.5, slide: 12 }),
    ...run('bell', 0.15, 0.07, [86, 88, 93, 98], 0.14),
  ],
  return: () => [...run('guitar', 0, 0.06, [60, 65, 67, 69, 72, 77], 0.4), ...cardDown(0.36, 0.4)],
  challenge: () => [
    ...run('drum', 0, 0.09, [57, 57, 52], 0.5),
    note('boom', 0.3, 38, 0.6),
    ...run('guitar', 0.3, 0.014, D_MINOR, 0.3),
    ...[57, 62].map((pitch) => note('horn', 0.3, pitch, 0.35, { length: 0.6 })),
  ],
  'match-point': () => [
    ...series(2, (index) => [note('gong', index * 0.6, 62, 0.55), note('boom', index * 0.6, 38, 0.5)]),
    ...[69, 70].map((pitch) => note('drone', 0.1, pitch, 0.14, { length: 1.8 })),
  ],
  // Takes no step: nothing about the card can reach it.
  lift: () => [
    note('swish', 0, 84, 0.2, { length: 0.3, slide: 14 }),
    note('drone', 0, 57, 0.25, { length: 0.9, slide: 1 }),
    ...series(16, (index) =>
      note('drum', index * 0.052, 57 - (index % 2), 0.1 + index * 0.022, { length: 0.14 }),
    ),
  ],
  rose: (step) => [
    note('marimba', 0, scalePitch(step), 0.62),
    note('bell', 0.05, scalePitch(step + 7), 0.25 - step * 0.008),
    note('shaker', 0, 116, 0.2, { length: 0.2 }),
  ],
  dud: () => [
    note('drum', 0, 48, 0.35, { length: 0.15 }),
    note('whistle', 0.03, 69, 0.35, { length: 0.55, slide: -10 }),
    note('block', 0.62, 53, 0.3),
  ],
  skull: () => [
    note('boom', 0, 33, 0.85, { length: 1.6, slide: -5 }),
    note('drum', 0, 50, 1, { length: 0.6 }),
    note('rumble', 0, 84, 0.5, { length: 0.7, slide: -30 }),
    note('gong', 0.01, 56, 0.9),
    ...[38, 50, 56, 63].map((pitch) => note('horn', 0, pitch, 0.7, { length: 0.7, slide: -1 })),
    // Its bones rattle.
    ...series(8, (index) => note('block', 0.35 + index * 0.055, 88 - index * 2, 0.25 - index * 0.02)),
  ],
  fail: () => [
    ...series(3, (index) => note('horn', index * 0.24, 60 - index, 0.75, { length: 0.22 })),
    note('horn', 0.72, 57, 0.75, { length: 0.7, slide: -2 }),
  ],
  pick: () => [
    note('swish', 0, 90, 0.55, { slide: 18 }),
    note('guitar', 0.13, 57, 0.7, { length: 0.7, slide: -3 }),
  ],
  point: () => [
    ...run('marimba', 0, 0.07, [65, 69, 72, 77], 0.4),
    ...run('guitar', 0.3, 0.02, F_MAJOR, 0.25),
    ...horns(0.3, 4, 0.14),
    ...horns(0.46, 9, 0.5),
    note('bell', 0.46, 89, 0.25),
  ],
  // A candle is blown out, and a bell tolls.
  out: () => [
    note('swish', 0, 86, 0.5, { length: 0.35, slide: -14 }),
    note('gong', 0.3, 50, 0.65),
    ...run('guitar', 0.5, 0.26, [69, 65, 64, 62], 0.45),
  ],
  // Takes no step: it is the same over every card.
  hover: () => [note('swish', 0, 82, 0.3, { length: 0.25, slide: 7 }), note('guitar', 0.08, 57, 0.4)],
  heartbeat: () => [
    note('boom', 0, 38, 0.7, { length: 0.22 }),
    note('boom', 0.22, 35, 0.55, { length: 0.3 }),
  ],
  ghost: () => [
    note('whistle', 0, 69, 0.25, { length: 0.6, slide: 7 }),
    note('whistle', 0.5, 76, 0.25, { length: 0.9, slide: -9 }),
    note('gong', 0, 62, 0.25),
  ],
  cheer: (step) => [note('marimba', 0, scalePitch(step + 2), 0.35), note('shaker', 0, 108, 0.3)],
  retire: () => [
    ...run('marimba', 0, 0.09, [81, 77, 74, 69, 65, 62], 0.3),
    note('swish', 0.5, 96, 0.4, { length: 0.6, slide: -24 }),
  ],
  'sudden-death': () => [
    ...series(3, (index) => [note('gong', index * 0.6, 50, 0.5), note('boom', index * 0.6, 33, 0.5)]),
    ...[50, 56].map((pitch) => note('horn', 0, pitch, 0.35, { length: 1.6 })),
  ],
  rule: () => [
    note('swish', 0, 80, 0.35, { length: 0.5, slide: 30 }),
    ...run('marimba', 0, 0.055, [58, 62, 65, 69, 72, 76, 77, 81], 0.28),
    note('boom', 0.48, 34, 0.5),
    ...run('bell', 0.48, 0.09, [82, 86, 89, 93], 0.24),
  ],
  win: () => [
    ...[4, 4, 4, 7].flatMap((degree, index) => horns(index * 0.14, degree, index < 3 ? 0.12 : 0.4)),
    ...[6, 7, 8].flatMap((degree, index) => horns(0.84 + index * 0.14, degree, 0.13)),
    ...horns(1.26, 11, 0.38),
    ...horns(1.68, 9, 1.1),
    ...[F_MAJOR, C_MAJOR, C_MAJOR, F_MAJOR].flatMap((chord, index) => [
      ...run('guitar', 0.42 * (index + 1), 0.015, chord, 0.22),
      note('boom', 0.42 * (index + 1), 41, 0.4),
    ]),
    ...series(14, (index) => note('marimba', 1.68 + index * 0.07, index % 2 ? 81 : 77, 0.22)),
    ...run('bell', 1.7, 0.16, [89, 93, 96, 101], 0.16),
  ],
  tick: () => [note('block', 0, 86, 0.5, { length: 0.07 })],
  reaction: (step) => [note('whistle', 0, scalePitch(step + 4), 0.32, { length: 0.09, slide: 9 })],
};

export function effectNotes(name: SoundName, step = 0): Note[] {
  return EFFECTS[name](Math.min(Math.max(Math.round(step) || 0, 0), HIGHEST_STEP));
}
