import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const highStakes: RuleCard = {
  id: 'high-stakes',
  name: msg('High Stakes'),
  summary: msg('A raise adds at least two.'),
  ruling: msg('A raise must add two or more, unless it goes to the highest possible bid.'),
  dials: () => ({ smallestRaise: 2 }),
};
