import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const doubleJeopardy: RuleCard = {
  id: 'double-jeopardy',
  name: msg('Double Jeopardy'),
  extra: true,
  summary: msg('Losing on your own stack costs two cards.'),
  ruling: msg(
    'If a card of your own stack loses you the challenge, you give up two cards, one after the other.',
  ),
  dials: () => ({ ownLossCost: 2 }),
};
