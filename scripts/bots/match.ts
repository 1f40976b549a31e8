/** One player among rivals of a kind, in games that can be repeated. */
import { temperamentOf } from '../../src-main/bots/cast';
import type { Policy } from '../../src-main/bots/policy';
import { policyNamed } from '../../src-main/cli/simulate';
import { emptyTally, playInto } from '../../src-main/cli/simulate-games';
import { reportOf } from '../../src-main/cli/simulate-report';
import { seededChance } from '../../src-main/game/chance';
import type { Setup } from '../../src-main/game/setup';
import { itemAt } from '../../src-shared/table';
import { hardPolicy } from './released-hard/hard';

/** Any bot of `skrull simulate`, or `released`: the hard bot of release 0.1.0. */
export const botNamed = (name: string): Policy =>
  name === 'released' ? hardPolicy(temperamentOf('')) : policyNamed(name);

const percent = (share: number): string => (100 * share).toFixed(1);

/** The first policy's share of the wins, with its 95% interval, and the rounds that a game takes. */
export function playMatch(
  setup: Setup,
  policies: readonly Policy[],
  games: number,
  seed: number,
): { share: string; rounds: string } {
  const chance = seededChance(seed);
  const tally = emptyTally(policies.length);
  while (tally.games < games) playInto(tally, setup, policies, chance);
  const { wins, intervals, roundsPerGame } = reportOf(
    { mode: setup.mode, bots: [], seed, pinned: [] },
    tally,
  );
  return {
    share: `${percent(itemAt(wins, 0) / games)}% (${itemAt(intervals, 0).map(percent).join(' to ')})`,
    rounds: roundsPerGame.toFixed(1),
  };
}
