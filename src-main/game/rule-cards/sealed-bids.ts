import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const sealedBids: RuleCard = {
  id: 'sealed-bids',
  name: msg('Sealed Bids'),
  summary: msg('Everyone answers the opening bid in secret.'),
  ruling: msg(
    'After the opening bid, all the others raise or pass in secret, at the same time and only once. The answers are shown together when all are in. The highest wins; a tie goes to the first clockwise from the opener.',
  ),
  dials: () => ({ sealedRaises: true }),
};
