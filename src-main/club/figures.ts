/** What the hall of fame and a regular's own page show. */
import type { Period, RatingPoint, Regular } from '../../src-shared/club';
import { itemAt } from '../../src-shared/table';
import { keyOf } from './results';
import type { Person, RatedPlay, Standings } from './standings';

const TONIGHT_MS = 12 * 60 * 60 * 1000;
const MOST_POINTS = 20;
/** Keeps the answer to `list-regulars` under half a megabyte. */
const MOST_LISTED = 500;

/** A month is the calendar's, but never ends in the middle of an evening. */
function startOf(period: Period, now: number): number {
  const today = new Date(now);
  const first = new Date(today.getFullYear(), today.getMonth()).getTime();
  return { tonight: now - TONIGHT_MS, month: Math.min(first, now - TONIGHT_MS), all: -Infinity }[period];
}

/** Evenly spaced games, always with the first and the last. */
function thinned(plays: readonly RatedPlay[]): RatingPoint[] {
  const length = Math.min(plays.length, MOST_POINTS);
  return Array.from({ length }, (_, point) => {
    const { at, rating } = itemAt(plays, Math.round((point * (plays.length - 1)) / Math.max(1, length - 1)));
    return { at, rating };
  });
}

const streakOf = (plays: readonly RatedPlay[]): number =>
  plays.length - 1 - plays.findLastIndex(({ won }) => !won);

/** A streak that reaches into the period counts whole, or today's could be longer than the best. */
function bestStreakOf(plays: readonly RatedPlay[], since: number): number {
  let streak = 0;
  let best = 0;
  for (const { won, at } of plays) {
    streak = won ? streak + 1 : 0;
    if (at >= since) best = Math.max(best, streak);
  }
  return best;
}

/** Of two who were hit as often, the one hit last. */
function nemesisOf(standings: Standings, person: Person, plays: readonly RatedPlay[]) {
  const hits = new Map<Person, number>();
  let most: Pick<Regular, 'nemesis' | 'nemesisHits'> = { nemesis: null, nemesisHits: 0 };
  for (const name of plays.flatMap(({ hit }) => hit)) {
    const owner = standings.people.get(keyOf(name));
    if (!owner || owner === person) continue;
    const nemesisHits = (hits.get(owner) ?? 0) + 1;
    hits.set(owner, nemesisHits);
    if (nemesisHits >= most.nemesisHits) most = { nemesis: String(owner.who), nemesisHits };
  }
  return most;
}

/** Null for someone forgotten, or with no game since then. */
export function regularOf(
  standings: Standings,
  person: Person | undefined,
  since = -Infinity,
): Regular | null {
  const plays = person?.plays.filter(({ at }) => at >= since) ?? [];
  if (typeof person?.who !== 'string' || plays.length === 0) return null;
  const total = (field: 'won' | 'bids' | 'bluffs' | 'worked'): number =>
    plays.reduce((sum, play) => sum + Number(play[field]), 0);
  const bids = total('bids');
  const bluffs = total('bluffs');
  return {
    name: person.who,
    games: plays.length,
    wins: total('won'),
    streak: streakOf(person.plays),
    bestStreak: bestStreakOf(person.plays, since),
    bids,
    bluffs,
    bluffRate: bids ? bluffs / bids : null,
    bluffSuccess: bluffs ? total('worked') / bluffs : null,
    ...nemesisOf(standings, person, plays),
    rating: itemAt(person.plays, person.plays.length - 1).rating,
    ratings: thinned(plays),
  };
}

export function regularsOf(standings: Standings, period: Period, now: number): Regular[] {
  const since = startOf(period, now);
  return [...standings.people.values()]
    .flatMap((person) => regularOf(standings, person, since) ?? [])
    .sort((a, b) => b.wins - a.wins || b.rating - a.rating)
    .slice(0, MOST_LISTED);
}
