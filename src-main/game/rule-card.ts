import type { Challenge, Meaning, RuleId, Seat, StackEnd, Table } from '../../src-shared/game';
import type { HouseCard } from '../../src-shared/house-cards';
import type { Words } from '../../src-shared/language/message';
import type { Dials } from './modes';

interface OfferLimits {
  /** Short, for a button. */
  label: Words;
  oncePerChallenge?: true;
  /** Once for each player. */
  oncePerGame?: true;
  opponentsOnly?: true;
  fewestFaceDown?: number;
}

/** A special way to make a flip that is otherwise allowed. */
export interface FlipOffer extends OfferLimits {
  action: 'flip';
  /** What the challenger is said to do before the card turns, such as "calls Skull". */
  call: Words;
  /** The end that it must take. Without one, any end that a plain flip may take. */
  from?: StackEnd;
  /** Acts on the meaning that the card already has. */
  reads(meaning: Meaning): Meaning;
}

/** A private look at a stack's top card. */
interface PeekOffer extends OfferLimits {
  action: 'peek';
}

export type Offer = FlipOffer | PeekOffer;

export type Moment = 'round-start' | 'bidding-opened' | 'bidding-ended';

/** The closed list of effects. None triggers anything further. */
export type Effect =
  | { effect: 'return-lost-card'; mostOwned: number }
  | { effect: 'play-random-card' }
  | { effect: 'count-skulls' }
  | { effect: 'shuffle-stacks' };

/** With `once`, the trigger is spent the first time that its effect does something. */
type Trigger = Effect & { at: Moment; once?: true };

/** Hooks see only the public table, so no card can leak a secret through a legal move or a reason. */
export interface Hooks {
  /** The dials for `seat`, who is about to act or is the challenger. */
  dials?(table: Table, seat: Seat): Partial<Dials>;
  offer?: Offer;
  /** Why `stack` may not be flipped now. It must always leave some stack free. */
  veto?(table: Table, challenge: Challenge, stack: Seat): Words | null;
  trigger?: Trigger;
}

export interface RuleCard extends Hooks {
  id: RuleId;
  name: Words;
  /** One line, for the TV. */
  summary: Words;
  ruling: Words;
  /** One of the eight from Skrull's designers. */
  original?: true;
  /** Left out of the default deck. It can still be pinned, or put in a deck. */
  extra?: true;
  /** Cards beside which this one does nothing. It is not drawn or offered while one is in play. */
  idleBeside?: readonly RuleId[];
  /** Likewise, from the first round of sudden death. */
  idleInSuddenDeath?: true;
  house?: HouseCard;
  /** In play, these act in the card's place: a house card has one for each of its effects. */
  parts?: readonly RuleCard[];
}
