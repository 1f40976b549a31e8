import { msg } from '../../../src-shared/language/message';
import { stackSize } from '../../../src-shared/table';
import type { RuleCard } from '../rule-card';

export const trustFall: RuleCard = {
  id: 'trust-fall',
  name: msg('Trust Fall'),
  summary: msg('You need more Roses than your own stack has cards.'),
  ruling: msg(
    'However low the bid, the challenger must find at least one Rose more than the number of cards in their own stack.',
  ),
  dials: (table, seat) => ({ fewestRoses: stackSize(table, seat) + 1 }),
};
