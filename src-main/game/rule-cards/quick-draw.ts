import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const quickDraw: RuleCard = {
  id: 'quick-draw',
  name: msg('Quick Draw'),
  summary: msg('Play and open the bidding in one turn.'),
  ruling: msg(
    'After you play, if everyone has a card down, you may open the bidding at once. Or you may end your turn, even with an empty hand.',
  ),
  dials: () => ({ mayFollowUp: true }),
};
