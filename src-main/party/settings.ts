import type { Settings } from '../../src-shared/party';
import { RULE_CARDS, ruleCard } from '../game/deck';
import { MODE_RULES } from '../game/modes';
import type { Setup } from '../game/setup';
import type { Member } from './ports';

/** Stored settings over the defaults. A card that this release lacks is left out. */
export function settingsFrom(stored: Partial<Settings>): Settings {
  const { deck = RULE_CARDS.map(({ id }) => id), pinned = [] } = stored;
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
    seats: 6,
    firstTo: 0,
    language: null,
    ...stored,
    deck: [...new Set(deck)].filter(ruleCard),
    pinned: [...new Set(pinned)].filter(ruleCard),
  };
}

export function setupFor(settings: Settings, players: readonly Member[], host: string | null): Setup {
  const { mode, deck, pinned, ruleEvery } = settings;
  const seatOf = (id: string | null): number => players.findIndex((member) => member.id === id);
  if (MODE_RULES[mode].hasRuleDeck) {
    return {
      mode,
      players: players.length,
      starter: Math.max(0, seatOf(host)),
      deck,
      rules: pinned,
      ruleEvery,
    };
  }
  const starter = seatOf(settings.starter);
  return { mode, players: players.length, starter: starter < 0 ? undefined : starter };
}
