/** The chance of finding a number of Roses, worked out from piles. Nothing is sampled. */
import type { BidRange } from '../../src-shared/decision';
import type { Counts, Meaning, Seat, SeatView, Table } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import { clamp, rosesNeeded } from '../game/ranges';
import { outbidBy } from '../game/stack-order';
import { Peeling } from './peeling';
import { merged, type Pile, shuffled, skullsElsewhere } from './piles';
import { bestOf, sumOf } from './policy';
import { type Run, runOf, type Terms, type Way } from './terms';

/** What one flip may mean, given that no earlier flip of its stack lost. */
export type Step = Record<Meaning, number>;
/** A stack's flips in their best order. */
export type Lane = readonly Step[];
/** By number of Roses: the chance of finding that many before a Skull. */
export type Reach = readonly number[];

/** A flip that cannot lose is worth spending on a card that is this likely to be a Skull. */
const WORTH_DEFUSING = 0.35;
/** The share of one flip's risk that a peek takes away. */
const PEEK_RELIEF = 0.75;

function addTo(step: Step, meaning: Meaning, chance: number): void {
  if (meaning === 'rose') step.rose += chance;
  else if (meaning === 'skull') step.skull += chance;
  else step.nothing += chance;
}

export function stepOf(chances: Counts, means: Way['means']): Step {
  const step = { rose: 0, skull: 0, nothing: 0 };
  addTo(step, means.rose, chances.rose);
  addTo(step, means.skull, chances.skull);
  addTo(step, means.dud, chances.dud);
  return step;
}

/** The share of decisive outcomes that lose. */
export const riskOf = ({ rose, skull }: Step): number => (skull > 0 ? skull / (rose + skull) : 0);

function appeal(pile: Peeling, way: Way, plain: Way): number {
  if (pile.height < way.fewestFaceDown) return Number.NEGATIVE_INFINITY;
  const { means } = way;
  const chances = pile.chancesAt(way.from);
  const onlyRemoves = means.rose === 'nothing' && means.skull === 'nothing' && means.dud === 'nothing';
  if (onlyRemoves) return stepOf(chances, plain.means).skull > WORTH_DEFUSING ? 1 : -2;
  return -riskOf(stepOf(chances, means));
}

function laneOf(whole: Pile, allWays: readonly Way[]): Lane {
  const lane: Step[] = [];
  const plain = itemAt(allWays, 0);
  const pile = new Peeling(whole);
  let ways = allWays;
  while (pile.height > 0) {
    const way = ways.length === 1 ? plain : bestOf(ways, (each) => appeal(pile, each, plain));
    lane.push(stepOf(pile.chancesAt(way.from), way.means));
    pile.survive(way);
    if (way.once) ways = ways.filter(({ once }) => !once);
  }
  return lane;
}

/** An opponent's way through a pile, without the offers that a challenge allows only once. */
export const plainLane = (pile: Pile, { others }: Terms): Lane =>
  laneOf(
    pile,
    others.filter(({ once }) => !once),
  );

const expectedRoses = (lane: Lane): number =>
  lane.reduceRight((later, { rose, skull }) => rose + (1 - skull) * later, 0);

/** A once-only offer goes to the pile where it gains most. */
export function lanesOf(
  piles: readonly Pile[],
  terms: Terms,
  lanes = piles.map((pile) => plainLane(pile, terms)),
): Lane[] {
  if (piles.length === 0 || !terms.others.some(({ once }) => once)) return lanes;
  const helped = piles.map((pile, index) => ({ index, lane: laneOf(pile, terms.others) }));
  const best = bestOf(helped, ({ index, lane }) => expectedRoses(lane) - expectedRoses(itemAt(lanes, index)));
  return lanes.with(best.index, best.lane);
}

/** All the lanes as one, always taking the least risky flip next. */
export function safestFirst(lanes: readonly Lane[]): Lane {
  const cursors = lanes.map((lane) => ({ lane, depth: 0 }));
  const steps: Step[] = [];
  for (let left = sumOf(lanes, ({ length }) => length); left > 0; left--) {
    const next = bestOf(cursors, ({ lane, depth }) =>
      depth < lane.length ? -riskOf(itemAt(lane, depth)) : -2,
    );
    steps.push(itemAt(next.lane, next.depth++));
  }
  return steps;
}

