import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const fallFromGrace: RuleCard = {
  id: 'fall-from-grace',
  name: msg('Fall from Grace'),
  summary: msg('Lose a challenge, and you lose your point too.'),
  ruling: msg('A challenger who has a point and loses the challenge loses that point, as well as a card.'),
  idleInSuddenDeath: true,
  dials: () => ({ pointLost: true }),
};
