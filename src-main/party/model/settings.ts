import { DEFAULT_SEATS } from '../../../src-shared/game';
import type { HouseCard } from '../../../src-shared/house-cards';
import type { Settings } from '../../../src-shared/party';
import { ruleSetWith } from '../../game/deck';
import { MODE_RULES } from '../../game/modes';
import { defaultDeck } from '../../game/rule-set';
import type { Setup } from '../../game/setup';
import type { Evening } from './evening';

/** Stored settings over the defaults. A card that no longer exists is left out. */
export function settingsFrom(stored: Partial<Settings>, houseCards: HouseCard[]): Settings {
  const ruleSet = ruleSetWith(houseCards);
  const { deck = defaultDeck(ruleSet), pinned = [] } = stored;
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
    deck: [...new Set(deck)].filter(ruleSet.card),
    pinned: [...new Set(pinned)].filter(ruleSet.card),
  };
}

export function setupFor(settings: Settings, { seats, host }: Evening): Setup {
  const { mode, deck, pinned, ruleEvery, ruleChoice, mostRules, suddenDeath } = settings;
  const seatOf = (id: string | null): number => seats.findIndex(({ occupant }) => occupant === id);
  if (MODE_RULES[mode].hasRuleDeck) {
    return {
      mode,
      players: seats.length,
      starter: Math.max(0, seatOf(host)),
      deck,
      rules: pinned,
      ruleEvery,
      ruleChoice,
      mostRules,
      suddenDeath,
    };
  }
  const starter = seatOf(settings.starter);
  return { mode, players: seats.length, starter: starter < 0 ? undefined : starter, suddenDeath };
}
