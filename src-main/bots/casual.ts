/** `easy` and `normal`: rules of thumb applied to the table as it lies, with no look ahead. */
import { type BidRange, type DecisionOf, isBlocked, type Range } from '../../src-shared/decision';
import type { PublicEvent } from '../../src-shared/events';
import type { Move, SeatView } from '../../src-shared/game';
import {
  countsOf,
  isMatchPoint,
  isOnMatchPoint,
  placeOf,
  rosesToFind,
  seatsIn,
} from '../../src-shared/table';
import type { Chance } from '../game/chance';
import { BUILT_IN } from '../game/deck';
import { clamp } from '../game/ranges';
import type { RuleSet } from '../game/rule-set';
import type { Temperament } from './cast';
import { bidOf, doChore, handInOrder, owedDecision } from './chores';
import { chooseFlip } from './flipping';
import { atLowestBid, ownOdds } from './odds';
import { type Pile, pilesAtAGlance } from './piles';
import { fraction, type Policy, wobble } from './policy';
import { isTrap, runOf, termsFor } from './terms';

interface Knack {
  /** How many times less it expects a Skull under a seat that has bid. A pass counts a little the other way. */
  reading: number;
  /** How much it goes by the cards that it has seen each seat turn up, from 0 to 1. */
  memory: number;
  /** The chance that it adds one more Rose to a play. */
  generosity: number;
  /** The chance of success that it wants before it bids. */
  wantedOdds: number;
  /** It jumps to the highest bid that has this chance. */
  jumpOdds: number;
  /** How far off its sense of the odds can be. */
  misjudgement: number;
  /** The chance that it starts a round with its Skull, and that it then bids over it. */
  trapRate: number;
  bluffRate: number;
  /** How much a rival's match point changes its play, from 0 to 1. */
  vigilance: number;
  /** The chance that it lets a good bid go by. */
  shyness: number;
}

export const KNACKS: Record<'easy' | 'normal', Knack> = {
  easy: {
    reading: 1,
    memory: 0,
    generosity: 0.3,
    wantedOdds: 0.42,
    jumpOdds: 0.7,
    misjudgement: 0.25,
    trapRate: 0.52,
    bluffRate: 0.13,
    vigilance: 0,
    shyness: 0.1,
  },
  normal: {
    reading: 5,
    memory: 0.5,
    generosity: 0.85,
    wantedOdds: 0.6,
    jumpOdds: 0.65,
    misjudgement: 0.1,
    trapRate: 0.25,
    bluffRate: 0.35,
    vigilance: 1,
    shyness: 0,
  },
};

interface Turn {
  view: SeatView;
  history: readonly PublicEvent[];
  knack: Knack;
  temperament: Temperament;
  chance: Chance;
  ruleSet: RuleSet;
}

/** One Skull in four flips is what it expects of a stranger. */
function hunches({ view, history, knack }: Turn): Pile[] {
  const flips = history.filter((event) => event.type === 'flipped');
  return pilesAtAGlance(view, (seat) => {
    const seen = countsOf(flips.filter(({ stack }) => stack === seat).map(({ card }) => card));
    const record = ((3 * (seen.skull + 1)) / (seen.rose + 3)) ** knack.memory;
    const { bid, passed } = placeOf(view.table, seat);
    if (bid > 0) return record / knack.reading;
    return passed ? record * knack.reading ** 0.4 : record;
  });
}

/** A player on match point needs only their own stack, and nobody else is left to outbid them. */
function isLastDefence({ table, seat }: SeatView): boolean {
  const { bid } = table;
  if (!bid || !isOnMatchPoint(table, bid.seat) || rosesToFind(table) > placeOf(table, bid.seat).down)
    return false;
  return seatsIn(table).every(
    (other) => other === seat || other === bid.seat || placeOf(table, other).passed,
  );
}

