import type { Card, Flip, RuleId, Seat } from './game';

export type FailureCause = 'own-stack' | 'other-stack' | 'short';

/** What some card could have done in a flip, by public facts: end the game, or put the challenger out. */
export type AtStake = 'game' | 'knockout';

type Happening =
  | { type: 'dealt' }
  /** `seat` is the chooser, who may be out. */
  | { type: 'offered'; seat: Seat; rules: RuleId[] }
  /** The oldest card leaves the game, just before the `rule` that takes its place. */
  | { type: 'retired'; rule: RuleId }
  | { type: 'rule'; rule: RuleId; chooser?: Seat }
  /** Everyone has taken their cards back. */
  | { type: 'round'; round: number; starter: Seat }
  /** Follows `round`: once a round ahead, and once with `now`. `round` is sudden death's first. */
  | { type: 'sudden-death'; round: number; now: boolean }
  /** These seats each got a card from the discard pile. */
  | { type: 'returned'; seats: Seat[] }
  /** These seats each had a random card played for them. */
  | { type: 'forced'; seats: Seat[] }
  | { type: 'played'; seat: Seat; count: number }
  /** A player who could have opened straight after playing ended the turn instead. */
  | { type: 'waited'; seat: Seat }
  | { type: 'rolled'; seat: Seat; roll: number; amount: number }
  | { type: 'bid'; seat: Seat; amount: number; opening: boolean }
  | { type: 'passed'; seat: Seat }
  | { type: 'counted'; skulls: number }
  | { type: 'sealed'; seat: Seat }
  | { type: 'unsealed'; answers: { seat: Seat; amount: number | null }[] }
  | { type: 'shuffled' }
  | { type: 'challenge'; seat: Seat; amount: number; needed: number }
  | { type: 'peeked'; seat: Seat; stack: Seat }
  /** `call` is what the challenger declared before the card turned, such as "calls Skull". */
  | ({ type: 'flipped'; seat: Seat; call?: string; atStake?: AtStake } & Flip)
  | { type: 'scored'; seat: Seat; points: number }
  /** With `pointLost`, a rule card has also taken the challenger's point. */
  | { type: 'failed'; seat: Seat; cause: FailureCause; picker: Seat | null; pointLost?: true }
  /** `index` is the picker's blind choice. `card` is there only when a rule shows it to everyone. */
  | { type: 'lost'; seat: Seat; picker: Seat | null; index?: number; card?: Card }
  | { type: 'out'; seat: Seat }
  | { type: 'appointed'; seat: Seat; starter: Seat }
  | { type: 'won'; seat: Seat; how: 'points' | 'survival' };

/** Every event is public. */
export type PublicEvent = Happening & {
  /** The rule cards that acted in it. */
  by?: RuleId[];
  /** Who then had each seat that has since changed hands. */
  formerNames?: Record<Seat, string>;
};
export type EventType = PublicEvent['type'];
export type EventOf<Type extends EventType> = Extract<PublicEvent, { type: Type }>;
