/** The two ends of the table: lost cards on the left, the count of Skulls on the right. */
import { COLOURS } from '../../../src-shared/art/palette';
import { CARDS, type Table } from '../../../src-shared/game';
import { t } from '../../../src-shared/language/page';
import { countsOf } from '../../../src-shared/table';
import { around, type Box, centreOf, type Point, rowOf, shifted, strips } from '../layout/geometry';
import type { TableLayout } from '../layout/table';
import { cardLook, type Look, medalLook } from '../look';
import type { TableModel } from '../model';
import { type Piece, pieceAt, wordsIn } from '../piece';
import { QUIET, STRONG } from './styles';

export const PILE_CARD = 92;
export const PILE_ID = 'discards/card-0';
const SHOWN_CARD = 56;
const MOST_DRAWN = 4;
const LINE = 34;

/** Nobody is told which cards came back, so those that were shown are counted among all ever lost. */
export function lossesOf({ discards, shown = [], returned }: Table): { lost: number; back: number } {
  // A replay from before `returned` was recorded says only that some must have come back.
  const back = returned ?? Math.max(0, shown.length - discards);
  return { lost: discards + back, back };
}

function heap(count: number, top: Point): Piece[] {
  const drawn = Math.min(MOST_DRAWN, count);
  const look = medalLook(count, '#9d89b5', PILE_CARD);
  return Array.from({ length: drawn }, (_, index) => {
    const depth = drawn - 1 - index;
    const face: Look = depth ? { ...look, text: '' } : look;
    return pieceAt(`discards/card-${depth}`, shifted(top, -depth * 6, depth), face, { pops: depth === 0 });
  });
}

function shownCards({ shown = [] }: Table, box: Box): Piece[] {
  const counts = countsOf(shown.map(({ card }) => card));
  const kinds = CARDS.filter((card) => counts[card] > 0);
  const spots = rowOf(kinds.length, centreOf(box), SHOWN_CARD, box.w - 16, 12);
  return kinds.flatMap((card, index) => {
    const spot = spots[index] ?? centreOf(box);
    const badge: Look = {
      kind: 'label',
      text: `${counts[card]}`,
      ...STRONG,
      fill: COLOURS.ink,
      w: 40,
      h: 32,
    };
    return [
      pieceAt(`discards/${card}`, spot, cardLook(card, SHOWN_CARD), { pops: true }),
      pieceAt(`discards/${card}-count`, shifted(spot, 12, 18), badge, { pops: true }),
    ];
  });
}

function showDiscards({ table }: TableModel, box: Box): Piece[] {
  const { lost, back } = lossesOf(table);
  if (lost === 0) return [];
  const shownHeight = table.shown?.length ? SHOWN_CARD + 14 : 0;
  const strip = strips(around(centreOf(box), box.w, PILE_CARD + 6 + LINE + shownHeight + (back ? LINE : 0)));
  const label = t('{count, plural, one {card lost} other {cards lost}}', { count: lost });
  return [
    ...heap(lost, centreOf(strip(PILE_CARD + 6))),
    wordsIn('discards/count', strip(LINE), label, QUIET),
    ...shownCards(table, strip(shownHeight)),
    ...(back
      ? [
          wordsIn(
            'discards/back',
            strip(LINE),
            t('{count, plural, other {# came back}}', { count: back }),
            QUIET,
          ),
        ]
      : []),
  ];
}

export const skullsLine = (count: number): string =>
  t('{count, plural, =0 {No Skulls} one {# Skull} other {# Skulls}} this round', { count });

function showSkulls({ table }: TableModel, box: Box): Piece[] {
  if (table.skulls === undefined) return [];
  const strip = strips(around(centreOf(box), box.w, PILE_CARD + 80));
  return [
    pieceAt('skulls/card', centreOf(strip(PILE_CARD + 8)), cardLook('skull', PILE_CARD), { pops: true }),
    wordsIn('skulls/count', strip(72), skullsLine(table.skulls), { ...STRONG, size: 32 }),
  ];
}

export const showPiles = (model: TableModel, layout: TableLayout): Piece[] => [
  ...showDiscards(model, layout.discards),
  ...showSkulls(model, layout.skulls),
];
