import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const openCasket: RuleCard = {
  id: 'open-casket',
  name: msg('Open Casket'),
  summary: msg('Lost cards are shown to everyone.'),
  ruling: msg('From now on, every card that is lost is shown to the whole table.'),
  dials: () => ({ lossesShown: true }),
};
