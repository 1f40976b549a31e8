/** Reads cards.json, the host's house cards: one damaged card costs only that card. */
import { type HouseCard, MOST_HOUSE_CARDS } from '../../src-shared/house-cards';
import { msg } from '../../src-shared/language/message';
import { houseCardSchema } from '../house-card-schema';
import type { DocumentKind } from './document';

export const CARDS: DocumentKind<{ cards: HouseCard[] }> = {
  name: 'cards',
  upgrades: [],
  mostBytes: 500_000,
  lenient: true,
  read({ cards: stored }, complain) {
    if (!Array.isArray(stored)) {
      complain(msg('"{field}" is missing or damaged', { field: 'cards' }));
      return null;
    }
    const cards: HouseCard[] = [];
    for (const [index, written] of stored.entries()) {
      const card = houseCardSchema.safeParse(written).data;
      if (card && cards.length < MOST_HOUSE_CARDS && !cards.some(({ id }) => id === card.id))
        cards.push(card);
      else complain(msg('card {number} cannot be used', { number: index + 1 }));
    }
    return { cards };
  },
};
