import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const spinToWin: RuleCard = {
  id: 'spin-to-win',
  name: msg('Spin to Win'),
  original: true,
  summary: msg('A die decides the opening bid.'),
  ruling: msg(
    'To open the bidding, you roll a six-sided die. The roll is your bid; one that is too low or too high becomes the nearest legal opening bid.',
  ),
  dials: () => ({ openingDie: 6 }),
};
