import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const cardInflation: RuleCard = {
  id: 'card-inflation',
  name: msg('Card Inflation'),
  original: true,
  summary: msg('Play at least two cards whenever you can.'),
  ruling: msg('When you play with two or more cards in your hand, you must put down at least two.'),
  dials: () => ({ fewestCardsPlayed: 2 }),
};
