/** `hard`: reads the whole game, weighs each move by its chance of winning, and mixes traps and bluffs. */
import { type BidRange, type DecisionOf, isBlocked } from '../../src-shared/decision';
import type { Card, Move } from '../../src-shared/game';
import { clockwiseFrom, placeOf } from '../../src-shared/table';
import type { Chance } from '../game/chance';
import { movesOf } from '../game/decision';
import { openingRange, rosesNeeded } from '../game/ranges';
import { Auction } from './auction';
import type { Temperament } from './cast';
import { bidOf, doChore, owedDecision } from './chores';
import { chooseFlip } from './flipping';
import { atLowestBid } from './odds';
import { type Outlook, outlookOf } from './outlook';
import { bestOf, type Policy, wobble } from './policy';
import { readTable } from './reading';
import { isTrap, type Terms } from './terms';
import { TUNING, type Tuning } from './tuning';

/** A move, and the chance of winning the game that it is thought to leave. */
interface Option {
  move: Move;
  worth: number;
  /** How much it likes the move for other reasons, in a game that is still open. */
  pull: number;
}

/** What is added to a move's worth this turn: temperament, and a whim that keeps the bot hard to read. */
interface Mood {
  trap: number;
  bluff: number;
  gamble: number;
}

/** Not tuned: rivals that never learn would reward having no whims at all. */
const WHIMS = { trap: 0.08, bluff: 0.05, close: 0.004 };
const TEMPERAMENT_PULL = 0.015;
/** It leans toward whatever it has been seen to do too little, if anyone is watching. */
const IMAGE_PULL = 0.22;
const UNREADABLE_TRAP_RATE = 0.35;

function moodOf(
  { nerve, malice, guile }: Temperament,
  { tuning, image, wildness }: Outlook,
  chance: Chance,
): Mood {
  const againstType = IMAGE_PULL * (UNREADABLE_TRAP_RATE - image) * (1 - wildness);
  return {
    trap:
      tuning.trapBonus +
      tuning.wildTrapBonus * wildness +
      againstType +
      TEMPERAMENT_PULL * malice +
      WHIMS.trap * wobble(chance),
    bluff: tuning.bluffBonus + TEMPERAMENT_PULL * guile + WHIMS.bluff * wobble(chance),
    gamble: 2 * TEMPERAMENT_PULL * nerve,
  };
}

function bidOptions(outlook: Outlook, auction: Auction, range: BidRange<unknown>, mood: Mood): Option[] {
  const { lowest, highest, die } = range;
  if (die) {
    const worth = atLowestBid(range, (roll) => auction.worthOfBidding(roll));
    return [{ move: { type: 'roll' }, worth, pull: mood.gamble }];
  }
  const { run, table } = auction;
  const options: Option[] = [];
  for (let amount = lowest; amount <= highest; amount++) {
    const asked = rosesNeeded(table, { seat: outlook.view.seat, amount }) - run.roses;
    const isBluff = asked > 0 && !run.clear;
    const isHopeless = isBluff || (asked > 0 && (outlook.reach[asked] ?? 0) < 0.02);
    // A bid that cannot be made is only good for drawing a raise or for blocking, and the lowest does both.
    if (isHopeless && amount > lowest) break;
    const isGamble = asked > 0 && !isHopeless;
    const pull = (isBluff && amount < highest ? mood.bluff : 0) + (isGamble ? mood.gamble : 0);
    options.push({ move: bidOf(amount), worth: auction.worthOfBidding(amount), pull });
  }
  return options;
}

const NO_MOOD: Mood = { trap: 0, bluff: 0, gamble: 0 };
const SILENT = { hasBid: false, mayBid: true };

