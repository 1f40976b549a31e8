import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const noTakeBacks: RuleCard = {
  id: 'no-take-backs',
  name: msg('No Take-Backs'),
  summary: msg('A pass is final.'),
  ruling: msg('Once you pass you are out of this bidding, even if someone raises later.'),
  idleBeside: ['sealed-bids'],
  dials: () => ({ passIsFinal: true }),
};
