import { POINTS_TO_WIN } from '../../../src-shared/game';
import { msg } from '../../../src-shared/language/message';
import { placeOf, stackSize } from '../../../src-shared/table';
import type { RuleCard } from '../rule-card';

export const hailMary: RuleCard = {
  id: 'hail-mary',
  name: msg('Hail Mary'),
  summary: msg('Behind? Bid three over your stack to win outright.'),
  ruling: msg(
    'If you have no point and another player who is still in has one, win a bid that is at least three more than the cards in your own stack, and you go straight to two points.',
  ),
  idleInSuddenDeath: true,
  dials: (table, seat) => {
    const { challenge, seats } = table;
    if (!challenge || challenge.amount < stackSize(table, seat) + 3) return {};
    const { points } = placeOf(table, seat);
    const isBehind = seats.some((rival) => rival.owned > 0 && rival.points > points);
    return isBehind ? { pointsWon: POINTS_TO_WIN } : {};
  },
};
