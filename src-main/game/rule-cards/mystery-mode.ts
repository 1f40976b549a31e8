import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const mysteryMode: RuleCard = {
  id: 'mystery-mode',
  name: msg('Mystery Mode'),
  original: true,
  summary: msg('Your own stack need not come first.'),
  ruling: msg('As the challenger you may flip the stacks in any order, and may leave your own alone.'),
  dials: () => ({ anyStackFirst: true }),
};