/** The worth of ending the turn with this stack: a rival may open, or the turn may come round again. */
function worthOfWaiting(outlook: Outlook, stack: readonly Card[], mayOpenNow: boolean): number {
  const { view, standing, terms } = outlook;
  const auction = new Auction(outlook, stack);
  const { table } = auction;
  const range = openingRange(table, view.seat);
  if (isBlocked(range)) return standing.now;
  const opening = Math.max(...bidOptions(outlook, auction, range, NO_MOOD).map(({ worth }) => worth));
  const canStall = stack.length < placeOf(table, view.seat).owned;
  const order = clockwiseFrom(table, view.secrets.stack.length === 0 ? table.starter : view.seat + 1);
  const waiting = order.reduceRight((later, seat) => {
    if (seat === view.seat) return canStall ? Math.max(opening, later) : opening;
    const { owned, down } = placeOf(table, seat);
    return atLowestBid(range, (amount) =>
      owned === down
        ? auction.worthOf({ seat, amount }, SILENT)
        : auction.worthOfTurn({ seat, amount }, 'opening', SILENT, later),
    );
  }, standing.now);
  return mayOpenNow && terms.dials.mayFollowUp ? Math.max(opening, waiting) : waiting;
}

/** Of the dozens of long plays, it weighs those that are all Roses, or Roses and one other card. */
function isWorthWeighing(cards: readonly Card[], fewest: number, terms: Terms): boolean {
  if (cards.length === fewest) return true;
  const others = cards.filter((card) => card !== 'rose');
  const [other] = others;
  if (other === undefined) return true;
  if (others.length > 1) return false;
  // A card that does nothing only pads a stack, wherever it lies.
  return cards[0] === other || (isTrap(other, terms) && cards.at(-1) === other);
}

function playOptions(outlook: Outlook, decision: DecisionOf<'play', unknown>, mood: Mood): Option[] {
  const { view, terms, tuning } = outlook;
  const { stack, hand } = view.secrets;
  const { play, open, pass } = decision;
  const options: Option[] = [];
  if (!isBlocked(open)) {
    for (const option of bidOptions(outlook, new Auction(outlook, stack), open, mood))
      options.push({ ...option, pull: option.pull + tuning.openingBonus });
  }
  if (pass) options.push({ move: { type: 'pass' }, worth: worthOfWaiting(outlook, stack, false), pull: 0 });
  if (isBlocked(play)) return options;

  const isLastToPlay = view.table.seats.every(
    ({ owned, down }, seat) => seat === view.seat || owned === 0 || down > 0,
  );
  for (const move of movesOf(decision, hand)) {
    if (move.type !== 'play' || !isWorthWeighing(move.cards, play.lowest, terms)) continue;
    const pull =
      (move.cards.some((card) => isTrap(card, terms)) ? mood.trap : 0) +
      tuning.cardBonus * (move.cards.length - 1);
    options.push({ move, worth: worthOfWaiting(outlook, [...stack, ...move.cards], isLastToPlay), pull });
  }
  return options;
}

function answerOptions(
  outlook: Outlook,
  { raise, passIsFinal }: DecisionOf<'bid', unknown>,
  mood: Mood,
): Option[] {
  const { table, secrets } = outlook.view;
  const auction = new Auction(outlook, secrets.stack);
  const passing = table.bid ? auction.worthOfPassing(table.bid, passIsFinal) : 0;
  return [{ move: { type: 'pass' }, worth: passing, pull: 0 }, ...bidOptions(outlook, auction, raise, mood)];
}

export function hardPolicy(temperament: Temperament, tuning: Tuning = TUNING): Policy {
  return (view, history, chance, ruleSet) => {
    const decision = owedDecision(view, ruleSet);
    if (decision.kind === 'flip') {
      const piles = readTable(view, history).map(({ guesses }) => guesses);
      return chooseFlip(view, decision, piles, WHIMS.close, chance, ruleSet);
    }
    if (decision.kind !== 'play' && decision.kind !== 'bid') return doChore(view, decision, chance, ruleSet);
    const outlook = outlookOf(view, history, tuning);
    const mood = moodOf(temperament, outlook, chance);
    const options =
      decision.kind === 'play'
        ? playOptions(outlook, decision, mood)
        : answerOptions(outlook, decision, mood);
    // In a game that is nearly won or lost every difference is small, so its likings shrink to match.
    const { now } = outlook.standing;
    const stakes = Math.min(1, 5 * now * (1 - now));
    return bestOf(options, ({ worth, pull }) => worth + stakes * (pull + WHIMS.close * wobble(chance))).move;
  };
}
