/**
 * Looks ahead through the bidding for one stack of the bot's own. Rivals raise as their profiles suggest,
 * the bot answers as well as it can, and each ending is worth the standing that it leads to.
 */

import { asFlipped, chanceOf, type Lane, plainLane, type Reach, reachOf } from '../../../src-main/bots/odds';
import { certainly } from '../../../src-main/bots/piles';
import { sumOf } from '../../../src-main/bots/policy';
import { type Run, runOf, type Terms } from '../../../src-main/bots/terms';
import { dialsFor } from '../../../src-main/game/dials';
import { clamp } from '../../../src-main/game/ranges';
import type { Bid, Card, Seat, Table } from '../../../src-shared/game';
import { cardsOnTable, clockwiseFrom, isOnMatchPoint, itemAt, placeOf } from '../../../src-shared/table';
import { chanceOfAny, type Outlook, type Rival, type Runs } from './outlook';
import type { Occasion } from './styles';

/** Whether the bot has bid in this round, which makes its stack look safe, and whether it still may. */
interface Voice {
  hasBid: boolean;
  mayBid: boolean;
}

/** A rival's reach if they flip the bot's stack first, and if they leave it until last. */
interface Threat {
  rival: Rival;
  first: Reach;
  last: Reach;
}

/** Anything less likely than this is not followed up. */
const UNLIKELY = 0.04;

/** The chance that a rival who has an offer to turn a Skull to their advantage spends it on the right card. */
const CALLED = 0.4;

/** A rival's way through the bot's own stack. */
function laneAgainst(stack: readonly Card[], terms: Terms): Lane {
  const lane = plainLane(asFlipped(certainly(stack), terms), terms);
  const mayCall = terms.others.some(({ means }) => means.skull === 'rose');
  if (!mayCall) return lane;
  const steps = lane.map((step) => ({
    ...step,
    rose: step.rose + CALLED * step.skull,
    skull: (1 - CALLED) * step.skull,
  }));
  // A lane stops at a certain Skull, but one that is called leaves the cards below it to be had.
  const below = stack.slice(0, stack.length - lane.length);
  return [...steps, ...plainLane(certainly(below), terms)];
}

export class Auction {
  readonly table: Table;
  readonly run: Run;
  private readonly me: Seat;
  private readonly highest: number;
  /** Cards that a bidder will not count on, since their owners passed without ever bidding. */
  private readonly shunned: number;
  // These three go by seat.
  private readonly threats: Threat[] = [];
  private readonly extraRoses: number[];
  private readonly answerers: Seat[][];
  private readonly worths: number[] = [];

  constructor(
    private readonly outlook: Outlook,
    stack: readonly Card[],
  ) {
    const { view, terms, rivals } = outlook;
    const place = { ...placeOf(outlook.table, view.seat), down: stack.length };
    const table = { ...outlook.table, seats: outlook.table.seats.with(view.seat, place) };
    this.me = view.seat;
    this.table = table;
    this.highest = cardsOnTable(table);
    this.shunned = Math.floor(sumOf(table.seats, ({ bid, passed, down }) => (passed && !bid ? down / 2 : 0)));
    this.run = runOf(stack, terms);
    this.extraRoses = table.seats.map((_, seat) => dialsFor(table, seat).extraRoses);

    const { passIsFinal, sealedRaises } = terms.dials;
    const isDone = (seat: Seat): boolean =>
      (sealedRaises && seat === table.bid?.seat) || (passIsFinal && placeOf(table, seat).passed);
    this.answerers = table.seats.map((_, bidder) =>
      clockwiseFrom(table, bidder).filter((seat) => seat !== bidder && !isDone(seat)),
    );

    const mine = laneAgainst(stack, terms);
    for (const rival of rivals) {
      const first = reachOf([...mine, ...rival.elsewhere], terms.mayPeek);
      const last = reachOf([...rival.elsewhere, ...mine], terms.mayPeek);
      this.threats[rival.seat] = { rival, first, last };
    }
  }

  /** The chance that a rival makes this bid when it is theirs to make. */
  private chanceOfBid(bid: Bid, kind: Occasion['kind']): number {
    return Math.min(1, chanceOfAny(this.runsBidding(bid, kind)) * this.outlook.tuning.raising);
  }

