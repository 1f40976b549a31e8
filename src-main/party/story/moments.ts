/** The moments of a game that face-down cardboard would have kept to itself. */
import type { Card, Seat } from '../../../src-shared/game';
import { type Message, msg } from '../../../src-shared/language/message';
import { isIn, itemAt } from '../../../src-shared/table';
import { apply } from '../../game/apply';
import { ownedCards } from '../../game/decision';
import { type State, viewOf } from '../../game/state';
import { type ChosenBid, chronicleOf, type Round, topFirst } from './chronicle';
import type { Occupant, StoryGame } from './story-game';

export interface Moment {
  title: Message;
  text: Message;
  seat: Seat;
  player: Occupant;
  round: number;
  /** The stack that the moment is about, top first, and whose it was. */
  cards: Card[];
  owner: Occupant;
  /** The beats that show it, in order. */
  beats: number[];
}

/** Of each kind, the moment of greatest `weight` is the one that is told. */
type Candidate = Moment & { weight: number };
type Finder = (round: Round, game: StoryGame, later: readonly Round[]) => Candidate | Candidate[];

const MOST_MOMENTS = 3;

/** The last flip, and the point or the failure that follows it. */
const climaxOf = ({ lastFlip }: Round): number[] => [lastFlip.beat, lastFlip.beat + 1];

/** Whoever saw the bluff, raised, and then turned the bluffer's Skull. */
function baitedBy(bluff: ChosenBid, { bids, challenger, lastFlip, failure }: Round): Occupant | null {
  const hitSkull =
    failure?.cause === 'other-stack' && lastFlip.stack === bluff.seat && lastFlip.card === 'skull';
  const raisedAfter = bids.some(({ seat, beat }) => seat === lastFlip.seat && beat > bluff.shownAt);
  return hitSkull && raisedAfter ? challenger : null;
}

function bluffOutcome(bluff: ChosenBid, player: Occupant, round: Round): [Message, weight: number] | null {
  const values = { name: player.name, amount: bluff.amount };
  if (round.challenge.seat !== bluff.seat) {
    const victim = baitedBy(bluff, round)?.name;
    return victim === undefined
      ? [msg('{name} bid {amount} over their own Skull, and got away with it.', values), 100]
      : [
          msg('{name} bid {amount} over their own Skull. {victim} took the bait.', { ...values, victim }),
          200,
        ];
  }
  if (round.challenger?.id !== player.id) return null;
  if (!round.failure)
    return [msg('{name} bid {amount} over their own Skull, and still scored.', values), 200];
  const isCaught = round.failure.cause === 'own-stack';
  return isCaught ? [msg('{name} bid {amount} over their own Skull, and paid for it.', values), 0] : null;
}

const bluffs: Finder = (round) =>
  round.bids.flatMap((bid) => {
    const { by: player, seat } = bid;
    const outcome = player && bid.bluff ? bluffOutcome(bid, player, round) : null;
    if (!player || !outcome) return [];
    return {
      title: msg('The boldest bluff'),
      text: outcome[0],
      seat,
      player,
      round: round.number,
      cards: bid.stack,
      owner: player,
      beats: [bid.shownAt, ...climaxOf(round)],
      weight: outcome[1] + bid.amount,
    };
  });

/** Another stack on which the very same flip would have hit a Skull and lost. The engine is asked. */
function skullWithinReach({ lastFlip, beforeLastFlip }: Round, { rules }: StoryGame): Seat | undefined {
  const { seat, stack: chosen, use } = lastFlip;
  return [...beforeLastFlip.table.seats.keys()].find((stack) => {
    if (stack === chosen || topFirst(beforeLastFlip, stack)[0] !== 'skull') return false;
    const result = apply(beforeLastFlip, seat, { type: 'flip', stack, ...(use && { use }) }, () => 0, rules);
    return result.ok && result.value.some(({ event }) => event.type === 'failed');
  });
}

function nearMissText(isBeneath: boolean, player: Occupant, owner: Occupant): Message {
  const values = { name: player.name, owner: owner.name };
  if (owner.id === player.id) {
    return isBeneath
      ? msg('{name} scored with the card that lay right on their own Skull.', values)
      : msg('{name} scored, but that last flip could have been their own Skull.', values);
  }
  return isBeneath
    ? msg('{name} scored with the card that lay right on {owner}’s Skull.', values)
    : msg('{name} scored, but that last flip could have been {owner}’s Skull.', values);
}

