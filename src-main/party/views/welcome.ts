import type { HouseCard } from '../../../src-shared/house-cards';
import type { Say } from '../../../src-shared/language/message';
import type { MessageOf } from '../../../src-shared/protocol';
import { ruleSetWith } from '../../game/deck';
import { presetsFor } from '../../game/rule-cards/presets';
import { ruleTexts } from '../../game/rule-set';
import { cached } from '../model/cached';
import { type Actor, isHosting, type PartyState } from '../model/state';

export type Welcome = Omit<MessageOf<'welcome'>, 'type' | 'release'>;

const welcomes = cached((houseCards: HouseCard[]) =>
  cached((say: Say): Record<'guest' | 'host', Welcome> => {
    const ruleSet = ruleSetWith(houseCards);
    const guest = { rules: ruleTexts(ruleSet, say), presets: presetsFor(ruleSet, say) };
    return { guest, host: houseCards.length > 0 ? { ...guest, houseCards } : guest };
  }),
);

/** Rulings and presets are most of a welcome, and a phone needs neither before it opens a sheet. */
const briefOf = cached(
  (welcome: Welcome): Welcome => ({
    ...welcome,
    rules: welcome.rules.map((rule) => ({ ...rule, ruling: '' })),
    presets: [],
  }),
);

/** The same object for as long as it says the same. */
export function welcomeFor(state: PartyState, viewer: Actor, say: Say, isBrief: boolean): Welcome {
  const whole = welcomes(state.houseCards)(say)[isHosting(state, viewer) ? 'host' : 'guest'];
  return isBrief ? briefOf(whole) : whole;
}