  /** The worth of a rival's turn, in which they may make this bid, leap to the highest, or pass. */
  worthOfTurn(bid: Bid, kind: Occasion['kind'], voice: Voice, ifPassed: number): number {
    const bids = this.chanceOfBid(bid, kind);
    if (bids < UNLIKELY) return ifPassed;
    const leap = { seat: bid.seat, amount: this.highest };
    const leaps = Math.min(bids, this.chanceOfBid(leap, kind) * this.outlook.tuning.leaping);
    return (
      (1 - bids) * ifPassed + (bids - leaps) * this.worthOf(bid, voice) + leaps * this.worthOf(leap, voice)
    );
  }

  worthOfBidding(amount: number): number {
    const mayBid = !this.outlook.terms.dials.sealedRaises;
    return this.worthOf({ seat: this.me, amount }, { hasBid: true, mayBid });
  }

  worthOfPassing(bid: Bid, isFinal: boolean): number {
    const { table, me } = this;
    const voice = { hasBid: placeOf(table, me).bid > 0, mayBid: !isFinal };
    const toAnswer = clockwiseFrom(table, table.sealed ? bid.seat : me).filter(
      (seat) => seat !== me && seat !== bid.seat && !placeOf(table, seat).passed,
    );
    return this.afterAnswers(bid, toAnswer, voice);
  }

  /** The worth of a bid that has just been made. */
  worthOf(bid: Bid, voice: Voice): number {
    const key =
      (bid.amount * this.table.seats.length + bid.seat) * 4 + Number(voice.hasBid) * 2 + Number(voice.mayBid);
    this.worths[key] ??= this.afterAnswers(bid, itemAt(this.answerers, bid.seat), voice);
    return this.worths[key];
  }

  private needed(seat: Seat, amount: number): number {
    return clamp(amount + itemAt(this.extraRoses, seat), 1, this.highest);
  }

  private ownChance(amount: number): number {
    return chanceOf(this.needed(this.me, amount), this.run, this.outlook.reach);
  }

  private afterAnswers(bid: Bid, toAnswer: readonly Seat[], voice: Voice): number {
    const { wins, worth } = this.challenge(bid, voice);
    // It matters little which rival ends up failing.
    if (bid.amount >= this.highest || (bid.seat !== this.me && wins < UNLIKELY)) return worth;
    const amount = Math.min(this.highest, bid.amount + this.outlook.terms.dials.smallestRaise);
    const kind = isOnMatchPoint(this.table, bid.seat) ? 'block' : 'raise';
    const mayRaise = voice.mayBid && (kind === 'block' || this.ownChance(amount) >= UNLIKELY);
    return toAnswer.reduceRight((ifPassed, seat) => {
      if (seat === this.me) return mayRaise ? Math.max(ifPassed, this.worthOfBidding(amount)) : ifPassed;
      return this.worthOfTurn({ seat, amount }, kind, voice, ifPassed);
    }, worth);
  }

  /** The chance that the bid is made if it stands, and what that is worth to the bot. */
  private challenge(bid: Bid, { hasBid }: Voice): { wins: number; worth: number } {
    const { standing, tuning, reach } = this.outlook;
    const { seat, amount } = bid;
    const needed = this.needed(seat, amount);
    const threat = this.threats[seat];
    const trust = hasBid ? tuning.trustIfBidding : tuning.trustIfSilent;
    const runs = threat ? this.runsBehind(bid, threat.rival) : [{ run: this.run, weight: 1 }];
    const total = chanceOfAny(runs);

    let wins = 0;
    let worth = 0;
    for (const { run, weight } of runs) {
      const plain = threat
        ? trust * chanceOf(needed, run, threat.first) + (1 - trust) * chanceOf(needed, run, threat.last)
        : chanceOf(needed, run, reach);
      const odds = plain > 0 && plain < 1 ? plain ** (threat ? tuning.doubt : tuning.caution) : plain;
      const ifWon = odds > 0 ? standing.afterScore(seat, this.outlook.pointsFor(bid, needed > run.roses)) : 0;
      wins += (weight / total) * odds;
      worth += (weight / total) * (odds * ifWon + (1 - odds) * standing.afterLoss(seat, !run.clear));
    }
    return { wins, worth };
  }

  /** A bid still to come would itself say something about the stack behind it. */
  private runsBehind(bid: Bid, rival: Rival): Runs {
    return placeOf(this.table, bid.seat).bid === bid.amount ? rival.runs : this.runsBidding(bid, 'raise');
  }

  private runsBidding({ seat, amount }: Bid, kind: Occasion['kind']): Runs {
    const elsewhere = Math.max(0, this.highest - this.shunned - placeOf(this.table, seat).down);
    return itemAt(this.threats, seat).rival.runsBidding({
      amount,
      elsewhere,
      isHighest: amount === this.highest,
      kind,
    });
  }
}
