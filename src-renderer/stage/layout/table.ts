import { around, type Box, centreOf, contentBox, type Point, type Size, strips } from './geometry';

/** The largest that a card on the table is. */
export const CARD_SIZE = 144;
/** A narrower plate has its name on two lines, and its tag outside it. */
export const WIDE_PLATE = 416;
export const NARROW_PLATE_HEIGHT = 112;
const SIDE_WIDTH = 384;
const CARDS_WIDTH = 388;
const CENTRE_WIDTH = 744;
const PILE_WIDTH = 196;
/** With less, a long headline and the words under a pile read as one line. */
const PILE_GAP = 32;
const ANSWER: Size = { w: 120, h: 96 };
const NOTES_HEIGHT = 40;
const HAND_HEIGHT = 42;
const GAP = 8;
/** From one seat of a row to the next, where the row is 2 long. */
const LONGEST_STEP = 1.36;

export interface SeatLayout {
  plate: Box;
  /** Such as "Offline". */
  tag: Box;
  /** Where a reel shows the cards in hand. */
  hand: Box;
  /** The stack, and the cards flipped from it. */
  cards: Box;
  /** The seat's bid or pass. */
  answer: Box;
  /** 1 along the bottom of the table, and -1 along the top. */
  edge: number;
}

export interface TableLayout {
  size: Size;
  /** The table itself, rim and all. Plates straddle its edge. */
  top: Box;
  seats: SeatLayout[];
  cardSize: number;
  kicker: Box;
  figure: Box;
  headline: Box;
  timer: Box;
  discards: Box;
  skulls: Box;
  /** All that lies between the two rows of plates. */
  felt: Box;
  caption: Box;
  /** The column of rules, predictions and the join code. */
  side: Box;
}

/** A seat along the bottom (1) or top (-1) edge, and from -1 to 1 across it. */
interface Place {
  across: number;
  edge: number;
}

/** Clockwise, from the middle of the bottom row. The top row has the odd one. */
function placesOf(players: number): Place[] {
  const row = (count: number, edge: number): Place[] => {
    const step = Math.min(LONGEST_STEP, 2 / (count - 1));
    return Array.from({ length: count }, (_, index) => ({
      across: -edge * (index - (count - 1) / 2) * step,
      edge,
    }));
  };
  const below = Math.floor(players / 2);
  const ring = [...row(below, 1), ...row(players - below, -1)];
  const first = Math.floor(below / 2);
  return [...ring.slice(first), ...ring.slice(0, first)];
}

/** The parts of a wide seat. Its tag and its hand lie on the plate, between the emblem and the points. */
function wideSeat(plate: Box, cards: Box, edge: number): SeatLayout {
  const bottom = plate.y + plate.h;
  return {
    plate,
    tag: around({ x: plate.x + 265, y: bottom - 25 }, 140, 34),
    hand: { x: plate.x + 100, y: bottom - 60, w: 216, h: 52 },
    cards,
    answer: around({ x: cards.x + cards.w - ANSWER.w / 2, y: centreOf(cards).y }, ANSWER.w, ANSWER.h),
    edge,
  };
}

/** Beside a narrow seat's stack a bid could be either neighbour's, so it shares a line with the tag. */
function narrowSeat(plate: Box, cards: Box, edge: number): SeatLayout {
  const { x, y } = centreOf(plate);
  const line = around({ x, y: y - edge * (plate.h / 2 + 4 + NOTES_HEIGHT / 2) }, plate.w, NOTES_HEIGHT);
  return {
    plate,
    tag: { ...line, w: line.w - ANSWER.w - 2 },
    hand: { x: plate.x + 16, y: plate.y + plate.h - HAND_HEIGHT - 6, w: plate.w - 32, h: HAND_HEIGHT },
    cards,
    answer: { ...line, x: line.x + line.w - ANSWER.w, w: ANSWER.w },
    edge,
  };
}

/** A reel has taller plates, for the hands, and a taller caption, but no timer. */
export function tableLayout(size: Size, players: number, reel: boolean): TableLayout {
  const content = contentBox(size);
  const bottom = content.y + content.h;
  const width = content.w - SIDE_WIDTH - 36;
  const captionHeight = reel ? 108 : 68;
  const area: Box = { x: content.x, y: content.y + 6, w: width, h: content.h - captionHeight - 14 };
  const middle = centreOf(area);
  const centreHeight = reel ? 236 : 268;

  const longestRow = Math.max(3, Math.ceil(players / 2));
  const plateWidth = Math.min(WIDE_PLATE, Math.floor((width + 12) / longestRow) - 12);
  const isWide = plateWidth === WIDE_PLATE;
  const plateHeight = isWide ? (reel ? 112 : 92) : NARROW_PLATE_HEIGHT + (reel ? HAND_HEIGHT : 0);
  const rimHeight = plateHeight + GAP + (isWide ? 0 : NOTES_HEIGHT);
  const free = (area.h - centreHeight) / 2 - rimHeight;
  const cardSize = 2 * Math.floor(Math.min(CARD_SIZE, plateWidth * 0.46, free - 16) / 2);
  const cardsHeight = cardSize + 16;
  // The outer seats follow the table's curve, as far as there is room.
  const curve = Math.min(free - cardsHeight, area.h * 0.06);
  const plateReach = (width - plateWidth) / 2;
  const cardsReach = plateReach - (isWide ? 44 : 12);
  const cardsWidth = Math.min(CARDS_WIDTH, (2 * cardsReach) / (longestRow - 1) - GAP);

  const seats = placesOf(players).map(({ across, edge }) => {
    const outside = area.h / 2 - curve * Math.abs(across) ** 3;
    const at = (reach: number, depth: number): Point => ({
      x: middle.x + across * reach,
      y: middle.y + edge * (outside - depth),
    });
    const plate = around(at(plateReach, plateHeight / 2), plateWidth, plateHeight);
    const cards = around(at(cardsReach, rimHeight + cardsHeight / 2), cardsWidth, cardsHeight);
    return (isWide ? wideSeat : narrowSeat)(plate, cards, edge);
  });

  const strip = strips(around(middle, CENTRE_WIDTH, centreHeight));
  const pile = (side: number): Box =>
    around(
      { x: middle.x + side * ((CENTRE_WIDTH + PILE_WIDTH) / 2 + PILE_GAP), y: middle.y },
      PILE_WIDTH,
      centreHeight,
    );
  return {
    size,
    top: { x: area.x - 44, y: area.y + 30, w: width + 52, h: content.h - 144 },
    seats,
    cardSize,
    kicker: strip(48),
    figure: strip(120),
    headline: strip(68),
    timer: strip(reel ? 0 : 32),
    discards: pile(-1),
    skulls: pile(1),
    felt: around(middle, width, area.h - 2 * (rimHeight + curve)),
    caption: { x: content.x, y: bottom - captionHeight, w: width, h: captionHeight },
    side: { x: content.x + content.w - SIDE_WIDTH, y: area.y, w: SIDE_WIDTH, h: bottom - area.y },
  };
}
