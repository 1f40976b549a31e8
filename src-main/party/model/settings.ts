import { DEFAULT_SEATS } from '../../../src-shared/game';
import type { Settings } from '../../../src-shared/party';
import { BUILT_IN, ruleCard } from '../../game/deck';
import { MODE_RULES } from '../../game/modes';
import { defaultDeck } from '../../game/rule-set';
import type { Setup } from '../../game/setup';
import type { Evening } from './evening';

/** Stored settings over the defaults. A card that this release lacks is left out. */
export function settingsFrom(stored: Partial<Settings>): Settings {
  const { deck = defaultDeck(BUILT_IN), pinned = [] } = stored;
  return {
    mode: 'skrull',
    ruleEvery: 2,
    starter: null,
    speed: 'normal',
    turnSeconds: 0,
    effectsVolume: 80,
    musicVolume: 65,
    muted: false,
    reducedMotion: false,
    ruleChoice: false,
    mostRules: 0,
    suddenDeath: 0,
    seats: DEFAULT_SEATS,
    firstTo: 0,
    language: null,
    ...stored,
    deck: [...new Set(deck)].filter(ruleCard),
    pinned: [...new Set(pinned)].filter(ruleCard),
  };
}

export function setupFor(settings: Settings, { seats, host }: Evening): Setup {
  const { mode, deck, pinned, ruleEvery } = settings;
  const seatOf = (id: string | null): number => seats.findIndex(({ occupant }) => occupant === id);
  if (MODE_RULES[mode].hasRuleDeck) {
    return {
      mode,
      players: seats.length,
      starter: Math.max(0, seatOf(host)),
      deck,
      rules: pinned,
      ruleEvery,
    };
  }
  const starter = seatOf(settings.starter);
  return { mode, players: seats.length, starter: starter < 0 ? undefined : starter };
}
