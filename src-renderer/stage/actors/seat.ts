import { COLOURS, EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { MOST_CARDS, POINTS_TO_WIN, type Seat } from '../../../src-shared/game';
import { t } from '../../../src-shared/language/page';
import { isIn, itemAt, placeOf } from '../../../src-shared/table';
import { type Box, centreOf, rowOf } from '../layout/geometry';
import type { TableLayout } from '../layout/table';
import { cardLook, glowLook, iconLook, type Look, labelLook } from '../look';
import { sitterOf, type TableModel } from '../model';
import { type Piece, pieceAt } from '../piece';
import { TROUGH, WINE } from './styles';

export const plateId = (seat: Seat): string => `seat-${seat}/plate`;
export const answerId = (seat: Seat): string => `seat-${seat}/answer`;

/** Such as "Bot". An `urgent` one stands out. */
export function tagOf(model: TableModel, seat: Seat): { text: string; urgent: boolean } | null {
  const { connected, bot, standIn, left } = sitterOf(model, seat);
  const isChooser = model.table.offer?.chooser === seat;
  if (!isIn(model.table, seat)) return { text: isChooser ? t('Ghost') : t('Out'), urgent: false };
  if (left) return { text: t('Gone'), urgent: false };
  if (standIn) return { text: t('Stand-in'), urgent: true };
  if (connected === false) return { text: t('Offline'), urgent: true };
  return bot ? { text: t('Bot'), urgent: false } : null;
}

function answerOf({ table }: TableModel, seat: Seat, box: Box): Look | null {
  if (table.phase !== 'bid' || table.challenge) return null;
  if (table.sealed?.includes(seat))
    return { ...iconLook('envelope', COLOURS.bone, Math.min(96, box.h * 1.5)), h: box.h };
  const { passed, bid: amount } = placeOf(table, seat);
  const label = { w: box.w, h: Math.min(48, box.h) };
  if (passed) return labelLook(label, t('Passed'), 28, COLOURS.ink, COLOURS.mist);
  if (amount === 0) return null;
  const text = t('Bid {amount}', { amount });
  return table.bid?.seat === seat
    ? labelLook(label, text, 32, COLOURS.ink, COLOURS.gold)
    : labelLook(label, text, 28, COLOURS.bone, TROUGH);
}

function showHand(model: TableModel, seat: Seat, box: Box): Piece[] {
  const hand = model.reel?.hands[seat] ?? [];
  const row = { ...box, w: Math.min(box.w, hand.length * (box.h + 2)) };
  return rowOf(hand.length, centreOf(row), box.h, row.w, 2).map((spot, index) =>
    pieceAt(`seat-${seat}/hand-${index}`, spot, cardLook(itemAt(hand, index), box.h), { layer: 'plates' }),
  );
}

export function showSeat(model: TableModel, seat: Seat, layout: TableLayout): Piece[] {
  const { table, reel, aim } = model;
  const { name, emblem } = sitterOf(model, seat);
  const { owned, points } = placeOf(table, seat);
  const { plate, cards, tag: tagBox, answer: answerBox, hand } = itemAt(layout.seats, seat);
  const isChallenging = table.phase === 'flip' && table.challenge?.seat === seat;
  const isChooser = table.offer?.chooser === seat;
  const isActing = table.awaiting.includes(seat) || isChallenging || isChooser || table.winner === seat;
  const look: Look = {
    kind: 'plate',
    name,
    emblem,
    state: isActing || aim?.owner === seat ? 'awaited' : owned === 0 ? 'out' : 'waiting',
    owned,
    dealt: table.mode === 'classic' ? MOST_CARDS - 1 : MOST_CARDS,
    points,
    showsHand: reel !== null,
    w: plate.w,
    h: plate.h,
  };
  const pieces = [pieceAt(plateId(seat), centreOf(plate), look, { layer: 'plates' })];

  if (isActing) {
    const light = glowLook(EMBLEM_COLOURS[emblem], isChooser ? 560 : 320);
    const at = centreOf(isChooser ? plate : cards);
    pieces.push(pieceAt(`seat-${seat}/light`, at, light, { layer: 'light', idle: 'breathe' }));
  }
  if ((owned > 0 && points === POINTS_TO_WIN - 1) || table.winner === seat) {
    const crown = iconLook('crown', COLOURS.gold, 48);
    const corner = { x: plate.x + 4, y: plate.y + 2 };
    pieces.push(pieceAt(`seat-${seat}/crown`, corner, crown, { layer: 'plates', angle: -36, pops: true }));
  }
  const tag = tagOf(model, seat);
  if (tag) {
    const [colour, fill] = tag.urgent ? [COLOURS.bone, WINE] : [COLOURS.mist, COLOURS.ink];
    const label: Look = { ...labelLook(tagBox, tag.text, 28, colour, fill), snug: true };
    pieces.push(pieceAt(`seat-${seat}/tag`, centreOf(tagBox), label, { layer: 'plates' }));
  }
  const answer = answerOf(model, seat, answerBox);
  if (answer)
    pieces.push(pieceAt(answerId(seat), centreOf(answerBox), answer, { layer: 'plates', pops: true }));
  return [...pieces, ...showHand(model, seat, hand)];
}
