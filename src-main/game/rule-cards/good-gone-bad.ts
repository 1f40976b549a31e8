import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const goodGoneBad: RuleCard = {
  id: 'good-gone-bad',
  name: msg('The Good Gone Bad'),
  original: true,
  summary: msg('Duds count as Skulls.'),
  ruling: msg('A flipped Dud loses the challenge, just as a Skull does.'),
  dials: () => ({ dudsAreSkulls: true }),
};
