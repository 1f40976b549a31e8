import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const lateBloomer: RuleCard = {
  id: 'late-bloomer',
  name: msg('Late Bloomer'),
  summary: msg('Your own Duds count as Roses.'),
  ruling: msg('A Dud in the challenger’s own stack counts as a Rose, even when Duds count as Skulls.'),
  dials: () => ({ ownDudsAreRoses: true }),
};
