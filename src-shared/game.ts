/** The words of the game that the host and every screen share. */

export const CARDS = ['rose', 'skull', 'dud'] as const;
export type Card = (typeof CARDS)[number];
/** Cards with no order and no identity, so that none can be tracked. */
export type Counts = Record<Card, number>;

export const MODES = ['skrull', 'classic'] as const;
export type Mode = (typeof MODES)[number];

export const RULE_INTERVALS = [1, 2, 4] as const;
export type RuleInterval = (typeof RULE_INTERVALS)[number];

export const FEWEST_PLAYERS = 3;
export const MOST_PLAYERS = 10;
export const DEFAULT_SEATS = 6;
export const MOST_CARDS = 5;
export const POINTS_TO_WIN = 2;

/** Numbered from 0, clockwise. */
export type Seat = number;
export type RuleId = string;
export type Phase = 'play' | 'bid' | 'flip' | 'lose' | 'appoint' | 'choose' | 'over';
export type StackEnd = 'top' | 'bottom';
/** What a flipped card did, which rule cards can make differ from what is printed on it. */
export type Meaning = 'rose' | 'skull' | 'nothing';

export interface RuleText {
  id: RuleId;
  name: string;
  /** One line, for the TV. A house card's is the sentence that was typed, which may be longer. */
  summary: string;
  ruling: string;
  /** What a challenger who uses this card's special flip is said to do, such as "calls Skull". */
  call?: string;
  /** The picture's id, where it is not the card's own. */
  picture?: string;
  house?: true;
  /** What the engine enforces of a house card, a sentence for each effect. `ruling` ends with these. */
  effects?: string[];
}

/** The table options. Each is off when it is absent, false or 0. */
export interface TableOptions {
  /** A chooser picks each new rule card from an offer. */
  ruleChoice?: boolean;
  /** The most unpinned rule cards in play. The oldest makes way for a new one. */
  mostRules?: number;
  /** The round from which a won challenge wins the game. */
  suddenDeath?: number;
}

export interface Bid {
  seat: Seat;
  amount: number;
}

/** What a bid asks of its bidder, and what it stands to win. */
export interface Stakes {
  needed: number;
  /** Making the bid can win the game. */
  matchPoint: boolean;
}

export interface RuleOffer {
  chooser: Seat;
  rules: RuleId[];
}

export interface Flip {
  stack: Seat;
  from: StackEnd;
  card: Card;
  counts: Meaning;
  use?: RuleId;
}

export interface Challenge {
  seat: Seat;
  amount: number;
  /** Roses to find, which rule cards can make differ from the bid. */
  needed: number;
  found: number;
  /** Every face-up card on the table, in the order flipped. */
  flips: Flip[];
  /** Rule cards whose offer was taken in this challenge. */
  used: RuleId[];
}

export interface Loss {
  seat: Seat;
  /** Who takes a card blind, or null when the challenger chooses. */
  picker: Seat | null;
  /** Cards still to lose. */
  left: number;
}

export interface Place {
  /** Cards in hand or on the table. A player with none is out. */
  owned: number;
  /** Face-down cards in the stack. */
  down: number;
  points: number;
  /** This player's latest bid of the round, or 0. */
  bid: number;
  passed: boolean;
}

/** All that the whole room may know. Optional fields are absent until a card or an option brings them in. */
export interface Table extends TableOptions {
  mode: Mode;
  round: number;
  phase: Phase;
  /** The seats that owe a move, ascending. Empty while a move's consequences are still unfolding. */
  awaiting: Seat[];
  starter: Seat;
  seats: Place[];
  /** The highest public bid, in the phases `bid` and `flip`. */
  bid: Bid | null;
  /** Stays until the cards are taken back. */
  challenge: Challenge | null;
  loss: Loss | null;
  winner: Seat | null;
  /** In play, in order of arrival. */
  rules: RuleId[];
  /** Still to come. The order means nothing: a card is drawn when it turns up. */
  deck: RuleId[];
  meter: number;
  ruleEvery: RuleInterval;
  discards: number;
  /** No card would turn up after this round, since all that are left in `deck` would do nothing. */
  deckIdle?: true;
  /** The cards that `mostRules` never retires. */
  pinned?: RuleId[];
  /** In the phase `choose`. These cards are in neither `rules` nor `deck`. */
  offer?: RuleOffer;
  /** Of `bid`, where they are not the plain game's. Read them with `rosesToFind` and `isMatchPoint`. */
  stakes?: Stakes;
  /** Who opened this round's bidding, while a rule card cares. */
  opener?: Seat;
  /** Once-a-game special flips that have been made. */
  usedUp?: { seat: Seat; rule: RuleId }[];
  /** Once-a-game rule cards that have had their turn. */
  spent?: RuleId[];
  /** Lost cards that were shown to everyone. */
  shown?: { seat: Seat; card: Card }[];
  /** How many lost cards have come back from the discard pile. Nobody is told which. */
  returned?: number;
  /** The awaited player has just played, and may now open or pass. */
  mayFollowUp?: true;
  /** Seats whose secret answer to the opening bid is in. Present while answers are gathered. */
  sealed?: Seat[];
  /** Printed Skulls on the table, once announced this round. */
  skulls?: number;
  /** The stacks were shuffled this round. */
  shuffled?: true;
}

/** What one seat knows and nobody else does. */
export interface SeatSecrets {
  hand: Counts;
  /** Face-down cards, bottom first. Once `table.shuffled`, sorted by kind instead. */
  stack: Card[];
  /** Another stack's top card, for as long as it lies face down. */
  peek?: { stack: Seat; card: Card };
  /** This seat's secret answer: an amount, or null for a pass. */
  sealed?: { amount: number | null };
  /** Cards that this seat lost or gained since the last challenge began. */
  lost?: Card[];
  gained?: Card;
}

export interface SeatView {
  table: Table;
  seat: Seat;
  secrets: SeatSecrets;
}

export type FlipMove = { type: 'flip'; stack: Seat; from?: StackEnd; use?: RuleId };
export type PeekMove = { type: 'peek'; stack: Seat };
export type Move =
  | { type: 'play'; cards: Card[] }
  | { type: 'bid'; amount: number }
  | { type: 'roll' }
  | { type: 'pass' }
  | FlipMove
  | PeekMove
  | { type: 'discard'; card: Card }
  | { type: 'take'; index: number }
  | { type: 'appoint'; starter: Seat }
  | { type: 'choose'; rule: RuleId };