/** The bid that it wants to make, if any. */
function wantedBid(turn: Turn, range: BidRange<unknown>): Move | null {
  const { view, knack, temperament, chance, ruleSet } = turn;
  const { table, seat, secrets } = view;
  const terms = termsFor(table, seat, ruleSet);
  const odds = ownOdds(view, hunches(turn), terms);
  const lowestOdds = atLowestBid(range, odds);

  if (lowestOdds === 0) {
    if (isLastDefence(view) && fraction(chance) < knack.vigilance) return bidOf(range.lowest);
    const isBluff = !runOf(secrets.stack, terms).clear;
    const leavesRoom = !range.die && range.lowest <= range.highest / 2 && placeOf(table, seat).bid === 0;
    const dares = fraction(chance) < knack.bluffRate * (1 + 0.8 * temperament.guile);
    return isBluff && leavesRoom && dares && placeOf(table, seat).owned > 2 ? bidOf(range.lowest) : null;
  }
  if (lowestOdds < 1 && fraction(chance) < knack.shyness) return null;

  const mustBlock = isMatchPoint(table);
  const wouldWin = isOnMatchPoint(table, seat);
  const wanted =
    knack.wantedOdds -
    0.08 * temperament.nerve -
    (wouldWin ? 0.15 * knack.vigilance : 0) -
    (mustBlock ? 0.12 * knack.vigilance : 0) +
    knack.misjudgement * wobble(chance);
  if (lowestOdds < clamp(wanted, 0.05, 1)) return null;

  // With no second chance to come, it names at once most of what it would have gone up to.
  const isLastWord = terms.dials.sealedRaises;
  const usual = isLastWord ? Math.min(wanted, 0.55) : knack.jumpOdds - 0.08 * temperament.nerve;
  // A sure win is not gambled with.
  const comfortable = wouldWin && lowestOdds === 1 ? 1 : usual;
  let amount = range.lowest;
  while (amount < range.highest && odds(amount + 1) >= Math.max(comfortable, 0.3)) amount++;
  return bidOf(amount, range.die);
}

function chooseCards(
  { view, knack, temperament, chance, ruleSet }: Turn,
  { lowest, highest }: Range<unknown>,
): Move {
  const { table, seat, secrets } = view;
  const terms = termsFor(table, seat, ruleSet);
  const threatened = seatsIn(table).some((other) => other !== seat && isOnMatchPoint(table, other));
  const urge = knack.trapRate + 0.2 * temperament.malice + (threatened ? 0.15 * knack.vigilance : 0);
  const hasTrapDown = secrets.stack.some((card) => isTrap(card, terms));
  if (!hasTrapDown && secrets.hand.skull > 0 && fraction(chance) < urge) {
    // The Skull goes down last, to lie on top.
    const cards = handInOrder(view, ['skull', 'dud', 'rose']).slice(0, lowest);
    return { type: 'play', cards: cards.reverse() };
  }
  let roses = 1;
  while (roses < secrets.hand.rose && fraction(chance) < knack.generosity + 0.2 * temperament.nerve) roses++;
  const count = clamp(roses, lowest, highest);
  return { type: 'play', cards: handInOrder(view, ['rose', 'dud', 'skull']).slice(0, count).reverse() };
}

function playOrOpen(turn: Turn, { play, open, pass }: DecisionOf<'play', unknown>): Move {
  if (!isBlocked(open)) {
    const bid = wantedBid(turn, open);
    if (bid) return bid;
    if (isBlocked(play) && !pass) return bidOf(open.lowest, open.die);
  }
  return isBlocked(play) ? { type: 'pass' } : chooseCards(turn, play);
}

export function casualPolicy(knack: Knack, temperament: Temperament): Policy {
  return (view, history, chance, ruleSet = BUILT_IN) => {
    const turn = { view, history, knack, temperament, chance, ruleSet };
    const decision = owedDecision(view, ruleSet);
    switch (decision.kind) {
      case 'play':
        return playOrOpen(turn, decision);
      case 'bid':
        return wantedBid(turn, decision.raise) ?? { type: 'pass' };
      case 'flip':
        return chooseFlip(view, decision, hunches(turn), knack.misjudgement / 4, chance, ruleSet);
      default:
        return doChore(view, decision, chance, ruleSet);
    }
  };
}
