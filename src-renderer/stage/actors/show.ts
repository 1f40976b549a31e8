import type { RuleOffer } from '../../../src-shared/game';
import { isSuddenDeath } from '../../../src-shared/table';
import type { Size } from '../layout/geometry';
import { type TableLayout, tableLayout } from '../layout/table';
import type { Model, TableModel } from '../model';
import { type Piece, spotlight } from '../piece';
import { withAim } from './aim';
import { showCentre } from './centre';
import { showLobby } from './lobby';
import { showOffer } from './offer';
import { showPiles } from './piles';
import { floorCandles, showScenery, tableCandles } from './scenery';
import { showSeat } from './seat';
import { showSide } from './side';
import { showStack } from './stack';

const OFFER_SHADE = 0.55;

export const layoutOf = ({ table, reel }: TableModel, size: Size): TableLayout =>
  tableLayout(size, table.seats.length, reel !== null);

/** The round is over, so the offer has the whole felt. The rack stays lit, to compare them with. */
function choosing(pieces: Piece[], model: TableModel, offer: RuleOffer, layout: TableLayout): Piece[] {
  const lit = [`seat-${offer.chooser}/`, 'offer/', 'timer/', 'rack/'];
  return spotlight([...pieces, ...showOffer(model, offer, layout)], layout.size, OFFER_SHADE, (id) =>
    lit.some((start) => id.startsWith(start)),
  );
}

/** The whole stage at rest. It depends on nothing but the model, however that was reached. */
export function show(model: Model, size: Size): Piece[] {
  if (model.kind === 'lobby') return showLobby(model, size);
  const { top } = tableLayout(size, 0, false);
  const scenery = showScenery(size, {
    top,
    frame: null,
    candles: [...tableCandles(top), ...floorCandles(size)],
    isSuddenDeath: model.kind === 'table' && isSuddenDeath(model.table),
  });
  if (model.kind === 'empty') return scenery;

  const { table, aim } = model;
  const layout = layoutOf(model, size);
  const seats = [...table.seats.keys()];
  const around = [
    ...scenery,
    ...seats.flatMap((seat) => showSeat(model, seat, layout)),
    ...showSide(model, layout.side),
  ];
  if (table.offer) return choosing(around, model, table.offer, layout);
  const pieces = [
    ...around,
    ...seats.flatMap((seat) => showStack(model, seat, layout)),
    ...showPiles(model, layout),
    ...showCentre(model, layout),
  ];
  return aim ? withAim(pieces, model, aim, layout) : pieces;
}
