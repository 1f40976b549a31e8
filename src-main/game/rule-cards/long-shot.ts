import { POINTS_TO_WIN } from '../../../src-shared/game';
import { msg } from '../../../src-shared/language/message';
import { seatsIn } from '../../../src-shared/table';
import type { RuleCard } from '../rule-card';

export const longShot: RuleCard = {
  id: 'long-shot',
  name: msg('Long Shot'),
  extra: true,
  summary: msg('Make a bid above the player count: win outright.'),
  ruling: msg(
    'Win a bid that is higher than the number of players still in, with at least one Rose counted from another player’s stack, and you go straight to two points.',
  ),
  idleInSuddenDeath: true,
  dials: (table, seat) => {
    const { challenge } = table;
    if (!challenge || challenge.amount <= seatsIn(table).length) return {};
    const ventured = challenge.flips.some(({ stack, counts }) => stack !== seat && counts === 'rose');
    return ventured ? { pointsWon: POINTS_TO_WIN } : {};
  },
};
