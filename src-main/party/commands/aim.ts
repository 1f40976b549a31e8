/** The hand that hovers before a flip or a blind pick. It is public, and no part of the journal. */
import { msg } from '../../../src-shared/language/message';
import { placeOf } from '../../../src-shared/table';
import { type Member, seatOf } from '../model/evening';
import { type Aim, awaitedSeats, shownState } from '../model/game';
import type { PartyState } from '../model/state';
import { type Handler, NO_GAME, type Outcome, refuse } from './outcome';

export const withAim = (state: PartyState, aim: Aim): Outcome =>
  state.game ? { state: { ...state, game: { ...state.game, aim } } } : NO_GAME;

export const aim: Handler<'aim', Member> = (state, { stack = null, index = null }, member) => {
  const { game, evening } = state;
  if (!game) return NO_GAME;
  const { table } = shownState(game);
  const seat = seatOf(evening, member);
  const picked = table.phase === 'lose' && table.loss?.picker === seat ? table.loss.seat : null;
  const isFlipping = table.phase === 'flip' && table.challenge?.seat === seat;
  if (seat === null || evening.seats[seat]?.standIn || !(isFlipping || picked !== null))
    return refuse(msg('It is not your turn to pick a card.'), 'forbidden');
  if (!awaitedSeats(game).includes(seat)) return refuse(msg('Wait for the table to catch up.'), 'stale');

  const target = picked === null ? stack : index;
  if (target === null) return withAim(state, { seat, stack: null });
  const exists = picked === null ? Boolean(table.seats[target]?.down) : target < placeOf(table, picked).owned;
  if (!exists) return refuse(msg('There is no face-down card there.'));
  return withAim(state, picked === null ? { seat, stack: target } : { seat, stack: picked, index: target });
};
