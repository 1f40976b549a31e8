import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const rideOrDie: RuleCard = {
  id: 'ride-or-die',
  name: msg('Ride or Die'),
  summary: msg('Start on a rival’s stack, and you must finish it.'),
  ruling: msg(
    'Once you flip from another player’s stack, you may flip from no other until it has no face-down card, whatever other rule cards say. Flipping still stops when you have your Roses.',
  ),
  dials: () => ({ finishStacks: true }),
};
