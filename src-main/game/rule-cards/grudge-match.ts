import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const grudgeMatch: RuleCard = {
  id: 'grudge-match',
  name: msg('Grudge Match'),
  summary: msg('The player you outbid is the first rival you flip.'),
  ruling: msg(
    'Your first flip from another player’s stack must be from the player who made the next highest bid. If several tie, choose one of them. If nobody else bid, flip freely.',
  ),
  dials: () => ({ outbidFirst: true }),
};
