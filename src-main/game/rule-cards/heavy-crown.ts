import { msg } from '../../../src-shared/language/message';
import { placeOf } from '../../../src-shared/table';
import type { RuleCard } from '../rule-card';

export const heavyCrown: RuleCard = {
  id: 'heavy-crown',
  name: msg('Heavy Crown'),
  summary: msg('With a point, you need one Rose more.'),
  ruling: msg(
    'A challenger who has a point must find one Rose more than the bid, though never more than the cards on the table.',
  ),
  dials: (table, seat) => (placeOf(table, seat).points > 0 ? { extraRoses: 1 } : {}),
};
