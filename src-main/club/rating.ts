/**
 * A game says only that its winner beat each of the others, so it is rated as that many duels. A win then pays
 * by the size of the table, players of equal skill break even at any size, and a loss never raises a rating.
 */
import { type Rating, rate, rating } from 'openskill';
import { FIRST_RATING } from '../../src-shared/club';
import { itemAt } from '../../src-shared/table';

export type Skill = Rating;

/** Less doubt than the library's default, with which one lucky game at ten seats would double a rating. */
export const NEWCOMER: Skill = rating({ sigma: 2 });
/** How far skill may drift in a duel. The default would let a large table's last few games drown the rest. */
const DRIFT = 0.01;

export const ratingOf = ({ mu }: Skill): number => Math.round((FIRST_RATING * mu) / NEWCOMER.mu);

/** `winner` indexes `people`, and is -1 when a bot won. Every bot is rated as a newcomer. */
export function skillsAfter(people: readonly Skill[], winner: number, seats: number): Skill[] {
  const bots = Array.from({ length: Math.max(0, seats - people.length) }, () => NEWCOMER);
  const before = people[winner] ?? NEWCOMER;
  let { mu, sigma } = before;
  const after = [...people, ...bots].map((skill, index) => {
    if (index === winner) return skill;
    const duel = rate([[before], [skill]], { tau: DRIFT }).flat();
    mu += itemAt(duel, 0).mu - before.mu;
    sigma *= itemAt(duel, 0).sigma / before.sigma;
    return itemAt(duel, 1);
  });
  return people.map((_, index) => (index === winner ? { mu, sigma } : itemAt(after, index)));
}
