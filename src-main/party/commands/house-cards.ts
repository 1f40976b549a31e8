/** The host's own rule cards. A game under way keeps them as they were when it began. */
import type { RuleId } from '../../../src-shared/game';
import type { HouseCard } from '../../../src-shared/house-cards';
import * as editing from '../../house-card-editing';
import * as file from '../../house-card-file';
import { settingsFrom } from '../model/settings';
import type { PartyState } from '../model/state';
import { type Handler, type Outcome, refuse } from './outcome';

/** New cards go into the deck, and deleted ones leave it. */
function withCards(state: PartyState, houseCards: HouseCard[], added: RuleId[]): Outcome {
  const settings = settingsFrom({ ...state.settings, deck: [...state.settings.deck, ...added] }, houseCards);
  return { state: { ...state, houseCards, settings } };
}

export const saveCard: Handler<'save-card'> = (state, { card }) => {
  const saved = editing.saveCard(state.houseCards, card);
  return saved.ok
    ? withCards(state, saved.value.cards, card.id ? [] : [saved.value.id])
    : refuse(saved.message);
};

export const deleteCard: Handler<'delete-card'> = (state, { card }) =>
  withCards(
    state,
    state.houseCards.filter(({ id }) => id !== card),
    [],
  );

export const importCards: Handler<'import-cards'> = (state, { data }) => {
  const read = file.importCards(state.houseCards, Buffer.from(data, 'base64'));
  return read.ok ? withCards(state, read.value.cards, read.value.added) : refuse(read.message);
};

export const exportCards: Handler<'export-cards'> = (state) => ({
  state,
  effects: [
    { to: 'sender', message: () => ({ type: 'cards-file', text: file.exportCards(state.houseCards) }) },
  ],
});
