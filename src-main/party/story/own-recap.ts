import { type Message, msg } from '../../../src-shared/language/message';
import type { MemberId } from '../../../src-shared/party';
import type { Round } from './chronicle';
import * as tally from './tallies';

function challengesLine(won: number, challenges: number): Message {
  const values = { won, challenges };
  return won > 0 && won < challenges
    ? msg('You won {won} of your {challenges, plural, other {# challenges}}.', values)
    : msg(
        'You {won, plural, =0 {lost} other {won}} {challenges, plural, =1 {your only challenge} =2 {both of your challenges} other {all # of your challenges}}.',
        values,
      );
}

/** A few sentences on one person's own game. Someone who made no move gets none. */
export function ownRecap(rounds: readonly Round[], id: MemberId): Message[] {
  const deeds = rounds.flatMap(({ plays, bids, passes, flips }) => [...plays, ...bids, ...passes, ...flips]);
  if (!deeds.some(({ by }) => by?.id === id)) return [];

  const count = (what: tally.Tally): number => what(rounds, id);
  const challenges = count(tally.challenges);
  const bluffs = count(tally.bluffs);
  const traps = count(tally.traps);
  const amount = count(tally.highestBid);
  const lines = [
    challenges > 0 && challengesLine(count(tally.challengesWon), challenges),
    amount > 0 ? msg('Your highest bid was {amount}.', { amount }) : msg('You never named a bid.'),
    bluffs > 0
      ? msg(
          'You bluffed in {bluffs, plural, one {# round} other {# rounds}}, {outbid, plural, =0 {but nobody took the bait} other {and were outbid in #}}.',
          {
            bluffs,
            outbid: count(tally.uncalledBluffs),
          },
        )
      : msg('You never bluffed.'),
    traps > 0 &&
      msg('Your stack wrecked {traps, plural, one {# challenge} other {# challenges}}.', { traps }),
  ];
  return lines.filter((line) => line !== false);
}
