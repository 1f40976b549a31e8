/**
 * Training seldom meets a player who sets the same trap every round, so the reader is slow to believe in one.
 * This weighs that explanation against the reader's, from what rivals have turned up in a seat's stacks.
 */
import type { Card } from '../../../src-shared/game';
import { itemAt } from '../../../src-shared/table';
import { sumOf } from '../policy';

/** What rivals have found at one depth of a seat's stacks. */
export interface Finds {
  skulls: number;
  others: number;
}

/** The odds that a newcomer has the habit. */
const HABIT_ODDS = 0.04;
/** How often a card that a rival turns is a Skull: with the habit, and among bots that have none. */
const HABITUAL = 0.75;
const USUAL = 0.3;

function chanceOfHabit({ skulls, others }: Finds): number {
  const logOdds =
    Math.log(HABIT_ODDS) +
    skulls * Math.log(HABITUAL / USUAL) +
    others * Math.log((1 - HABITUAL) / (1 - USUAL));
  return 1 / (1 + Math.exp(-logOdds));
}

/** The `chances` of these orders, moved toward a Skull wherever it keeps turning up. `finds` go from the top down. */
export function allowingForHabits(
  orders: readonly { cards: readonly Card[] }[],
  chances: readonly number[],
  finds: readonly Finds[],
): readonly number[] {
  return finds.reduce((before, found, depth) => {
    if (found.skulls === 0) return before;
    const isTrap = orders.map(({ cards }) => cards.at(-1 - depth) === 'skull');
    const believed = sumOf([...before.keys()], (at) => (isTrap[at] ? itemAt(before, at) : 0));
    if (believed === 0 || believed >= HABITUAL) return before;
    const feared = believed + chanceOfHabit(found) * (HABITUAL - believed);
    return before.map((each, at) => each * (isTrap[at] ? feared / believed : (1 - feared) / (1 - believed)));
  }, chances);
}
