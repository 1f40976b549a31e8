import { COLOURS } from '../../../src-shared/art/palette';
import type { Card, Flip, Seat } from '../../../src-shared/game';
import { say, t } from '../../../src-shared/language/page';
import { itemAt, placeOf } from '../../../src-shared/table';
import { cardName } from '../../../src-shared/wording/words';
import { type Box, centreOf, type Point, rowOf } from '../layout/geometry';
import type { SeatLayout, TableLayout } from '../layout/table';
import { cardLook, type Look, labelLook, medalLook } from '../look';
import { sitterOf, type TableModel } from '../model';
import { type Piece, pieceAt, ringAt } from '../piece';

const BADGE = 52;
/** A reel's face-down cards are a little smaller than those flipped. */
const SEEN_THROUGH = 0.86;

/** Face-down cards count from the bottom, flipped ones in the order flipped. */
export const downId = (seat: Seat, index: number): string => `seat-${seat}/down-${index}`;
export const upId = (seat: Seat, index: number): string => `seat-${seat}/up-${index}`;

export const flipsOf = ({ table }: TableModel, seat: Seat): Flip[] =>
  table.challenge?.flips.filter(({ stack }) => stack === seat) ?? [];

/** A Dud doing nothing is no news. */
export const countsAsPrinted = ({ card, counts }: Flip): boolean =>
  counts === card || (card === 'dud' && counts === 'nothing');

function meaningMark({ counts }: Flip): Look {
  const [text, fill] =
    counts === 'nothing' ? [t('Free'), COLOURS.mist] : [say(cardName(counts)), COLOURS.gold];
  return { ...labelLook({ w: 124, h: 38 }, text, 28, COLOURS.ink, fill), snug: true };
}

export const sizeId = (seat: Seat): string => `seat-${seat}/size`;
export const sizeLook = (down: number): Look => medalLook(down, COLOURS.bone, BADGE);

/** The top card lies at `at`, and the edges of the others show to its left. */
function pile(model: TableModel, seat: Seat, at: Point, size: number): Piece[] {
  const { down } = placeOf(model.table, seat);
  if (down === 0) return [];
  const back = cardLook(sitterOf(model, seat).emblem, size);
  const edge = size > 130 ? 10 : 4;
  const cards = Array.from({ length: down }, (_, index) => {
    const depth = down - 1 - index;
    return pieceAt(downId(seat, index), { x: at.x - depth * edge, y: at.y + depth * 2 }, back);
  });
  const corner = { x: at.x - size / 2 + 12, y: at.y - size / 2 + 20 };
  return [...cards, pieceAt(sizeId(seat), corner, sizeLook(down), { pops: true })];
}

function spread(model: TableModel, seat: Seat, cards: Card[], spots: Point[], size: number): Piece[] {
  const under = sitterOf(model, seat).emblem;
  return cards.map((card, index) =>
    pieceAt(downId(seat, index), itemAt(spots, index), { ...cardLook(card, size), under }),
  );
}

/** During the bidding, cards that would lie under the seat's bid or pass move aside. */
function rowBox({ table }: TableModel, { cards, answer }: SeatLayout, width: number): Box {
  const whole = { ...cards, x: cards.x + 14, w: cards.w - 28 };
  const isBeside = centreOf(answer).y === centreOf(cards).y;
  const isInTheWay = centreOf(whole).x + width / 2 > answer.x;
  return table.phase === 'bid' && isBeside && isInTheWay ? { ...whole, w: answer.x - whole.x - 2 } : whole;
}

/** A row: the face-down cards, then those flipped. A reel spreads the first out, with the top one last. */
export function showStack(model: TableModel, seat: Seat, layout: TableLayout): Piece[] {
  const { down, owned } = placeOf(model.table, seat);
  const { cardSize } = layout;
  const place = itemAt(layout.seats, seat);
  const flips = flipsOf(model, seat);
  if (down + flips.length === 0) {
    const mat = ringAt(`seat-${seat}/mat`, centreOf(place.cards), cardSize - 12, `${COLOURS.mist}66`);
    return owned === 0 ? [] : [mat];
  }

  const known = model.reel?.stacks[seat];
  const seenSize = 2 * Math.round((cardSize * SEEN_THROUGH) / 2);
  const downSpots = known ? known.length : Math.min(1, down);
  const count = downSpots + flips.length;
  const size = known && flips.length === 0 ? seenSize : cardSize;
  const row = rowBox(model, place, count * size);
  const spots = rowOf(count, centreOf(row), size, row.w, known ? -8 : 10);

  const pieces = known
    ? spread(model, seat, known, spots, seenSize)
    : pile(model, seat, itemAt(spots, 0), cardSize);
  for (const [index, flip] of flips.entries()) {
    const spot = itemAt(spots, downSpots + index);
    pieces.push(pieceAt(upId(seat, index), spot, cardLook(flip.card, cardSize)));
    if (countsAsPrinted(flip)) continue;
    // Neighbours' marks take turns below and above, as the cards may overlap.
    const mark = meaningMark(flip);
    const x = Math.min(spot.x, place.cards.x + place.cards.w - mark.w / 2);
    const y = spot.y + (index % 2 ? -1 : 1) * (cardSize / 2 - 14);
    pieces.push(pieceAt(`seat-${seat}/meaning-${index}`, { x, y }, mark, { layer: 'plates' }));
  }
  return pieces;
}
