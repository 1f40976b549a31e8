import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const goldenGun: RuleCard = {
  id: 'golden-gun',
  name: msg('Golden Gun'),
  original: true,
  summary: msg('Call one flip a Skull. Right? It is a Rose.'),
  ruling: msg(
    'Once in each challenge, you may call “Skull” as you flip from another player’s stack. A card that counts as a Skull is then a Rose. Any other card loses the challenge, as that player’s Skull would.',
  ),
  offer: {
    action: 'flip',
    label: msg('Call Skull'),
    call: msg('calls Skull'),
    oncePerChallenge: true,
    opponentsOnly: true,
    reads: (meaning) => (meaning === 'skull' ? 'rose' : 'skull'),
  },
};
