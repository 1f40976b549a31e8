import { type Box, centreOf, middleOf, type Point, type Size } from './layout/geometry';
import { type Lettering, type Look, wordsLook } from './look';

/** From back to front. Pieces of one layer are drawn in the order given. */
export const LAYERS = { room: 0, light: 1, table: 2, plates: 3, flying: 4, shade: 5, spotlit: 6, crowd: 7 };
export type Layer = keyof typeof LAYERS;

/** One picture at rest on the stage, centred on `x`, `y`. Its id lasts for as long as it is the same thing. */
export interface Piece extends Point {
  id: string;
  look: Look;
  layer: Layer;
  /** Degrees. */
  angle?: number;
  alpha?: number;
  /** It pops in when it arrives or changes, with no cue of its own. */
  pops?: boolean;
  idle?: 'sway' | 'flicker' | 'breathe' | 'hover';
}

export const pieceAt = (id: string, { x, y }: Point, look: Look, more: Partial<Piece> = {}): Piece => ({
  id,
  x,
  y,
  look,
  layer: 'table',
  ...more,
});

export const wordsIn = (id: string, box: Box, text: string, style: Omit<Lettering, 'text'>): Piece =>
  pieceAt(id, centreOf(box), wordsLook(box, text, style), { pops: true });

export const ringAt = (id: string, at: Point, size: number, colour: string): Piece =>
  pieceAt(id, at, { kind: 'ring', colour, w: size, h: size });

/** Dims the room, and lifts the pieces that are `lit` out of the shade. */
export function spotlight(
  pieces: readonly Piece[],
  size: Size,
  alpha: number,
  lit: (id: string) => boolean,
): Piece[] {
  // They all go to one layer, so their order must keep what their layers said.
  const raised = pieces
    .filter(({ id }) => lit(id))
    .sort((one, other) => LAYERS[one.layer] - LAYERS[other.layer]);
  return [
    ...pieces.filter(({ id }) => !lit(id)),
    pieceAt('shade', middleOf(size), { kind: 'shade', ...size }, { layer: 'shade', alpha }),
    ...raised.map((piece): Piece => ({ ...piece, layer: 'spotlit' })),
  ];
}
