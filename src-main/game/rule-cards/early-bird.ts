import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const earlyBird: RuleCard = {
  id: 'early-bird',
  name: msg('Early Bird'),
  summary: msg('Whoever opens the bidding needs one Rose fewer.'),
  ruling: msg(
    'A challenger who opened this round’s bidding may find one Rose fewer than the bid, though always at least one.',
  ),
  dials: () => ({ openerRoses: -1 }),
};
