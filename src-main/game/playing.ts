import type { Card, Seat, Table } from '../../src-shared/game';
import { clockwiseFrom, itemAt, placeOf, seatsIn } from '../../src-shared/table';
import { cardsTurning, dialsFor } from './dials';
import type { Draft } from './draft';
import { MODE_RULES } from './modes';
import { everyoneHasPlayed } from './ranges';

export const nextPlayer = (table: Table, seat: Seat): Seat => itemAt(clockwiseFrom(table, seat + 1), 0);

/** Who owes a move before the round's turns have begun. */
export function firstToPlay(table: Table): Seat[] {
  const waiting = MODE_RULES[table.mode].firstCardsAtOnce
    ? seatsIn(table).filter((seat) => placeOf(table, seat).down === 0)
    : [];
  return waiting.length ? waiting : [table.starter];
}

export function play(draft: Draft, seat: Seat, cards: readonly Card[]): void {
  const before = draft.table;
  draft.putDown(seat, cards);
  const isFull = placeOf(draft.table, seat).down >= dialsFor(before, seat, draft.ruleSet).tallestStack;
  draft.announce({ type: 'played', seat, count: cards.length }, [
    ...(cards.length > 1 ? cardsTurning('fewestCardsPlayed', before, seat, draft.ruleSet) : []),
    ...(isFull ? cardsTurning('tallestStack', before, seat, draft.ruleSet) : []),
  ]);

  const { table } = draft;
  if (MODE_RULES[table.mode].firstCardsAtOnce && !everyoneHasPlayed(before)) {
    draft.setTable({ awaiting: firstToPlay(table) });
  } else if (dialsFor(table, seat, draft.ruleSet).mayFollowUp && everyoneHasPlayed(table)) {
    draft.setTable({ awaiting: [seat], mayFollowUp: true });
  } else {
    draft.setTable({ awaiting: [nextPlayer(table, seat)] });
  }
}

export function endTurn(draft: Draft, seat: Seat): void {
  const { mayFollowUp, ...table } = draft.table;
  draft.table = { ...table, awaiting: [nextPlayer(table, seat)] };
  draft.announce({ type: 'waited', seat }, cardsTurning('mayFollowUp', table, seat, draft.ruleSet));
}
