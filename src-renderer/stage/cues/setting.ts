import { EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import type { EventOf, EventType } from '../../../src-shared/events';
import type { Seat, Table } from '../../../src-shared/game';
import type { Emblem } from '../../../src-shared/party';
import { itemAt } from '../../../src-shared/table';
import { layoutOf, show } from '../actors/show';
import { centreOf, type Point, type Size } from '../layout/geometry';
import type { TableLayout } from '../layout/table';
import { sitterOf, type TableModel } from '../model';
import type { Piece } from '../piece';
import type { Cue } from './cue';

/** The stage on either side of an event, which tells its cues where things start and land. */
export interface Setting {
  model: TableModel;
  /** The table before the event. */
  earlier: Table;
  layout: TableLayout;
  before: readonly Piece[];
  after: readonly Piece[];
  /** The middle of the table. */
  middle: Point;
}

export type Moment<Type extends EventType> = (event: EventOf<Type>, setting: Setting) => Cue[];

export function settingOf(before: TableModel, model: TableModel, size: Size): Setting {
  const layout = layoutOf(model, size);
  return {
    model,
    earlier: before.table,
    layout,
    before: show(before, size),
    after: show(model, size),
    middle: centreOf(layout.top),
  };
}

/** Where a piece is. A screen that missed a frame may not have it, and then makes do. */
export function spotOf(pieces: readonly Piece[], id: string, otherwise: Point): Point {
  const { x, y } = pieces.find((piece) => piece.id === id) ?? otherwise;
  return { x, y };
}

export const plateSpot = ({ layout }: Setting, seat: Seat): Point =>
  centreOf(itemAt(layout.seats, seat).plate);
export const stackSpot = ({ layout }: Setting, seat: Seat): Point =>
  centreOf(itemAt(layout.seats, seat).cards);
export const emblemOf = ({ model }: Setting, seat: Seat): Emblem => sitterOf(model, seat).emblem;
export const colourOf = (setting: Setting, seat: Seat): string => EMBLEM_COLOURS[emblemOf(setting, seat)];
