/** The cards that come with Skrull, which are the rule set of a caller who names none. */
import type { RuleId, RuleText, Table } from '../../src-shared/game';
import type { HouseCard } from '../../src-shared/house-cards';
import { english } from '../../src-shared/language/english';
import { ruleCardOf } from './house-effects';
import type { RuleCard } from './rule-card';
import * as registry from './rule-cards/registry';
import { type RuleSet, ruleSetOf, ruleTexts } from './rule-set';

/** The original eight first, then by id. */
export const RULE_CARDS: readonly RuleCard[] = Object.values<RuleCard>(registry).sort(
  (a, b) => Number(!a.original) - Number(!b.original) || (a.id < b.id ? -1 : 1),
);

export const BUILT_IN: RuleSet = ruleSetOf(RULE_CARDS);

export const RULE_TEXTS: RuleText[] = ruleTexts(BUILT_IN, english);

export const ruleCard = (id: RuleId): RuleCard | undefined => BUILT_IN.card(id);

/** @public Released, so it stays. */
export const cardsInPlay = (table: Table, ruleSet = BUILT_IN): readonly RuleCard[] => ruleSet.inPlay(table);

const built = new WeakMap<readonly HouseCard[], RuleSet>();

/** The same list gives the same set, so this is cheap to call for every move. */
export function ruleSetWith(houseCards: readonly HouseCard[] = []): RuleSet {
  if (houseCards.length === 0) return BUILT_IN;
  const ruleSet = built.get(houseCards) ?? ruleSetOf([...RULE_CARDS, ...houseCards.map(ruleCardOf)]);
  built.set(houseCards, ruleSet);
  return ruleSet;
}
