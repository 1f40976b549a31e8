import { POINTS_TO_WIN, type Seat, type Table } from '../../src-shared/game';
import type { Words } from '../../src-shared/language/message';
import { isSuddenDeath } from '../../src-shared/table';
import { BUILT_IN } from './deck';
import { type Dials, MODE_RULES } from './modes';
import type { RuleCard } from './rule-card';
import type { RuleSet } from './rule-set';

export type Dial = keyof Dials;

const or = (a: boolean, b: boolean): boolean => a || b;
const sum = (a: number, b: number): number => a + b;

/** Every merge is order-free, so cards combine the same way however they arrived. */
const MERGES: { [Name in Dial]: (a: Dials[Name], b: Dials[Name]) => Dials[Name] } = {
  fewestCardsPlayed: Math.max,
  tallestStack: Math.min,
  mayFollowUp: or,
  lowestOpening: Math.max,
  openingDie: Math.max,
  smallestRaise: Math.max,
  passIsFinal: or,
  sealedRaises: or,
  extraRoses: sum,
  openerRoses: sum,
  fewestRoses: Math.max,
  anyStackFirst: or,
  outbidFirst: or,
  finishStacks: or,
  bottomFlips: or,
  dudsAreSkulls: or,
  ownDudsAreRoses: or,
  pointsWon: Math.max,
  pointLost: or,
  ownLossCost: Math.max,
  lossesShown: or,
};

function merged<Name extends Dial>(dial: Name, dials: Dials, turned: Partial<Dials>): Dials[Name] {
  const value = turned[dial];
  return value === undefined ? dials[dial] : MERGES[dial](dials[dial], value);
}

function turn<Name extends Dial>(dial: Name, dials: Dials, turned: Partial<Dials>): void {
  dials[dial] = merged(dial, dials, turned);
}

/** Before any card has turned them. */
function plainDials(table: Table): Dials {
  const { dials } = MODE_RULES[table.mode];
  return isSuddenDeath(table) ? { ...dials, pointsWon: POINTS_TO_WIN } : dials;
}

/** The mode's dials as sudden death and the cards in play have turned them, for `seat`. */
export function dialsFor(table: Table, seat: Seat, ruleSet = BUILT_IN): Dials {
  const plain = plainDials(table);
  if (table.rules.length === 0) return plain;
  const dials = { ...plain };
  for (const card of ruleSet.inPlay(table)) {
    const turned = card.dials?.(table, seat);
    if (turned) for (const dial in turned) turn(dial as Dial, dials, turned);
  }
  return dials;
}

/** The cards that move `dial` away from its plain value: who to credit, or to name in a refusal. */
export function cardsTurning(dial: Dial, table: Table, seat: Seat, ruleSet: RuleSet): RuleCard[] {
  if (table.rules.length === 0) return [];
  const plain = plainDials(table);
  return ruleSet
    .inPlay(table)
    .filter((card) => card.dials && merged(dial, plain, card.dials(table, seat)) !== plain[dial]);
}

export const namesOf = (cards: readonly RuleCard[]): Words[] => [...new Set(cards.map(({ name }) => name))];
