import { type BidRange, type Decision, isBlocked } from '../../src-shared/decision';
import { CARDS, type Card, type Counts, type Move, type SeatView } from '../../src-shared/game';
import { english } from '../../src-shared/language/english';
import type { Words } from '../../src-shared/language/message';
import { cardsOf, countsOf, placeOf, seatsIn } from '../../src-shared/table';
import { BUILT_IN } from './deck';
import { dialsFor } from './dials';
import { stackChoice } from './flip-rules';
import { openingRange, playRange, raiseRange } from './ranges';
import { nextToRetire } from './rule-deck';
import { sayDecision } from './say';

/** Everything that a seat owns: in hand, face down or face up. */
export function ownedCards({ table, seat, secrets }: SeatView): Counts {
  const faceUp = table.challenge?.flips.filter(({ stack }) => stack === seat) ?? [];
  return countsOf([...cardsOf(secrets.hand), ...secrets.stack, ...faceUp.map(({ card }) => card)]);
}

/** The decision that a seat owes, in English, or null. */
export function decisionFor(view: SeatView, ruleSet = BUILT_IN): Decision | null {
  const decision = controlsFor(view, ruleSet);
  return decision && sayDecision(decision, english);
}

/** The same with its words unsaid, which is much quicker. Only a discard's depends on anything secret. */
export function controlsFor(view: SeatView, ruleSet = BUILT_IN): Decision<Words> | null {
  const { table, seat } = view;
  if (!table.awaiting.includes(seat)) return null;
  const { phase, bid, challenge, loss, offer } = table;
  if (phase === 'play') {
    return {
      kind: 'play',
      play: playRange(table, seat, ruleSet),
      open: openingRange(table, seat, ruleSet),
      pass: table.mayFollowUp === true,
    };
  }
  if (phase === 'bid' && bid) {
    const sealed = table.sealed !== undefined;
    return {
      kind: 'bid',
      raise: raiseRange(table, seat, bid, ruleSet),
      sealed,
      passIsFinal: sealed || dialsFor(table, seat, ruleSet).passIsFinal,
    };
  }
  if (phase === 'flip' && challenge) {
    const stacks = seatsIn(table).filter((stack) => placeOf(table, stack).down > 0);
    return { kind: 'flip', stacks: stacks.map((stack) => stackChoice(table, challenge, stack, ruleSet)) };
  }
  if (phase === 'lose' && loss) {
    return loss.picker === null
      ? { kind: 'discard', cards: cardsOf(ownedCards(view)), left: loss.left }
      : { kind: 'take', from: loss.seat, count: placeOf(table, loss.seat).owned };
  }
  if (phase === 'choose' && offer) {
    const retires = nextToRetire(table);
    return { kind: 'choose', rules: offer.rules, ...(retires !== undefined && { retires }) };
  }
  return phase === 'appoint' ? { kind: 'appoint', seats: seatsIn(table) } : null;
}

export function legalMoves(view: SeatView, ruleSet = BUILT_IN): Move[] {
  const decision = controlsFor(view, ruleSet);
  return decision ? movesOf(decision, view.secrets.hand) : [];
}

/** Every distinct answer to a decision. */
export function movesOf(decision: Decision<unknown>, hand: Counts): Move[] {
  switch (decision.kind) {
    case 'play': {
      const { play, open, pass } = decision;
      const moves: Move[] = isBlocked(open) ? [] : bidsIn(open);
      if (!isBlocked(play)) addPlays(moves, { ...hand }, [], play.lowest, play.highest);
      if (pass) moves.push({ type: 'pass' });
      return moves;
    }
    case 'bid':
      return [...bidsIn(decision.raise), { type: 'pass' }];
    case 'flip':
      return decision.stacks.flatMap(({ options }) => options.map(({ move }) => move));
    case 'discard':
      return [...new Set(decision.cards)].map((card) => ({ type: 'discard', card }));
    case 'take':
      return Array.from({ length: decision.count }, (_, index) => ({ type: 'take', index }));
    case 'appoint':
      return decision.seats.map((starter) => ({ type: 'appoint', starter }));
    case 'choose':
      return decision.rules.map((rule) => ({ type: 'choose', rule }));
  }
}

function bidsIn({ lowest, highest, die }: BidRange<unknown>): Move[] {
  if (die) return [{ type: 'roll' }];
  const bids: Move[] = [];
  for (let amount = lowest; amount <= highest; amount++) bids.push({ type: 'bid', amount });
  return bids;
}

function addPlays(moves: Move[], hand: Counts, chosen: Card[], fewest: number, most: number): void {
  if (chosen.length >= fewest) moves.push({ type: 'play', cards: chosen });
  if (chosen.length === most) return;
  for (const card of CARDS) {
    if (hand[card] === 0) continue;
    hand[card]--;
    addPlays(moves, hand, [...chosen, card], fewest, most);
    hand[card]++;
  }
}
