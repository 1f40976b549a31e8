/** What each effect of a house card is in the engine: one dial or one trigger. */
import { effectLabel, type HouseCard, type HouseEffectId } from '../../src-shared/house-cards';
import type { Dials } from './modes';
import type { Hooks, RuleCard } from './rule-card';

const turn = (dials: Partial<Dials>): Hooks => ({ dials: () => dials });

const HOOKS: Record<HouseEffectId, (amount: number) => Hooks> = {
  'fewest-cards-played': (amount) => turn({ fewestCardsPlayed: amount }),
  'tallest-stack': (amount) => turn({ tallestStack: amount }),
  'random-card': () => ({ trigger: { at: 'round-start', effect: 'play-random-card' } }),
  'follow-up': () => turn({ mayFollowUp: true }),
  'lowest-opening': (amount) => turn({ lowestOpening: amount }),
  'opening-die': () => turn({ openingDie: 6 }),
  'count-skulls': () => ({ trigger: { at: 'bidding-opened', effect: 'count-skulls' } }),
  'smallest-raise': (amount) => turn({ smallestRaise: amount }),
  'final-pass': () => turn({ passIsFinal: true }),
  'sealed-raises': () => turn({ sealedRaises: true }),
  'shuffle-stacks': () => ({ trigger: { at: 'bidding-ended', effect: 'shuffle-stacks' } }),
  'more-roses': (amount) => turn({ extraRoses: amount }),
  'fewer-roses': (amount) => turn({ extraRoses: -amount }),
  'any-stack-first': () => turn({ anyStackFirst: true }),
  'bottom-flips': () => turn({ bottomFlips: true }),
  'finish-stacks': () => turn({ finishStacks: true }),
  'duds-are-skulls': () => turn({ dudsAreSkulls: true }),
  'own-duds-are-roses': () => turn({ ownDudsAreRoses: true }),
  'own-loss-cost': (amount) => turn({ ownLossCost: amount }),
  'point-lost': () => turn({ pointLost: true }),
  'losses-shown': () => turn({ lossesShown: true }),
  // Only once: cards that kept coming back could make a game endless.
  'return-lost-card': (mostOwned) => ({
    trigger: { at: 'round-start', effect: 'return-lost-card', mostOwned, once: true },
  }),
};

export function ruleCardOf(house: HouseCard): RuleCard {
  const { id, name, text, effects } = house;
  const card = { id, name, summary: text, ruling: text, house };
  const parts = effects.map((effect) => ({
    ...card,
    summary: effectLabel(effect),
    ...HOOKS[effect.effect](effect.amount ?? 0),
  }));
  return { ...card, parts };
}
