import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const bottomsUp: RuleCard = {
  id: 'bottoms-up',
  name: msg('Bottoms Up'),
  original: true,
  summary: msg('You may flip the bottom card of a stack.'),
  ruling: msg(
    'Whenever you flip, you may take the lowest face-down card of the stack instead of the top one.',
  ),
  dials: () => ({ bottomFlips: true }),
};
