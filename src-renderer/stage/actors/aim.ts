/** The hand that hovers over a card before its owner has decided. */
import { EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { placeOf } from '../../../src-shared/table';
import { shifted } from '../layout/geometry';
import type { TableLayout } from '../layout/table';
import { glowLook, iconLook } from '../look';
import { type Aim, sitterOf, type TableModel } from '../model';
import { type Piece, pieceAt, spotlight } from '../piece';
import { stakeId } from './centre';
import { downId } from './stack';

export const HAND_ID = 'aim/hand';

const HAND_SIZE = 190;
/** From the middle of the hand to the middle of the card, which leaves the fingertip over its rim. */
const REACH = 104;
const SHADE = 0.58;

/** Puts the hand over its card, and that card's owner in the spotlight. */
export function withAim(pieces: Piece[], model: TableModel, aim: Aim, layout: TableLayout): Piece[] {
  const { seat, owner, index } = aim;
  const target = index === null ? downId(owner, placeOf(model.table, owner).down - 1) : stakeId(index);
  const card = pieces.find(({ id }) => id === target);
  if (!card) return pieces;

  // It comes in from the side, since the middle of the table has words on it.
  const angle = index === null && layout.seats[owner]?.edge === 1 ? -112 : -68;
  const radians = (angle * Math.PI) / 180;
  const at = shifted(card, -Math.sin(radians) * REACH, Math.cos(radians) * REACH);
  const hand = iconLook('hand', EMBLEM_COLOURS[sitterOf(model, seat).emblem], HAND_SIZE);
  const beam = glowLook('#fff1c9', 380);
  return spotlight(
    [
      ...pieces,
      pieceAt('aim/beam', card, beam, { layer: 'light' }),
      pieceAt(HAND_ID, at, hand, { layer: 'flying', angle, idle: 'hover' }),
    ],
    layout.size,
    SHADE,
    (id) => [`seat-${owner}/`, 'aim/', 'centre/', 'timer/'].some((start) => id.startsWith(start)),
  );
}
