import { isBlocked } from '../../src-shared/decision';
import type { Bid, Seat } from '../../src-shared/game';
import { cardsOnTable, clockwiseFrom, isOnMatchPoint, placeOf } from '../../src-shared/table';
import { cardsTurning, dialsFor } from './dials';
import type { Draft } from './draft';
import { runTriggers } from './effects';
import { cardsBehindNeeded, clamp, openingRange, rosesNeeded } from './ranges';
import type { RuleCard } from './rule-card';
import { bidStakes } from './stakes';

/** Puts the bid's stakes on the table too, wherever a screen could not tell them from the bid. */
function setBid(draft: Draft, bid: Bid): void {
  draft.setTable({ bid });
  if (draft.table.rules.length === 0) return;
  const { stakes: earlier, ...table } = draft.table;
  const stakes = bidStakes(table, bid, draft.ruleSet);
  const isPlain = stakes.needed === bid.amount && stakes.matchPoint === isOnMatchPoint(table, bid.seat);
  draft.table = isPlain ? table : { ...table, stakes };
}

/** Opens with a named amount, or by the die with null. */
export function open(draft: Draft, seat: Seat, named: number | null): void {
  const { mayFollowUp, ...table } = draft.table;
  const range = openingRange(table, seat, draft.ruleSet);
  if (isBlocked(range)) throw new Error('The bidding cannot open yet.');
  const roll = named ?? draft.chance(range.die ?? 1, 'die') + 1;
  const bid = { seat, amount: clamp(roll, range.lowest, range.highest) };

  draft.table = { ...table, phase: 'bid' };
  if (dialsFor(table, seat, draft.ruleSet).openerRoses) draft.setTable({ opener: seat });
  setBid(draft, bid);
  draft.setPlace(seat, { bid: bid.amount });
  draft.announce(named === null ? { type: 'rolled', roll, ...bid } : { type: 'bid', ...bid, opening: true }, [
    ...(mayFollowUp ? cardsTurning('mayFollowUp', table, seat, draft.ruleSet) : []),
    ...cardsTurning('openingDie', table, seat, draft.ruleSet),
    ...cardsTurning('lowestOpening', table, seat, draft.ruleSet),
  ]);
  runTriggers(draft, 'bidding-opened');

  if (dialsFor(table, seat, draft.ruleSet).sealedRaises && bid.amount < range.highest) {
    draft.setTable({ sealed: [], awaiting: rivalsOf(draft, bid).sort((a, b) => a - b) });
  } else {
    askNextBidder(draft, bid, seat);
  }
}

/** Answers the standing bid with a raise, or a pass with null. */
export function answer(draft: Draft, standing: Bid, seat: Seat, amount: number | null): void {
  const { table } = draft;
  if (table.sealed) {
    seal(draft, standing, [...table.sealed, seat], seat, amount);
  } else if (amount === null) {
    draft.setPlace(seat, { passed: true });
    draft.announce({ type: 'passed', seat }, cardsTurning('passIsFinal', table, seat, draft.ruleSet));
    askNextBidder(draft, standing, seat);
  } else {
    const bid = { seat, amount };
    const seats = table.seats.map((place, other) =>
      place.passed && !dialsFor(table, other, draft.ruleSet).passIsFinal
        ? { ...place, passed: false }
        : place,
    );
    draft.setTable({ seats });
    setBid(draft, bid);
    draft.setPlace(seat, { bid: amount });
    draft.announce({ type: 'bid', ...bid, opening: false }, cardsBehindRaise(draft, standing, bid));
    askNextBidder(draft, bid, seat);
  }
}

const cardsBehindRaise = ({ table, ruleSet }: Draft, standing: Bid, raise: Bid): RuleCard[] =>
  raise.amount > standing.amount + 1 ? cardsTurning('smallestRaise', table, raise.seat, ruleSet) : [];

/** Clockwise from the bidder. */
const rivalsOf = (draft: Draft, bid: Bid): Seat[] => clockwiseFrom(draft.table, bid.seat).slice(1);

function askNextBidder(draft: Draft, bid: Bid, after: Seat): void {
  const { table } = draft;
  const next = clockwiseFrom(table, after + 1).find(
    (seat) => seat !== bid.seat && !placeOf(table, seat).passed,
  );
  if (next === undefined || bid.amount === cardsOnTable(table)) beginChallenge(draft, bid);
  else draft.setTable({ awaiting: [next] });
}

function seal(draft: Draft, opening: Bid, sealed: Seat[], seat: Seat, amount: number | null): void {
  draft.tell(seat, { ...draft.known(seat), sealed: { amount } });
  draft.setTable({ sealed });
  draft.announce({ type: 'sealed', seat });
  const awaiting = rivalsOf(draft, opening).filter((rival) => !sealed.includes(rival));
  if (awaiting.length) draft.setTable({ awaiting: awaiting.sort((a, b) => a - b) });
  else unseal(draft, opening);
}

function unseal(draft: Draft, opening: Bid): void {
  let bid = opening;
  const answers = rivalsOf(draft, opening).map((seat) => {
    const { sealed, ...known } = draft.known(seat);
    const amount = sealed?.amount ?? null;
    draft.tell(seat, known);
    draft.setPlace(seat, amount === null ? { passed: true } : { bid: amount });
    if (amount !== null && amount > bid.amount) bid = { seat, amount };
    return { seat, amount };
  });
  const { sealed, ...table } = draft.table;
  draft.table = table;
  setBid(draft, bid);
  draft.announce({ type: 'unsealed', answers }, [
    ...cardsTurning('sealedRaises', table, opening.seat, draft.ruleSet),
    ...cardsBehindRaise(draft, opening, bid),
  ]);
  beginChallenge(draft, bid);
}

function beginChallenge(draft: Draft, bid: Bid): void {
  runTriggers(draft, 'bidding-ended');
  draft.secrets.seats.forEach(({ lost, gained, ...known }, seat) => {
    if (lost || gained) draft.tell(seat, known);
  });
  const { table } = draft;
  const { seat, amount } = bid;
  const needed = rosesNeeded(table, bid, draft.ruleSet);
  draft.setTable({
    phase: 'flip',
    awaiting: [seat],
    challenge: { seat, amount, needed, found: 0, flips: [], used: [] },
  });
  draft.announce({ type: 'challenge', seat, amount, needed }, cardsBehindNeeded(table, bid, draft.ruleSet));
}
