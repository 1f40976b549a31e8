/** What the flip calculator makes of the table, for the seat that must play or bid. */
import type { Bid, Seat, SeatView } from '../../../src-shared/game';
import { isOnMatchPoint, itemAt, rosesToFind } from '../../../src-shared/table';
import { rosesNeeded } from '../../game/ranges';
import { winsGame } from '../../game/stakes';
import {
  asFlipped,
  chanceOf,
  firstRival,
  inFlipOrder,
  type Lane,
  lanesOf,
  ownReach,
  plainLane,
  type Reach,
  reachOf,
} from '../odds';
import { skullsElsewhere, withClues } from '../piles';
import type { Read, Reading, Setting } from './reading';
import type { StackFacts } from './stacks';

/** How a rival's bid would go if it stood. */
export interface Threat {
  /** The chance that it is made, given what this seat really has down. */
  made: number;
  /** The same as the room sees it. */
  seemsMade: number;
  /** The chance that their own stack is enough, and that it loses the bid. */
  sure: number;
  doomed: number;
  /** Other seats' cards that they would turn before any of this seat's. */
  cover: number;
}

export class Prospects {
  readonly setting: Setting;
  readonly own: StackFacts;
  /** By seat, for those with cards down. */
  readonly reads: (Read | null)[];
  readonly lanes: Lane[];
  /** This seat's reach into the other stacks. */
  readonly reach: Reach;

  constructor(
    readonly view: SeatView,
    readonly reading: Reading,
  ) {
    const { table, seat: me, secrets } = view;
    this.setting = reading.settingOf(me);
    const { terms, stacks } = this.setting;
    this.own = stacks.factsOf(secrets.stack);
    this.reads = table.seats.map(({ down }, seat) => (down ? reading.readOf(seat) : null));
    this.lanes = this.reads.map((read) => read?.lane(stacks) ?? []);

    const skulls = skullsElsewhere(view);
    let others = this.lanes.toSpliced(me, 1);
    if (skulls !== null || terms.others.some(({ once }) => once)) {
      const piles = withClues(view, reading.piles()).map((pile) =>
        terms.shuffles ? asFlipped(pile, terms) : pile,
      );
      if (skulls !== null)
        for (const [seat, pile] of piles.entries())
          if (seat !== me) this.lanes[seat] = plainLane(pile, terms);
      others = lanesOf(piles.toSpliced(me, 1), terms, this.lanes.toSpliced(me, 1));
    }
    this.reach = ownReach(view, others, terms);
  }

  needed(amount: number): number {
    const { table, seat } = this.view;
    return rosesNeeded(table, { seat, amount }, this.setting.terms.ruleSet);
  }

  /** Whether making a bid of `amount` would win this seat the game. */
  wouldWin(amount: number): boolean {
    const { table, seat } = this.view;
    const { mayWinOutright, terms } = this.setting;
    if (!mayWinOutright) return isOnMatchPoint(table, seat);
    return winsGame(table, { seat, amount }, this.own.run.roses, terms.ruleSet);
  }

  /** This seat's chance of finding that many Roses. */
  chanceOfFinding(needed: number): number {
    return chanceOf(needed, this.own.run, this.reach);
  }

  threatOf(bid: Bid): Threat {
    const { table, seat: me } = this.view;
    const { terms } = this.setting;
    const { mayPeek } = terms;
    const needed = rosesToFind(table);
    const first = this.lanes[firstRival(table, bid.seat, terms) ?? this.lanes.length];
    const seen = inFlipOrder(this.lanes.toSpliced(bid.seat, 1), terms, first);
    const image = itemAt(this.lanes, me);
    let depth = 0;
    const real = seen.map((step) => (step === image[depth] ? (this.own.lane[depth++] ?? step) : step));
    const [reachSeen, reachReal] = [reachOf(seen, mayPeek), reachOf(real, mayPeek)];
    const threat = {
      made: 0,
      seemsMade: 0,
      sure: 0,
      doomed: 0,
      cover: seen.indexOf(image[0] as Lane[number]),
    };
    const read = this.readOf(bid.seat);
    read?.clear.forEach((clear, roses) => {
      const stuck = read.stuck[roses] ?? 0;
      if (roses >= needed) {
        threat.sure += clear + stuck;
      } else {
        threat.doomed += stuck;
        threat.made += clear * (reachReal[needed - roses] ?? 0);
        threat.seemsMade += clear * (reachSeen[needed - roses] ?? 0);
      }
    });
    threat.made += threat.sure;
    threat.seemsMade += threat.sure;
    return threat;
  }

  readOf(seat: Seat): Read | null {
    return this.reads[seat] ?? null;
  }
}