/** All the lanes as one, in the best order that the rules allow. The first flip may have to come from `first`. */
export function inFlipOrder(lanes: readonly Lane[], { dials }: Terms, first?: Lane): Lane {
  const rest = first ? lanes.filter((lane) => lane !== first) : lanes;
  if (dials.finishStacks) {
    const risk = (lane: Lane): number => sumOf(lane, riskOf) / (lane.length || 1);
    return (first ?? []).concat(...rest.toSorted((a, b) => risk(a) - risk(b)));
  }
  return first ? first.slice(0, 1).concat(safestFirst([first.slice(1), ...rest])) : safestFirst(lanes);
}

/** The seat whose stack must be flipped first among the rivals', if `seat` ends up with the highest bid. */
export function firstRival(table: Table, seat: Seat, { dials }: Terms): Seat | undefined {
  return dials.outbidFirst ? outbidBy(table, seat)[0] : undefined;
}

/** With `skulls` known to be down, each flip survived makes the later ones more dangerous. */
export function reachOf(steps: Lane, mayPeek: boolean, skulls: number | null = null): Reach {
  const reach = [1];
  const alive = [1];
  let peekIsLeft = mayPeek;
  let unmet = skulls ?? 0;
  for (const step of steps) {
    let { rose, skull } = step;
    if (skulls && skull < 1) {
      skull = Math.min(1, (skull * skulls) / Math.max(unmet, 1e-6));
      rose *= (1 - skull) / (1 - step.skull);
      unmet -= step.skull;
    }
    if (peekIsLeft && skull > 0.1) [skull, peekIsLeft] = [skull * (1 - PEEK_RELIEF), false];
    for (let found = alive.length; found >= 0; found--) {
      const arriving = found > 0 ? (alive[found - 1] ?? 0) * rose : 0;
      alive[found] = (alive[found] ?? 0) * Math.max(0, 1 - rose - skull) + arriving;
      reach[found] = (reach[found] ?? 0) + arriving;
    }
  }
  return reach;
}

export function chanceOf(needed: number, { roses, clear }: Run, reach: Reach): number {
  if (needed <= roses) return 1;
  return clear ? (reach[needed - roses] ?? 0) : 0;
}

/** A pile as it will lie when the flipping begins. */
export const asFlipped = (pile: Pile, { shuffles }: Terms): Pile =>
  shuffles ? merged(shuffled(merged(pile))) : merged(pile);

/** This seat's reach into the other seats' stacks, given a lane for each of them. */
export function ownReach(view: SeatView, lanes: readonly Lane[], terms: Terms): Reach {
  const rival = firstRival(view.table, view.seat, terms);
  const first = rival === undefined ? undefined : lanes[rival - Number(rival > view.seat)];
  return reachOf(inFlipOrder(lanes, terms, first), terms.mayPeek, skullsElsewhere(view));
}

/** This seat's chance of making a bid of any amount, were the bidding to end now. */
export function ownOdds(view: SeatView, piles: readonly Pile[], terms: Terms): (amount: number) => number {
  const others = piles.filter((_, seat) => seat !== view.seat).map((pile) => asFlipped(pile, terms));
  const reach = ownReach(view, lanesOf(others, terms), terms);
  const run = runOf(view.secrets.stack, terms);
  return (amount) =>
    chanceOf(rosesNeeded(view.table, { seat: view.seat, amount }, terms.ruleSet), run, reach);
}

/** The mean of `value` over what the lowest bid of a range can turn out to be, which a die may decide. */
export function atLowestBid(
  { lowest, highest, die }: BidRange<unknown>,
  value: (amount: number) => number,
): number {
  if (!die) return value(lowest);
  let sum = 0;
  for (let roll = 1; roll <= die; roll++) sum += value(clamp(roll, lowest, highest));
  return sum / die;
}
