import { msg } from '../../../src-shared/language/message';
import type { RuleCard } from '../rule-card';

export const socialButterfly: RuleCard = {
  id: 'social-butterfly',
  name: msg('Social Butterfly'),
  summary: msg('Never flip one opponent twice in a row.'),
  ruling: msg(
    'You may not flip from the same opponent’s stack twice in a row while another opponent has a face-down card. Free flips count, and so do flips of your own cards.',
  ),
  idleBeside: ['ride-or-die'],
  veto: (table, challenge, stack) => {
    const repeats = stack !== challenge.seat && challenge.flips.at(-1)?.stack === stack;
    const hasOthers = table.seats.some(
      ({ down }, seat) => down > 0 && seat !== stack && seat !== challenge.seat,
    );
    return repeats && hasOthers ? msg('Social Butterfly: flip from another stack first.') : null;
  },
};
