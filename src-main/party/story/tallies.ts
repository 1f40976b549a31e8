/** What one person or bot did in a game, counted. Awards compare these, and a player's own recap tells them. */
import type { MemberId } from '../../../src-shared/party';
import { isIn } from '../../../src-shared/table';
import { type Round, topFirst } from './chronicle';

export type Tally = (rounds: readonly Round[], id: MemberId) => number;

const total =
  (count: (round: Round, id: MemberId) => number | boolean): Tally =>
  (rounds, id) =>
    rounds.reduce((sum, round) => sum + Number(count(round, id)), 0);

const bluffOf = ({ bids }: Round, id: MemberId): Round['bids'][number] | undefined =>
  bids.find(({ bluff, by }) => bluff && by?.id === id);

const hasSkullDown = ({ atChallenge }: Round, seat: number): boolean =>
  topFirst(atChallenge, seat).includes('skull');

export const bluffs = total((round, id) => bluffOf(round, id) !== undefined);

export const uncalledBluffs = total((round, id) => {
  const bluff = bluffOf(round, id);
  return bluff !== undefined && bluff.seat !== round.challenge.seat;
});

export const traps = total(
  ({ failure, laidBy, lastFlip }, id) =>
    failure?.cause === 'other-stack' && laidBy[lastFlip.stack]?.id === id,
);

export const challenges = total(({ challenger }, id) => challenger?.id === id);

export const challengesWon = total(({ challenger, failure }, id) => challenger?.id === id && !failure);

export const ownGoals = total(
  ({ challenger, failure }, id) => challenger?.id === id && failure?.cause === 'own-stack',
);

export const rosesFound = total(
  ({ flips }, id) => flips.filter(({ by, counts }) => by?.id === id && counts === 'rose').length,
);

export const passes = total((round, id) => round.passes.filter(({ by }) => by?.id === id).length);

export const skullRounds = total((round, id) =>
  round.laidBy.some((layer, seat) => layer?.id === id && hasSkullDown(round, seat)),
);

const roundsLaid = total(({ laidBy, atChallenge }, id) =>
  laidBy.some((layer, seat) => layer?.id === id && isIn(atChallenge.table, seat)),
);

/** A stack that several hands laid may hold this player's Skull too, so it spoils the claim. */
const doubtfulRounds = total((round, id) =>
  round.plays.some(({ by, seat }) => by?.id === id && hasSkullDown(round, seat)),
);

export const roundsWithNoSkullEver: Tally = (rounds, id) =>
  skullRounds(rounds, id) + doubtfulRounds(rounds, id) === 0 ? roundsLaid(rounds, id) : 0;

export const highestBid: Tally = (rounds, id) =>
  Math.max(0, ...rounds.flatMap(({ bids }) => bids.map(({ by, amount }) => (by?.id === id ? amount : 0))));
