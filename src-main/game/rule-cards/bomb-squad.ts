import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const bombSquad: RuleCard = {
  id: 'bomb-squad',
  name: msg('Bomb Squad'),
  summary: msg('Defuse one rival card: it does nothing.'),
  ruling: msg(
    'Once in each challenge, you may defuse a card of another player’s stack as you flip it. It does nothing: a Skull is harmless, and a Rose is wasted.',
  ),
  offer: {
    action: 'flip',
    label: msg('Defuse'),
    call: msg('cuts the wire'),
    oncePerChallenge: true,
    opponentsOnly: true,
    reads: () => 'nothing',
  },
};
