/** What people do beside the game. None of it can hold the game up. */

import { msg } from '../../../src-shared/language/message';
import { type Member, seatOf } from '../model/evening';
import { arePredictionsOpen, leftFaceDown, shownState } from '../model/game';
import { mayPredict, mayShowCards, withEvening, withRun } from '../model/state';
import { type Handler, refuse } from './outcome';

const MOST_REACTIONS_EACH = 3;
/** The TV has no room for more of the audience’s. A player always has their own place. */
const MOST_REACTIONS = 24;

export const react: Handler<'react', Member> = (state, { reaction }, member) => {
  const { reactions } = state.run;
  const seat = seatOf(state.evening, member);
  if (
    reactions.filter((id) => id === member.id).length >= MOST_REACTIONS_EACH ||
    (seat === null && reactions.length >= MOST_REACTIONS)
  )
    return refuse(msg('Give it a moment.'), 'too-fast');
  return {
    state: withRun(state, { reactions: [...reactions, member.id] }),
    effects: [{ to: 'tvs', message: () => ({ type: 'reaction', reaction, name: member.name, seat }) }],
  };
};

export const predict: Handler<'predict', Member> = (state, { choice }, member) => {
  if (!state.game || !mayPredict(state, member))
    return refuse(msg('Only the audience and players who are out can predict.'), 'forbidden');
  if (!arePredictionsOpen(state.game))
    return refuse(msg('Predictions run from the opening bid to the first flip.'), 'stale');
  return { state: withEvening(state, { votes: { ...state.evening.votes, [member.id]: choice } }) };
};

export const showCards: Handler<'show-cards', Member> = (state, _, member) => {
  const { game, evening } = state;
  const seat = seatOf(evening, member);
  if (!game || seat === null || !mayShowCards(state, seat))
    return refuse(msg('You have no cards left over to show.'), 'stale');
  return {
    state: withEvening(state, { shownStacks: [...evening.shownStacks, seat] }),
    effects: [{ to: 'room', message: () => ({ type: 'shown', seat, cards: leftFaceDown(game, seat) }) }],
  };
};

export const cheer: Handler<'cheer', Member> = (state, { rule }, member) => {
  const { game, evening } = state;
  const offer = game && shownState(game).table.offer;
  if (!offer?.rules.includes(rule)) return refuse(msg('That rule card is not on offer.'), 'stale');
  if (offer.chooser === seatOf(evening, member))
    return refuse(msg('You are the chooser: pick a card.'), 'forbidden');
  return { state: withEvening(state, { cheers: { ...evening.cheers, [member.id]: rule } }) };
};
