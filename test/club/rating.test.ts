import { expect, test } from 'vitest';
import { NEWCOMER, ratingOf, skillsAfter } from '../../src-main/club/rating';
import { seededChance } from '../../src-main/game/chance';
import { FIRST_RATING } from '../../src-shared/club';

test.each([3, 6, 10])('at %i seats, whoever wins thrice as often ends on top, and no loss pays', (seats) => {
  const chance = seededChance(seats);
  let skills = Array.from({ length: seats }, () => NEWCOMER);
  for (let game = 0; game < 300; game++) {
    const winner = Math.max(0, chance(seats + 2, 'bot') - 2);
    const after = skillsAfter(skills, winner, seats);
    expect(after.map(({ mu }, seat) => mu > skills[seat].mu)).toEqual(
      skills.map((_, seat) => seat === winner),
    );
    skills = after;
  }
  const [best, ...rest] = skills.map(ratingOf);
  expect(best).toBeGreaterThan(Math.max(FIRST_RATING, ...rest));
});
