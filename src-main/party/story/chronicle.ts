/** A finished game, round by round, with its secrets laid open and each deed's author. */
import { isBlocked } from '../../../src-shared/decision';
import type { EventOf, EventType } from '../../../src-shared/events';
import type { Bid, Card, Seat } from '../../../src-shared/game';
import { itemAt } from '../../../src-shared/table';
import { withWarnings } from '../../game/danger';
import { controlsFor } from '../../game/decision';
import type { RuleSet } from '../../game/rule-set';
import { type State, viewOf } from '../../game/state';
import { authorOf, type Occupant, type StoryGame, soleAuthor } from './story-game';

interface Deed {
  seat: Seat;
  /** When it was done, as an index into the game's beats. */
  beat: number;
  /** Null for a stand-in's move, or the turn timer's. */
  by: Occupant | null;
}

export interface ChosenBid extends Bid, Deed {
  /** When the others could see it, which for a sealed bid is later. */
  shownAt: number;
  /** Made freely, over a Skull of the bidder's own that stood in its way. */
  bluff: boolean;
  /** The bidder's stack at the time, top first. */
  stack: Card[];
}

export type MadeFlip = Omit<EventOf<'flipped'>, 'by'> & Deed;

export interface Round {
  number: number;
  plays: Deed[];
  /** Bids that a die made are left out. */
  bids: ChosenBid[];
  passes: Deed[];
  challenge: EventOf<'challenge'>;
  /** The world as the challenge began. */
  atChallenge: State;
  /** By seat, as the challenge began. */
  occupants: Occupant[];
  /** By seat: who laid the whole stack, or null if no one player did. */
  laidBy: (Occupant | null)[];
  /** Who made the winning bid and every flip, or null if no one player did. */
  challenger: Occupant | null;
  flips: MadeFlip[];
  lastFlip: MadeFlip;
  beforeLastFlip: State;
  /** Null when the challenge was won. */
  failure: EventOf<'failed'> | null;
  /** The round's last beat. */
  endsAt: number;
  end: State;
}

type Timed<Type extends EventType> = EventOf<Type> & { beat: number };

export const topFirst = (state: State, seat: Seat): Card[] => itemAt(state.secrets.stacks, seat).toReversed();

export function chronicleOf(game: StoryGame): Round[] {
  const rounds: number[][] = [];
  game.beats.forEach(({ event }, beat) => {
    if (event.type === 'round') rounds.push([]);
    rounds.at(-1)?.push(beat);
  });
  return rounds.flatMap((span) => roundOf(game, span) ?? []);
}

function roundOf(game: StoryGame, span: readonly number[]): Round | null {
  const stateAt = (beat: number): State => itemAt(game.beats, beat).after;
  const events = span.map((beat) => ({ ...itemAt(game.beats, beat).event, beat }));
  const all = <Type extends EventType>(type: Type): Timed<Type>[] =>
    events.filter((event): event is Timed<Type> => event.type === type);
  const deed = ({ seat, beat }: Omit<Deed, 'by'>): Deed => ({ seat, beat, by: authorOf(game, beat, seat) });

  const [challenge] = all('challenge');
  const flips = all('flipped').map((flip) => ({ ...flip, ...deed(flip) }));
  const lastFlip = flips.at(-1);
  if (!challenge || !lastFlip) return null;

  const sealedAnswers = all('unsealed').flatMap(({ answers, beat: shownAt }) =>
    answers.map(({ seat, amount }) => {
      const beat = all('sealed').find((sealed) => sealed.seat === seat)?.beat ?? shownAt;
      return { seat, amount, beat, shownAt };
    }),
  );
  const openBids = all('bid').map(({ seat, amount, beat }) => ({ seat, amount, beat, shownAt: beat }));
  const bids = [...openBids, ...sealedAnswers].flatMap(({ seat, amount, beat, shownAt }) => {
    if (amount === null) return [];
    const asked = stateAt(beat - 1);
    const bluff = isBluff(asked, { seat, amount }, game.rules);
    return { ...deed({ seat, beat }), amount, shownAt, bluff, stack: topFirst(asked, seat) };
  });

  const atChallenge = stateAt(challenge.beat);
  const occupants = atChallenge.table.seats.map((_, seat) => game.occupantAt(challenge.beat, seat));
  const winningBid = [...all('rolled').map(deed), ...bids].findLast(({ seat }) => seat === challenge.seat);
  const plays = all('played').map(deed);
  const endsAt = itemAt(span, span.length - 1);
  return {
    number: atChallenge.table.round,
    plays,
    bids,
    passes: [...all('passed'), ...sealedAnswers.filter(({ amount }) => amount === null)].map(deed),
    challenge,
    atChallenge,
    occupants,
    laidBy: occupants.map((occupant, seat) => {
      const authors = plays.filter((play) => play.seat === seat).map(({ by }) => by);
      return authors.length ? soleAuthor(authors) : occupant;
    }),
    challenger: soleAuthor([winningBid?.by ?? null, ...flips.map(({ by }) => by)]),
    flips,
    lastFlip,
    beforeLastFlip: stateAt(lastFlip.beat - 1),
    failure: all('failed')[0] ?? null,
    endsAt,
    end: stateAt(endsAt),
  };
}

function isBluff(state: State, { seat, amount }: Bid, ruleSet?: RuleSet): boolean {
  const view = viewOf(state, seat);
  const asked = controlsFor(view, ruleSet);
  if (!asked || !view.secrets.stack.includes('skull')) return false;
  const decision = withWarnings(asked, view, ruleSet);
  const range = decision.kind === 'bid' ? decision.raise : decision.kind === 'play' ? decision.open : null;
  if (!range || isBlocked(range) || !range.danger) return false;
  const hadToOpen = decision.kind === 'play' && isBlocked(decision.play) && !decision.pass;
  return amount >= range.danger.from && !(hadToOpen && amount === range.lowest);
}
