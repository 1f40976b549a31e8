/** What the whole room has seen each seat do: in this round, and in the game so far. */
import type { EventOf, PublicEvent } from '../../../src-shared/events';
import {
  type Bid,
  type Card,
  type Counts,
  POINTS_TO_WIN,
  type Seat,
  type Table,
} from '../../../src-shared/game';
import { itemAt, sizeOf } from '../../../src-shared/table';
import { MODE_RULES } from '../../game/modes';
import { sumOf } from '../policy';
import { cell, Features, layout } from './features';
import type { Finds } from './habits';

/** Each deed is noted with the position in which it was done. */
export const DEEDS = layout({
  played: 3 * 5,
  playedAfter: 4,
  playedOverTable: 8,
  forced: 1,
  waited: 1,
  opened: 3 * 8,
  openedEmptyHanded: 1,
  rolled: 5,
  raised: 3 * 8,
  jumped: 3,
  bidShare: 6,
  bidHighest: 2,
  bidAgain: 1,
  blocked: 3,
  bidWithOthersLeft: 4,
  passed: 3 * 8,
  passedAfterBidding: 8,
  passedShare: 6,
  passedOnThreat: 4,
  passedWithOthersLeft: 4,
});

export interface Reputation {
  owned: number;
  points: number;
  /** The chance that it still owns a Skull, and a Dud, by counting alone. */
  skull: number;
  dud: number;
  /** Rounds in which its stack was turned with no Skull seen, since its Skull came into doubt. */
  cleanRounds: number;
  /** Rounds in which its first card turned by another seat was a Skull, and was not. */
  traps: number;
  safes: number;
  /** By depth from the top. Replaced and never changed, since copies share it. */
  finds: readonly Finds[];
  /** Challenges that it lost on its own stack, and that got past it. */
  bluffs: number;
  honest: number;
  /** Its chances to answer a bid that it took, and let go. */
  raises: number;
  passes: number;
}

export interface Conduct {
  /** As it stood when the round began. */
  reputation: Reputation;
  laid: number;
  turns: number;
  flipped: number;
  flippedFromTop: number;
  hasBid: boolean;
  hasPassed: boolean;
  deeds: Features;
}

/** The chance that a player who chooses what to lose gives up their least useful card. */
const SENSIBLE = 0.9;

const newcomer = (hand: Counts): Reputation => ({
  owned: sizeOf(hand),
  points: 0,
  skull: hand.skull,
  dud: hand.dud,
  cleanRounds: 0,
  traps: 0,
  safes: 0,
  finds: [],
  bluffs: 0,
  honest: 0,
  raises: 0,
  passes: 0,
});

const freshRound = (reputation: Reputation): Conduct => ({
  reputation: { ...reputation },
  laid: 0,
  turns: 0,
  flipped: 0,
  flippedFromTop: 0,
  hasBid: false,
  hasPassed: false,
  deeds: new Features(),
});

function noteLoss(loser: Reputation, { picker, card }: EventOf<'lost'>): void {
  if (card) {
    if (card !== 'rose') loser[card] = 0;
  } else if (picker !== null || loser.owned === 1) {
    loser.skull *= 1 - 1 / loser.owned;
    loser.dud *= 1 - 1 / loser.owned;
  } else {
    loser.skull *= 1 - (loser.owned === 2 ? SENSIBLE * (1 - loser.dud) : (1 - SENSIBLE) / 3);
    loser.dud *= 1 - SENSIBLE;
  }
  loser.owned--;
}

function noteFind(owner: Reputation, depth: number, card: Card): void {
  const found = { skulls: 0, others: 0, ...owner.finds[depth] };
  found[card === 'skull' ? 'skulls' : 'others']++;
  owner.finds = owner.finds.toSpliced(depth, 1, found);
}

export class GameRecord {
  seats: Conduct[];
  private readonly reputations: Reputation[];
  private read = 0;
  private lastRead: PublicEvent | undefined;
  private bid: Bid | null = null;
  private isSuddenDeath = false;
  private isShuffled = false;
  private readonly dealt: Counts;

  constructor(table: Table) {
    this.dealt = MODE_RULES[table.mode].hand;
    this.reputations = table.seats.map(() => newcomer(this.dealt));
    this.seats = this.reputations.map(freshRound);
  }

  canResume(history: readonly PublicEvent[]): boolean {
    return history[this.read - 1] === this.lastRead;
  }

  catchUp(history: readonly PublicEvent[]): void {
    for (; this.read < history.length; this.read++) {
      this.lastRead = itemAt(history, this.read);
      this.note(this.lastRead);
    }
  }