const nearMisses: Finder = (round, game) => {
  const { number, lastFlip, challenger: player, beforeLastFlip } = round;
  if (round.failure || !player) return [];
  const isBeneath = lastFlip.from === 'top' && topFirst(beforeLastFlip, lastFlip.stack)[1] === 'skull';
  const stack = isBeneath ? lastFlip.stack : skullWithinReach(round, game);
  const owner = stack === undefined ? null : round.laidBy[stack];
  if (stack === undefined || !owner) return [];
  return {
    title: msg('One flip away'),
    text: nearMissText(isBeneath, player, owner),
    seat: lastFlip.seat,
    player,
    round: number,
    cards: topFirst(beforeLastFlip, stack),
    owner,
    beats: climaxOf(round),
    // A Skull of one's own is no surprise.
    weight: (owner.id === player.id ? 0 : 1000) + number,
  };
};

const ownsSkull = (state: State, seat: Seat): boolean => ownedCards(viewOf(state, seat)).skull > 0;

const emptyThreats: Finder = (round, { beats }, later) => {
  const { number, lastFlip, challenger: player } = round;
  const { seat } = lastFlip;
  if (!player || !ownsSkull(round.atChallenge, seat) || ownsSkull(round.end, seat)) return [];
  const until = later.findIndex(
    ({ atChallenge, laidBy }) =>
      !isIn(atChallenge.table, seat) || ownsSkull(atChallenge, seat) || laidBy[seat]?.id !== player.id,
  );
  const count = until < 0 ? later.length : until;
  if (count < 2) return [];
  const lostAt = beats.findIndex(({ after }, beat) => beat > lastFlip.beat && !ownsSkull(after, seat));
  return {
    title: msg('The empty threat'),
    text: msg('{name} lost their Skull, and played {count, plural, other {# more rounds}} without one.', {
      name: player.name,
      count,
    }),
    seat,
    player,
    round: number,
    cards: ['skull'],
    owner: player,
    beats: [...climaxOf(round), lostAt],
    weight: count,
  };
};

const heartbreaks: Finder = (round) => {
  const { number, challenge, challenger: player, lastFlip, beforeLastFlip } = round;
  const { seat, needed } = challenge;
  const found = beforeLastFlip.table.challenge?.found ?? 0;
  const owner = round.laidBy[lastFlip.stack];
  const hitSkull = round.failure?.cause === 'other-stack' && lastFlip.card === 'skull';
  if (!player || !owner || !hitSkull || found === 0 || found !== needed - 1) return [];
  return {
    title: msg('So close'),
    text: msg('{name} had {found} of {needed, plural, other {# Roses}}, then hit {owner}’s Skull.', {
      name: player.name,
      found,
      needed,
      owner: owner.name,
    }),
    seat,
    player,
    round: number,
    cards: topFirst(beforeLastFlip, lastFlip.stack),
    owner,
    beats: climaxOf(round),
    weight: needed,
  };
};

function finaleText(
  { challenge, challenger, failure, endsAt }: Round,
  game: StoryGame,
  winner: Occupant,
): Message {
  const { name } = winner;
  if (failure) {
    const loser = game.occupantAt(endsAt, challenge.seat).name;
    return msg('{loser} ran out of cards, leaving only {name}.', { loser, name });
  }
  return challenger?.id === winner.id
    ? msg('{name} found {count, plural, one {# Rose} other {# Roses}} to take the game.', {
        name,
        count: challenge.needed,
      })
    : msg('{name} took the game, with a little help.', { name });
}

/** Every finished game has one. */
const finales: Finder = (round, game) => {
  const { lastFlip, endsAt } = round;
  const seat = round.end.table.winner;
  if (seat === null) return [];
  const player = game.occupantAt(endsAt, seat);
  return {
    title: round.failure ? msg('Last one standing') : msg('The winning flip'),
    text: finaleText(round, game, player),
    seat,
    player,
    round: round.number,
    cards: topFirst(round.beforeLastFlip, lastFlip.stack),
    owner: itemAt(round.occupants, lastFlip.stack),
    beats: climaxOf(round),
    weight: 0,
  };
};

/** The best of each kind, taking kinds in this order while there is room, and then told as they happened. */
export function momentsOf(game: StoryGame, rounds = chronicleOf(game)): Moment[] {
  return [bluffs, nearMisses, emptyThreats, heartbreaks, finales]
    .map((find) => rounds.flatMap((round, index) => find(round, game, rounds.slice(index + 1))))
    .flatMap((found) => found.toSorted((a, b) => b.weight - a.weight)[0] ?? [])
    .slice(0, MOST_MOMENTS)
    .sort((a, b) => a.round - b.round);
}
