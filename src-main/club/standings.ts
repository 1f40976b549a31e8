/** Everyone's games and rating, worked out from the results in the order that they were counted. */
import { itemAt } from '../../src-shared/table';
import type { Work } from '../slices';
import { NEWCOMER, ratingOf, type Skill, skillsAfter } from './rating';
import { type GameResult, keyOf, type Play, type Who } from './results';

export interface RatedPlay extends Play {
  at: number;
  /** After this game. */
  rating: number;
}

export interface Person {
  /** As it was first spelt. */
  who: Who;
  skill: Skill;
  plays: RatedPlay[];
}

export interface Standings {
  /** By `keyOf`. */
  people: Map<Who, Person>;
  games: Set<string>;
}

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

export function addResult({ people, games }: Standings, result: GameResult): void {
  if (games.has(result.game)) return;
  games.add(result.game);
  const plays = onePlayEach(result.plays);
  const present = plays.map(
    ({ who }): Person => people.get(keyOf(who)) ?? { who, skill: NEWCOMER, plays: [] },
  );
  const winner = plays.findIndex(({ won }) => won);
  const skills = skillsAfter(
    present.map(({ skill }) => skill),
    winner,
    result.seats,
  );
  present.forEach((person, index) => {
    person.skill = itemAt(skills, index);
    person.plays.push({ ...itemAt(plays, index), at: result.at, rating: ratingOf(person.skill) });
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
