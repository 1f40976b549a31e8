/** Titles for what each player really did. */
import type { Seat } from '../../../src-shared/game';
import { type Message, msg } from '../../../src-shared/language/message';
import type { Round } from './chronicle';
import type { Occupant } from './story-game';
import * as tally from './tallies';

export interface Award {
  title: Message;
  text: Message;
  seat: Seat;
  player: Occupant;
}

/** Goes only to someone whom nobody beat at `measure`, and who reached `least`. */
interface Prize {
  title: Message;
  least: number;
  measure: tally.Tally;
  text(count: number): Message;
}

const MOST_AWARDS = 4;

/** Best stories first. */
const PRIZES: Prize[] = [
  {
    title: msg('Poker Face'),
    least: 1,
    measure: tally.uncalledBluffs,
    text: (count) =>
      msg('Got away with bluffing in {count, plural, one {# round} other {# rounds}}.', { count }),
  },
  {
    title: msg('Trapper'),
    least: 1,
    measure: tally.traps,
    text: (count) =>
      msg('Their stack wrecked {count, plural, one {# challenge} other {# challenges}}.', { count }),
  },
  {
    title: msg('Own Worst Enemy'),
    least: 1,
    measure: tally.ownGoals,
    text: (count) =>
      msg('Lost {count, plural, one {# challenge} other {# challenges}} to their own stack.', { count }),
  },
  {
    title: msg('Honest Soul'),
    least: 2,
    measure: tally.roundsWithNoSkullEver,
    text: (count) => msg('Never put a Skull down, in {count, plural, other {# rounds}}.', { count }),
  },
  {
    title: msg('Green Thumb'),
    least: 2,
    measure: tally.rosesFound,
    text: (count) => msg('Found {count, plural, other {# Roses}} in all.', { count }),
  },
  {
    title: msg('Gravedigger'),
    least: 2,
    measure: tally.skullRounds,
    text: (count) => msg('Had a Skull down in {count, plural, other {# rounds}}.', { count }),
  },
  {
    title: msg('Daredevil'),
    least: 3,
    measure: tally.highestBid,
    text: (amount) => msg('Bid as high as {amount}.', { amount }),
  },
  {
    title: msg('Wallflower'),
    least: 2,
    measure: tally.passes,
    text: (count) => msg('Passed {count, plural, other {# times}}.', { count }),
  },
  {
    title: msg('Thrill Seeker'),
    least: 1,
    measure: tally.challenges,
    text: (count) => msg('Took on {count, plural, one {# challenge} other {# challenges}}.', { count }),
  },
];

type Entrant = Pick<Award, 'seat' | 'player'>;

/** Everyone who made a move, whether or not they are still at the table. */
function entrantsOf(rounds: readonly Round[]): Entrant[] {
  const deeds = rounds.flatMap(({ plays, bids, passes, flips }) => [...plays, ...bids, ...passes, ...flips]);
  const byId = new Map(deeds.flatMap(({ seat, by }) => (by ? [[by.id, { seat, player: by }]] : [])));
  return [...byId.values()].sort((a, b) => a.seat - b.seat);
}

/** Everyone who has earned a prize, with ties. */
function winnersOf(prize: Prize, rounds: readonly Round[], entrants: readonly Entrant[]): Award[] {
  const counts = entrants.map(({ player }) => prize.measure(rounds, player.id));
  const best = Math.max(prize.least, ...counts);
  return entrants
    .filter((_, index) => counts[index] === best)
    .map((entrant) => ({ title: prize.title, text: prize.text(best), ...entrant }));
}

/** Spread among as many players as have earned one; only then does anyone get a second. */
export function awardsOf(rounds: readonly Round[]): Award[] {
  const entrants = entrantsOf(rounds);
  const earned = PRIZES.flatMap((prize) => winnersOf(prize, rounds, entrants));
  const awards: Award[] = [];
  for (const held of [0, 1]) {
    for (const award of earned) {
      const isFree = !awards.some(({ title }) => title === award.title);
      if (isFree && awards.filter(({ player }) => player === award.player).length === held)
        awards.push(award);
    }
  }
  return awards.slice(0, MOST_AWARDS);
}
