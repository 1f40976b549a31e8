/** Places for the audience's reactions, of which no two overlap. */
import { around, type Box, centreOf, contentBox, type Point, type Size } from './geometry';

export interface Place {
  id: string;
  face: Box;
  /** A row has the face and its sender's name on a panel. */
  row?: { panel: Box; name: Box };
}

const ROW_HEIGHT = 80;
/** More would hide most of the rules. */
const MOST_ROWS = 3;
const FACE_SIZE = 76;
const FACES_A_MARGIN = 10;

export const rowAt = (id: string, middle: Point, width: number): Place => {
  const panel = around(middle, width, ROW_HEIGHT);
  const name = { ...panel, x: panel.x + FACE_SIZE + 14, w: width - FACE_SIZE - 24 };
  const face = around({ x: panel.x + FACE_SIZE / 2 + 6, y: middle.y }, FACE_SIZE);
  return { id, face, row: { panel, name } };
};

/** From the foot of the box, which is the last part of it that rule cards fill. */
export const rowsUp = (box: Box): Place[] =>
  Array.from({ length: MOST_ROWS }, (_, index) => {
    const y = box.y + box.h - (index + 0.5) * ROW_HEIGHT;
    return rowAt(`row-${index}`, { x: centreOf(box).x, y }, box.w);
  });

/** A bigger crowd lines both sides of the picture, with no names, since a TV may crop them. */
export function inMargins(size: Size): Place[] {
  const content = contentBox(size);
  const step = content.h / FACES_A_MARGIN;
  return Array.from({ length: 2 * FACES_A_MARGIN }, (_, index) => {
    const x = size.w / 2 + (index % 2 ? -1 : 1) * (content.w / 2 + FACE_SIZE / 2 + 8);
    // From the top, since a face is hard to make out against the candles on the floor.
    const y = content.y + (Math.floor(index / 2) + 0.5) * step;
    return { id: `margin-${index}`, face: around({ x, y }, FACE_SIZE) };
  });
}
