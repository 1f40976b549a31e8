import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const shortFuse: RuleCard = {
  id: 'short-fuse',
  name: msg('Short Fuse'),
  summary: msg('With two cards down, you must open the bidding.'),
  ruling: msg(
    'You cannot play a third card onto your stack. If your turn comes when you have two cards down, you must open the bidding.',
  ),
  dials: () => ({ tallestStack: 2 }),
};
