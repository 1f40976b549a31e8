import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const xRay: RuleCard = {
  id: 'x-ray',
  name: msg('X-Ray'),
  summary: msg('The challenger may peek at one top card.'),
  ruling: msg(
    'Once in each challenge, at any point, you may look in private at the top face-down card of another player’s stack. Looking is not a flip.',
  ),
  offer: { action: 'peek', label: msg('Peek'), oncePerChallenge: true, opponentsOnly: true },
};
