/** One player among rivals of a kind, in games that can be repeated. */
import { temperamentOf } from '../../src-main/bots/cast';
import type { Policy } from '../../src-main/bots/policy';
import { policyNamed } from '../../src-main/cli/simulate';
import { emptyTally, playGame } from '../../src-main/cli/simulate-games';
import { reportOf } from '../../src-main/cli/simulate-report';
import { seededChance } from '../../src-main/game/chance';
import { BUILT_IN } from '../../src-main/game/deck';
import type { Setup } from '../../src-main/game/setup';
import { itemAt } from '../../src-shared/table';
import { hardPolicy } from './released-hard/hard';

/** Any bot of `skrull simulate`, or `released`: the hard bot of release 0.1.0. */
export const botNamed = (name: string): Policy =>
  name === 'released' ? hardPolicy(temperamentOf('')) : policyNamed(name);

const percent = (share: number): string => (100 * share).toFixed(1);

/** A share with its 95% interval, as `skrull simulate` works it out. */
export function shareOf(hits: number, tries: number): string {
  if (tries === 0) return 'never seen';
  const tally = { ...emptyTally(1), games: tries, wins: [hits] };
  const { intervals } = reportOf({ mode: 'classic', bots: [], seed: 0, pinned: [] }, tally);
  return `${percent(hits / tries)}% (${itemAt(intervals, 0).map(percent).join(' to ')})`;
}

/** The first policy's share of the wins, and the rounds that a game takes. It sits at each seat in turn. */
export function playMatch(
  setup: Setup,
  policies: readonly Policy[],
  games: number,
  seed: number,
  ruleSet = BUILT_IN,
): { share: string; rounds: string } {
  const chance = seededChance(seed);
  let [wins, rounds] = [0, 0];
  for (let game = 0; game < games; game++) {
    const entrants = policies.map((_, seat) => (seat + game) % policies.length);
    const seated = entrants.map((entrant) => itemAt(policies, entrant));
    const { winner, end } = playGame({ ...setup, starter: 0 }, seated, chance, ruleSet);
    wins += Number(entrants[winner] === 0);
    rounds += end.table.round;
  }
  return { share: shareOf(wins, games), rounds: (rounds / games).toFixed(1) };
}