  private note(event: PublicEvent): void {
    switch (event.type) {
      case 'round':
        this.bid = null;
        this.isShuffled = false;
        this.seats = this.reputations.map(freshRound);
        break;
      case 'sudden-death':
        this.isSuddenDeath = event.now;
        break;
      case 'returned':
        for (const seat of event.seats) {
          const gainer = itemAt(this.reputations, seat);
          gainer.owned++;
          gainer.skull += (1 - gainer.skull) * 0.15 * this.dealt.skull;
          gainer.dud += (1 - gainer.dud) * 0.4 * this.dealt.dud;
          itemAt(this.seats, seat).reputation = { ...gainer };
        }
        break;
      case 'forced':
        for (const conduct of event.seats.map((seat) => itemAt(this.seats, seat))) {
          conduct.laid++;
          conduct.deeds.set(DEEDS.forced);
        }
        break;
      case 'played':
        this.notePlay(event.seat, event.count);
        break;
      case 'waited':
        itemAt(this.seats, event.seat).deeds.set(DEEDS.waited);
        break;
      case 'rolled': {
        const conduct = itemAt(this.seats, event.seat);
        conduct.deeds.set(DEEDS.rolled, conduct.laid - 1);
        conduct.deeds.flag(DEEDS.openedEmptyHanded, conduct.laid === conduct.reputation.owned);
        conduct.hasBid = true;
        this.bid = event;
        break;
      }
      case 'bid':
        this.noteBid(event.seat, event.amount);
        this.bid = event;
        break;
      case 'passed':
        this.notePass(event.seat);
        break;
      case 'unsealed':
        for (const { seat, amount } of event.answers) {
          if (amount === null) this.notePass(seat);
          else this.noteBid(seat, amount);
        }
        break;
      case 'shuffled':
        this.isShuffled = true;
        break;
      case 'flipped':
        this.noteFlip(event);
        break;
      case 'scored':
        itemAt(this.reputations, event.seat).points = event.points;
        itemAt(this.reputations, event.seat).honest++;
        break;
      case 'failed':
        itemAt(this.reputations, event.seat)[event.cause === 'own-stack' ? 'bluffs' : 'honest']++;
        if (event.pointLost) itemAt(this.reputations, event.seat).points = 0;
        break;
      case 'lost':
        noteLoss(itemAt(this.reputations, event.seat), event);
        break;
    }
  }

  private cardsLaid(): number {
    return sumOf(this.seats, ({ laid }) => laid);
  }

  private notePlay(seat: Seat, count: number): void {
    const conduct = itemAt(this.seats, seat);
    const { deeds, turns, laid } = conduct;
    deeds.set(DEEDS.played, cell(turns, 3, count - 1, 5));
    if (turns === 0)
      deeds.set(
        DEEDS.playedAfter,
        sumOf(this.seats, (other) => Math.min(1, other.turns)),
      );
    const tallest = this.seats.reduce(
      (most, other) => (other === conduct ? most : Math.max(most, other.laid)),
      0,
    );
    deeds.set(DEEDS.playedOverTable, laid + count - tallest + 4);
    conduct.laid += count;
    conduct.turns++;
  }

  private isThreat(): boolean {
    if (!this.bid) return false;
    return this.isSuddenDeath || itemAt(this.reputations, this.bid.seat).points === POINTS_TO_WIN - 1;
  }

  /** Rivals who have not passed, the standing bidder aside. */
  private othersLeft(seat: Seat): number {
    let left = 0;
    this.seats.forEach(({ reputation, hasPassed }, other) => {
      if (reputation.owned > 0 && !hasPassed && other !== seat && other !== this.bid?.seat) left++;
    });
    return left;
  }

  private noteBid(seat: Seat, amount: number): void {
    const conduct = itemAt(this.seats, seat);
    const { deeds, laid } = conduct;
    const total = this.cardsLaid();
    deeds.set(this.bid ? DEEDS.raised : DEEDS.opened, cell(laid - 1, 3, amount - laid + 2, 8));
    deeds.set(DEEDS.bidShare, Math.floor((6 * amount) / total));
    deeds.flag(DEEDS.bidHighest, amount >= total, Number(this.isThreat()));
    deeds.flag(DEEDS.bidAgain, conduct.hasBid);
    if (this.bid) {
      deeds.flag(DEEDS.jumped, amount > this.bid.amount + 1, amount - this.bid.amount - 2);
      deeds.flag(DEEDS.blocked, this.isThreat(), this.othersLeft(seat));
      deeds.set(DEEDS.bidWithOthersLeft, this.othersLeft(seat));
      itemAt(this.reputations, seat).raises++;
    } else {
      deeds.flag(DEEDS.openedEmptyHanded, laid === conduct.reputation.owned);
    }
    conduct.hasBid = true;
    conduct.hasPassed = false;
  }

  private notePass(seat: Seat): void {
    const conduct = itemAt(this.seats, seat);
    const { deeds, laid } = conduct;
    const declined = (this.bid?.amount ?? 0) + 1;
    if (conduct.hasBid) deeds.set(DEEDS.passedAfterBidding, declined - laid + 2);
    else deeds.set(DEEDS.passed, cell(laid - 1, 3, declined - laid + 2, 8));
    deeds.set(DEEDS.passedShare, Math.floor((6 * declined) / Math.max(1, this.cardsLaid())));
    deeds.set(this.isThreat() ? DEEDS.passedOnThreat : DEEDS.passedWithOthersLeft, this.othersLeft(seat));
    conduct.hasPassed = true;
    itemAt(this.reputations, seat).passes++;
  }

  private noteFlip({ seat, stack, from, card }: EventOf<'flipped'>): void {
    const owner = itemAt(this.reputations, stack);
    const conduct = itemAt(this.seats, stack);
    const liesAsLaid = !this.isShuffled || conduct.laid === 1;
    if (from === 'top' && stack !== seat && liesAsLaid) noteFind(owner, conduct.flippedFromTop++, card);
    if (conduct.flipped++ === 0) {
      if (stack !== seat) owner[card === 'skull' ? 'traps' : 'safes']++;
      if (owner.skull < 1) owner.cleanRounds++;
    }
    if (card !== 'rose') owner[card] = 1;
    if (card === 'skull') owner.cleanRounds = 0;
  }
}
