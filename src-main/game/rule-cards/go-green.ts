import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const goGreen: RuleCard = {
  id: 'go-green',
  name: msg('Go Green'),
  original: true,
  summary: msg('Once, short hands get a lost card back.'),
  ruling: msg(
    'This happens once, at the first start of a round at which it can. Clockwise from the starter, and while the discard pile lasts, each player with three cards or fewer gets a random card from it, which only they see.',
  ),
  trigger: { at: 'round-start', effect: 'return-lost-card', mostOwned: 3, once: true },
};
