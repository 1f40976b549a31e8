import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const marketSurplus: RuleCard = {
  id: 'market-surplus',
  name: msg('Market Surplus'),
  original: true,
  summary: msg('In a stack of 3+, the bottom card is a free flip.'),
  ruling: msg(
    'If a stack that you may flip from has three or more face-down cards, you may flip its bottom card for free: it does nothing, whatever it is. Do this as often as you like, but never together with a call of “Skull”.',
  ),
  idleBeside: ['short-fuse'],
  offer: {
    action: 'flip',
    label: msg('Free flip'),
    call: msg('plays safe'),
    from: 'bottom',
    fewestFaceDown: 3,
    reads: () => 'nothing',
  },
};
