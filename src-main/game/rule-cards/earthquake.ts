import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const earthquake: RuleCard = {
  id: 'earthquake',
  name: msg('Earthquake'),
  extra: true,
  summary: msg('Stacks are shuffled when bidding ends.'),
  ruling: msg(
    'When the bidding ends, each stack is shuffled. You still know what is in yours, but not in what order.',
  ),
  trigger: { at: 'bidding-ended', effect: 'shuffle-stacks' },
};
