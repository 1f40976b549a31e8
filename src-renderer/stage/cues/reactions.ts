/** The faces that guests send. They come when a card is turned, so none may hide a card. */
import { COLOURS } from '../../../src-shared/art/palette';
import type { Seat } from '../../../src-shared/game';
import { sayName } from '../../../src-shared/language/page';
import { REACTIONS } from '../../../src-shared/party';
import type { MessageOf } from '../../../src-shared/protocol';
import { guestId, showLobby } from '../actors/lobby';
import { layoutOf } from '../actors/show';
import { QR_SIZE } from '../actors/side';
import { STRONG } from '../actors/styles';
import { centreOf, contentBox, type Point, type Size, scatter, shifted } from '../layout/geometry';
import type { Look } from '../look';
import type { Model } from '../model';
import { type Cue, type Key, prop, sound } from './cue';

/** Any larger, and it would reach from a plate to the cards. */
const FACE_SIZE = 108;
const NAME_DROP = 78;

/** Nowhere while a reel has other people in the seats. */
function faceSpot(seat: Seat, model: Model, size: Size): Point | undefined {
  if (model.kind === 'lobby') {
    const player = model.party.players[seat];
    return player && showLobby(model, size).find(({ id }) => id === guestId(player));
  }
  if (model.kind === 'empty' || model.reel) return undefined;
  const plate = layoutOf(model, size).seats[seat]?.plate;
  return plate && { x: plate.x + 48, y: centreOf(plate).y };
}

const popUp = ({ x, y }: Point): Key[] => [
  { at: 0, x, y, scale: 0.3, alpha: 0 },
  { at: 0.12, scale: 1, alpha: 1, ease: 'Back.easeOut', still: true },
  { at: 0.2, scale: 0.88 },
  { at: 0.28, scale: 1 },
  { at: 0.88 },
  { at: 1, scale: 0.6, alpha: 0, ease: 'Quad.easeIn' },
];

/** It rises beside the table, from above the QR code that a latecomer may be scanning. `order` spreads a crowd out. */
function fromAudience(face: Look, name: string, order: number, size: Size): Cue[] {
  const content = contentBox(size);
  const corner = { x: content.x + content.w, y: content.y + content.h };
  const start = shifted(corner, (scatter(order) - 0.5) * 96 - 184, -QR_SIZE - NAME_DROP);
  const float = (down: number): Key[] => [
    { at: 0, ...shifted(start, 0, down), scale: 0.3, alpha: 0 },
    { at: 0.12, y: start.y + down - 40, scale: 1, alpha: 1, ease: 'Back.easeOut', still: true },
    { at: 0.75, x: start.x + (order % 2 ? 16 : -16), y: start.y + down - 110, ease: 'Linear' },
    { at: 1, y: start.y + down - 140, alpha: 0, ease: 'Linear' },
  ];
  const label: Look = {
    kind: 'label',
    text: sayName(name),
    ...STRONG,
    fill: COLOURS.ink,
    snug: true,
    w: 340,
    h: 40,
  };
  return [prop(face, 'crowd', float(0)), prop(label, 'crowd', float(NAME_DROP))];
}

/** A player's needs no name, since it pops up at their own place. */
export function reacted(
  { reaction, name, seat }: MessageOf<'reaction'>,
  order: number,
  model: Model,
  size: Size,
): Cue[] {
  const face: Look = { kind: 'reaction', reaction, w: FACE_SIZE, h: FACE_SIZE };
  const spot = seat === null ? undefined : faceSpot(seat, model, size);
  return [
    sound(0, 'reaction', REACTIONS.indexOf(reaction)),
    ...(spot ? [prop(face, 'crowd', popUp(spot))] : fromAudience(face, name, order, size)),
  ];
}
