import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const guardianAngel: RuleCard = {
  id: 'guardian-angel',
  name: msg('Guardian Angel'),
  summary: msg('Once a game, make one flip safe from a Skull.'),
  ruling: msg(
    'Once in the game, each player may pray as they flip from another player’s stack. A card that counts as a Skull then does nothing, and a Rose still counts. The prayer is spent either way.',
  ),
  offer: {
    action: 'flip',
    label: msg('Pray'),
    call: msg('says a prayer'),
    oncePerChallenge: true,
    oncePerGame: true,
    opponentsOnly: true,
    reads: (meaning) => (meaning === 'skull' ? 'nothing' : meaning),
  },
};
