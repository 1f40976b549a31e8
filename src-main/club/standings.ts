/** Everyone's games and rating, worked out from the results in the order that they were counted. */
import { type Rating, rate, rating } from 'openskill';
import { FIRST_RATING } from '../../src-shared/club';
import { itemAt } from '../../src-shared/table';
import type { Work } from '../slices';
import { type GameResult, keyOf, type Play, type Who } from './results';

export interface RatedPlay extends Play {
  at: number;
  /** After this game. */
  rating: number;
}

export interface Person {
  /** As it was first spelt. */
  who: Who;
  skill: Rating;
  plays: RatedPlay[];
}

export interface Standings {
  /** By `keyOf`. */
  people: Map<Who, Person>;
  games: Set<string>;
}

const NEWCOMER = rating();

export const emptyStandings = (): Standings => ({ people: new Map(), games: new Set() });

/** After a merge, two plays of one game may be one person's. */
function onePlayEach(plays: readonly Play[]): Play[] {
  const byPerson = new Map<Who, Play>();
  for (const play of plays) {
    const other = byPerson.get(keyOf(play.who));
    const both = other && {
      who: other.who,
      won: other.won || play.won,
      bids: other.bids + play.bids,
      bluffs: other.bluffs + play.bluffs,
      worked: other.worked + play.worked,
      hit: [...other.hit, ...play.hit],
    };
    byPerson.set(keyOf(play.who), both ?? play);
  }
  return [...byPerson.values()];
}

/** The winner beats a tie of all the rest, so a larger table pays more. A bot is rated as a newcomer. */
function skillsAfter(seats: number, plays: readonly Play[], skills: readonly Rating[]): Rating[] {
  const winner = plays.findIndex(({ won }) => won);
  const bots = Math.max(seats - plays.length, winner < 0 ? 1 : 0);
  const teams = [...skills, ...Array.from({ length: bots }, () => NEWCOMER)].map((skill) => [skill]);
  const first = winner < 0 ? plays.length : winner;
  return rate(teams, { rank: teams.map((_, team) => (team === first ? 1 : 2)) }).flat();
}

export function addResult({ people, games }: Standings, result: GameResult): void {
  if (games.has(result.game)) return;
  games.add(result.game);
  const plays = onePlayEach(result.plays);
  const present = plays.map(
    ({ who }): Person => people.get(keyOf(who)) ?? { who, skill: NEWCOMER, plays: [] },
  );
  const skills = skillsAfter(
    result.seats,
    plays,
    present.map(({ skill }) => skill),
  );
  present.forEach((person, index) => {
    person.skill = itemAt(skills, index);
    const shown = Math.round((FIRST_RATING * person.skill.mu) / NEWCOMER.mu);
    person.plays.push({ ...itemAt(plays, index), at: result.at, rating: shown });
    people.set(keyOf(person.who), person);
  });
}

export function* standingsOf(results: readonly GameResult[]): Work<Standings> {
  const standings = emptyStandings();
  for (const result of results) {
    addResult(standings, result);
    yield;
  }
  return standings;
}
