import { msg } from '../../../src-shared/language/message';
import { cardsOnTable } from '../../../src-shared/table';
import type { RuleCard } from '../rule-card';

export const tallOrder: RuleCard = {
  id: 'tall-order',
  name: msg('Tall Order'),
  summary: msg('Open at half the table or more.'),
  ruling: msg('The opening bid must also be at least half the cards on the table, rounded up.'),
  dials: (table) => ({ lowestOpening: Math.ceil(cardsOnTable(table) / 2) }),
};
