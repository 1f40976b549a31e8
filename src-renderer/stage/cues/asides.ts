/** Moments that are no part of the game, and so hold nobody up. */
import { COLOURS, EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { t } from '../../../src-shared/language/page';
import type { Player } from '../../../src-shared/party';
import type { MessageOf } from '../../../src-shared/protocol';
import { guestId } from '../actors/lobby';
import { QUIET, STRONG } from '../actors/styles';
import { around, centreOf, rowOf, strips } from '../layout/geometry';
import { type SeatLayout, WIDE_PLATE } from '../layout/table';
import { cardLook, type Look, wordsLook } from '../look';
import type { Piece } from '../piece';
import type { Claim } from '../programme';
import { type Cue, move, prop, sound } from './cue';
import { burst, present } from './flourishes';

const TRAY_HEIGHT = 160;

export interface Aside {
  cues: Cue[];
  ms: number;
  claim?: Claim;
}

export const ASIDE_MS = { settle: 280, guest: 900 };

/** What is cast over the table for a while, and so must fade where other pieces simply come and go. */
const isPassing = ({ id }: Piece): boolean => id === 'shade' || id.startsWith('aim/');

function arrival({ id, x, y, look, pops, layer }: Piece, was: Piece | undefined): Cue[] {
  if (pops && JSON.stringify(was?.look) !== JSON.stringify(look)) {
    const scale = look.w > 200 ? 0.94 : 0.6;
    return [
      move(id, [
        { at: 0, scale, alpha: look.kind === 'words' ? 0.3 : 1 },
        { at: 1, scale: 1, alpha: 1, ease: 'Back.easeOut' },
      ]),
    ];
  }
  if (!was || layer === 'room' || layer === 'light' || (was.x === x && was.y === y)) return [];
  return [
    move(id, [
      { at: 0, x: was.x - x, y: was.y - y },
      { at: 1, x: 0, y: 0, ease: 'Cubic.easeOut' },
    ]),
  ];
}

/** Eases from one resting stage to the next: what moved glides, and what pops, pops. */
export function settle(before: readonly Piece[], after: readonly Piece[]): Cue[] {
  const earlier = new Map(before.map((piece) => [piece.id, piece]));
  const comings = after.flatMap((piece) =>
    isPassing(piece) && !earlier.has(piece.id)
      ? move(piece.id, [
          { at: 0, alpha: 0 },
          { at: 1, alpha: 1 },
        ])
      : arrival(piece, earlier.get(piece.id)),
  );
  const goings = before
    .filter((piece) => isPassing(piece) && !after.some(({ id }) => id === piece.id))
    .map(({ look, layer, x, y, angle, alpha }) =>
      prop(look, layer, [
        { at: 0, x, y, angle, alpha },
        { at: 1, alpha: 0 },
      ]),
    );
  return [...comings, ...goings];
}

export function joined(player: Player, seat: number, pieces: readonly Piece[]): Cue[] {
  const card = pieces.find(({ id }) => id === guestId(player));
  if (!card) return [sound(0, 'join', seat)];
  return [
    sound(0, 'join', seat),
    move(card.id, [
      { at: 0, y: -160, scale: 1.8, angle: -200, alpha: 0 },
      { at: 0.35, y: 0, scale: 0.9, angle: 0, alpha: 1, ease: 'Quad.easeIn' },
      { at: 0.6, scale: 1, ease: 'Back.easeOut' },
    ]),
    ...burst('petal', [EMBLEM_COLOURS[player.emblem], COLOURS.gold], { x: card.x, y: card.y }, 170, 0.35, 1),
  ];
}

export function left(player: Player, pieces: readonly Piece[]): Cue[] {
  const card = pieces.find(({ id }) => id === guestId(player));
  if (!card) return [sound(0, 'leave')];
  const { x, y, look } = card;
  return [
    sound(0, 'leave'),
    prop(look, 'flying', [
      { at: 0, x, y, still: true },
      { at: 0.7, y: y + 120, angle: 90, scale: 0.4, alpha: 0, ease: 'Quad.easeIn' },
    ]),
  ];
}

/** The tray is as wide as the seat's own place, since neighbours often show their cards together. */
export function shown({ cards }: MessageOf<'shown'>, place: SeatLayout): Cue[] {
  const box = around(centreOf(place.cards), place.cards.w, TRAY_HEIGHT);
  const tray: Look = {
    kind: 'label',
    text: '',
    ...STRONG,
    fill: COLOURS.ink,
    edge: COLOURS.gold,
    w: box.w,
    h: box.h,
  };
  const strip = strips(around(centreOf(box), box.w - 20, box.h - 12));
  const title = strip(place.plate.w < WIDE_PLATE ? 66 : 36, 2);
  const size = box.h - title.h - 18;
  const words = cards.length > 1 ? t('Last round, top first') : t('Last round’s card');
  return [
    sound(0, 'unseal'),
    present(tray, centreOf(box), 0, 1, 'flying'),
    present(wordsLook(title, words, QUIET), centreOf(title), 0, 1, 'flying'),
    ...rowOf(cards.length, centreOf(strip(size)), size, title.w, 6).map((spot, order) =>
      present(cardLook(cards[order] ?? 'rose', size), spot, 0.03 * order, 1, 'flying'),
    ),
  ];
}
