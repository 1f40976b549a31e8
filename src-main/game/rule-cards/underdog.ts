import { msg } from '../../../src-shared/language/message';
import { placeOf } from '../../../src-shared/table';
import type { RuleCard } from '../rule-card';

export const underdog: RuleCard = {
  id: 'underdog',
  name: msg('Underdog'),
  summary: msg('Down to two cards? You need one Rose fewer.'),
  ruling: msg(
    'A challenger who owns two cards or fewer may find one Rose fewer than the bid, though always at least one.',
  ),
  dials: (table, seat) => (placeOf(table, seat).owned <= 2 ? { extraRoses: -1 } : {}),
};
