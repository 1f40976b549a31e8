import type { RuleId, RuleText, Table } from '../../src-shared/game';
import { effectLabel } from '../../src-shared/house-cards';
import type { Say } from '../../src-shared/language/message';
import { gistOf } from '../../src-shared/wording/cast';
import type { RuleCard } from './rule-card';

/** The cards that a game may use. It is an argument of the engine, as chance is. */
export interface RuleSet {
  cards: readonly RuleCard[];
  card(id: RuleId): RuleCard | undefined;
  /** In the set's own order, so that the order of arrival can never matter. */
  inPlay(table: Table): readonly RuleCard[];
}

export function ruleSetOf(cards: readonly RuleCard[]): RuleSet {
  const byId = new Map(cards.map((card) => [card.id, card]));
  const known = new WeakMap<RuleId[], readonly RuleCard[]>();
  return {
    cards,
    card: (id) => byId.get(id),
    inPlay({ rules }) {
      let found = known.get(rules);
      if (!found) {
        found = cards.filter(({ id }) => rules.includes(id)).flatMap((card) => card.parts ?? card);
        known.set(rules, found);
      }
      return found;
    },
  };
}

export const defaultCards = ({ cards }: RuleSet): RuleCard[] => cards.filter(({ extra }) => !extra);

/** The deck of a host who has chosen none. House cards are in it. */
export const defaultDeck = (ruleSet: RuleSet): RuleId[] => defaultCards(ruleSet).map(({ id }) => id);

export function ruleText({ id, name, summary, ruling, offer, house }: RuleCard, say: Say): RuleText {
  const text = { id, name: say(name), summary: say(summary), ruling: say(ruling) };
  if (offer?.action === 'flip') return { ...text, call: say(offer.call) };
  if (!house) return text;
  const effects = house.effects.map((effect) => say(effectLabel(effect)));
  return {
    ...text,
    ruling: gistOf({ summary: text.summary, effects }),
    picture: house.picture,
    house: true,
    effects,
  };
}

export const ruleTexts = ({ cards }: RuleSet, say: Say): RuleText[] =>
  cards.map((card) => ruleText(card, say));
