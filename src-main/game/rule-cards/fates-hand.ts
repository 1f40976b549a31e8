import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const fatesHand: RuleCard = {
  id: 'fates-hand',
  name: msg("Fate's Hand"),
  summary: msg('Each round starts with a random card down.'),
  ruling: msg(
    'As each round begins, a random card from every hand is played face down. You see which of yours it was.',
  ),
  trigger: { at: 'round-start', effect: 'play-random-card' },
};
