/**
 * A seat's legal choices as data, with the reasons for blocked ones, so that screens hold no rules.
 * `Text` is `Words` inside the host, and a string in one language on the wire.
 */
import type { Card, FlipMove, PeekMove, RuleId, Seat } from './game';

export interface Blocked<Text = string> {
  blocked: Text;
}

export interface Range<Text = string> {
  lowest: number;
  highest: number;
  /** Names the rule card that narrowed the range, if one did. */
  note?: Text;
}

export interface BidRange<Text = string> extends Range<Text> {
  /** The bid is not chosen: a die with this many sides is rolled, with the move `roll`. */
  die?: number;
  /** Bids of `from` or more are lost by the bidder's own stack; only perhaps, if it will be shuffled. */
  danger?: { from: number; certain: boolean };
  /** The Roses that each bid from `lowest` up needs, if any differs from its bid. Read with `neededFor`. */
  needed?: number[];
  /** Making a bid of this or more wins the game. */
  winsFrom?: number;
}

export interface StackOption<Text = string> {
  move: FlipMove | PeekMove;
  /** Short, for a button: "Top card", "Call Skull". */
  label: Text;
  /** The rule card that offers it. */
  rule?: RuleId;
}

/** A stack with face-down cards. `blocked` says why it cannot be flipped; it may still allow a peek. */
export interface StackChoice<Text = string> {
  stack: Seat;
  options: StackOption<Text>[];
  blocked?: Text;
}

/** A rule card that changed a decision's controls. */
export interface Cause<Text = string> {
  rule: RuleId;
  /** The card's name and what it does, such as "Bottoms Up: You may flip the bottom card of a stack." */
  text: Text;
  /** The card is the reason that playing, or any blocked stack, is blocked. */
  blocks?: true;
  /** It changes how many cards are played, and nothing about the opening bid. */
  playOnly?: true;
}

type Controls<Text> =
  /** `play` counts cards. `pass` is true when the turn may simply be ended. */
  | { kind: 'play'; play: Range<Text> | Blocked<Text>; open: BidRange<Text> | Blocked<Text>; pass: boolean }
  | { kind: 'bid'; raise: BidRange<Text>; sealed: boolean; passIsFinal: boolean }
  | { kind: 'flip'; stacks: StackChoice<Text>[] }
  /** `cards` is every card owned, sorted by kind. */
  | { kind: 'discard'; cards: Card[]; left: number }
  | { kind: 'take'; from: Seat; count: number }
  | { kind: 'appoint'; seats: Seat[] }
  /** `retires` is the card that will leave the game to make room. */
  | { kind: 'choose'; rules: RuleId[]; retires?: RuleId };

export type Decision<Text = string> = Controls<Text> & { because?: Cause<Text>[] };

export type DecisionOf<Kind extends Decision['kind'], Text = string> = Extract<
  Decision<Text>,
  { kind: Kind }
>;

export const isBlocked = <Text>(choice: Range<Text> | Blocked<Text>): choice is Blocked<Text> =>
  'blocked' in choice;

export const neededFor = ({ needed, lowest }: BidRange<unknown>, amount: number): number =>
  needed?.[amount - lowest] ?? amount;
