import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const bodyCount: RuleCard = {
  id: 'body-count',
  name: msg('Body Count'),
  summary: msg('The opening bid reveals how many Skulls are down.'),
  ruling: msg('Straight after the opening bid, everyone is told how many printed Skulls are on the table.'),
  trigger: { at: 'bidding-opened', effect: 'count-skulls' },
};
