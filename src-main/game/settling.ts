import type { FailureCause } from '../../src-shared/events';
import { type Card, type Loss, POINTS_TO_WIN, type Seat } from '../../src-shared/game';
import { itemAt, placeOf, seatsIn } from '../../src-shared/table';
import { ownedCards } from './decision';
import { cardsTurning, dialsFor } from './dials';
import type { Draft } from './draft';
import { endRound } from './rounds';
import { viewOf } from './state';

export function score(draft: Draft, seat: Seat): void {
  const { table } = draft;
  const had = placeOf(table, seat).points;
  const points = Math.min(POINTS_TO_WIN, had + dialsFor(table, seat, draft.ruleSet).pointsWon);
  draft.setPlace(seat, { points });
  draft.announce(
    { type: 'scored', seat, points },
    points > had + 1 ? cardsTurning('pointsWon', table, seat, draft.ruleSet) : [],
  );
  if (points === POINTS_TO_WIN) win(draft, seat, 'points');
  else endRound(draft, seat, seat);
}

export function fail(draft: Draft, seat: Seat, cause: FailureCause, picker: Seat | null): void {
  const { table } = draft;
  const { owned, points } = placeOf(table, seat);
  const dials = dialsFor(table, seat, draft.ruleSet);
  const left = Math.min(owned, picker === null ? dials.ownLossCost : 1);
  const pointLost = dials.pointLost && points > 0;
  const loss = { seat, picker, left };
  draft.setTable({ phase: 'lose', bid: null, loss });
  if (pointLost) draft.setPlace(seat, { points: points - 1 });
  draft.announce({ type: 'failed', seat, cause, picker, ...(pointLost && { pointLost }) }, [
    ...(left > 1 ? cardsTurning('ownLossCost', table, seat, draft.ruleSet) : []),
    ...(pointLost ? cardsTurning('pointLost', table, seat, draft.ruleSet) : []),
  ]);
  continueLoss(draft, loss);
}

/** The cards are shuffled first, so the picker's index is only for show. */
export function take(draft: Draft, loss: Loss, index?: number): void {
  lose(draft, loss, draft.drawFrom(ownedCards(viewOf(draft, loss.seat))), index);
}

export function appoint(draft: Draft, seat: Seat, starter: Seat): void {
  draft.announce({ type: 'appointed', seat, starter });
  endRound(draft, seat, starter);
}

function continueLoss(draft: Draft, loss: Loss): void {
  const { seat, picker, left } = loss;
  const { owned } = placeOf(draft.table, seat);
  if (owned === 0) eliminate(draft, loss);
  else if (left === 0) endRound(draft, seat, seat);
  else if (left === owned) take(draft, loss);
  else draft.setTable({ awaiting: [picker ?? seat] });
}

export function lose(draft: Draft, before: Loss, card: Card, index?: number): void {
  const { seat, picker } = before;
  pickUp(draft, seat);
  draft.trade(seat, card, 1);
  const known = draft.known(seat);
  draft.tell(seat, { ...known, lost: [...(known.lost ?? []), card] });

  const { table } = draft;
  const isShown = dialsFor(table, seat, draft.ruleSet).lossesShown;
  const loss = { ...before, left: before.left - 1 };
  draft.setTable({
    loss,
    meter: table.meter + 1,
    ...(isShown && { shown: [...(table.shown ?? []), { seat, card }] }),
  });
  draft.announce(
    { type: 'lost', seat, picker, ...(index !== undefined && { index }), ...(isShown && { card }) },
    cardsTurning('lossesShown', table, seat, draft.ruleSet),
  );
  continueLoss(draft, loss);
}

/** The challenger's cards leave the table first, so that nobody sees where the lost one came from. */
function pickUp(draft: Draft, seat: Seat): void {
  draft.tell(seat, { ...draft.known(seat), hand: ownedCards(viewOf(draft, seat)) });
  draft.setStack(seat, []);
  const { challenge } = draft.table;
  if (challenge)
    draft.setTable({
      challenge: { ...challenge, flips: challenge.flips.filter(({ stack }) => stack !== seat) },
    });
}

function eliminate(draft: Draft, { seat, picker }: Loss): void {
  draft.setTable({ loss: null });
  draft.announce({ type: 'out', seat });
  const survivors = seatsIn(draft.table);
  if (survivors.length === 1) win(draft, itemAt(survivors, 0), 'survival');
  else if (picker === null) draft.setTable({ phase: 'appoint', awaiting: [seat] });
  else endRound(draft, seat, picker);
}

function win(draft: Draft, seat: Seat, how: 'points' | 'survival'): void {
  draft.setTable({ phase: 'over', bid: null, winner: seat });
  draft.announce({ type: 'won', seat, how });
}
