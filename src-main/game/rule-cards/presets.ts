import type { RuleInterval } from '../../../src-shared/game';
import { english } from '../../../src-shared/language/english';
import { msg, type Say, type Words } from '../../../src-shared/language/message';
import type { DeckPreset } from '../../../src-shared/party';
import { BUILT_IN } from '../deck';
import type { RuleCard } from '../rule-card';
import { defaultCards, type RuleSet } from '../rule-set';
import * as card from './registry';

export function presetsFor(ruleSet: RuleSet, say: Say): DeckPreset[] {
  const preset = (
    name: Words,
    summary: Words,
    cards: readonly RuleCard[],
    ruleEvery: RuleInterval,
    pinned: RuleCard[] = [],
  ): DeckPreset => ({
    name: say(name),
    summary: say(summary),
    deck: cards.map(({ id }) => id),
    pinned: pinned.map(({ id }) => id),
    ruleEvery,
  });
  return [
    preset(msg('Standard deck'), msg('The cards that make the best games.'), defaultCards(ruleSet), 2),
    preset(msg('All cards'), msg('The whole deck.'), ruleSet.cards, 2),
    preset(
      msg('Original eight'),
      msg('The cards of Skrull’s designers.'),
      ruleSet.cards.filter(({ original }) => original),
      2,
    ),
    preset(
      msg('First game'),
      msg('Gentle cards that are quick to explain.'),
      [card.bodyCount, card.goGreen, card.lateBloomer, card.openCasket, card.underdog, card.xRay],
      4,
    ),
    preset(
      msg('Cut-throat'),
      msg('Big bids and heavy losses.'),
      [
        card.doubleJeopardy,
        card.fallFromGrace,
        card.goodGoneBad,
        card.hailMary,
        card.heavyCrown,
        card.highStakes,
        card.sealedBids,
        card.tallOrder,
      ],
      1,
      [card.noTakeBacks],
    ),
    preset(msg('Mayhem'), msg('A new rule for every lost card.'), defaultCards(ruleSet), 1),
  ];
}

export const PRESETS: DeckPreset[] = presetsFor(BUILT_IN, english);

/** The lessons draw these in order. The first is in play throughout, and changes nothing that a script does. */
export const LESSON_DECK = [card.xRay, card.goldenGun, card.bottomsUp, card.mysteryMode].map(({ id }) => id);
