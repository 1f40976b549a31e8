/** A learner's play or bid: how it is drawn, and what its outcome teaches. */
import { drawIndex, type Weighing } from '../../src-main/bots/hard/brain';
import { sumOf } from '../../src-main/bots/policy';
import type { Chance } from '../../src-main/game/chance';
import type { Seat, SeatView } from '../../src-shared/game';
import { itemAt } from '../../src-shared/table';
import type { Pace } from './pace';

export interface Choice extends Weighing {
  seat: Seat;
  taken: number;
  isFirstPlay: boolean;
  /** If it was drawn with daring: its chance by the policy, over the chance that it really had. */
  likeness?: number;
}

function priorsOf({ options }: Weighing): number[] {
  const total = sumOf(options, ({ prior }) => prior);
  return options.map(({ prior }) => prior / total);
}

export function drawChoice(
  weighing: Weighing,
  { seat, secrets }: SeatView,
  { daring }: Pace,
  chance: Chance,
): Choice {
  const { pass, options, chances } = weighing;
  const isFirstPlay = secrets.stack.length === 0;
  const tried =
    daring && isFirstPlay
      ? priorsOf(weighing).map((prior, at) => daring * prior + (1 - daring) * itemAt(chances, at))
      : undefined;
  const taken = drawIndex(tried ?? chances, chance);
  const likeness = tried && itemAt(chances, taken) / itemAt(tried, taken);
  return { pass, options, chances, seat, taken, isFirstPlay, likeness };
}

/** How much each option's score should go up. `anchored` are the options' chances of a while ago. */
export function pullsOf(
  choice: Choice,
  surprise: number,
  { pull, curiosity, variety, tether = 0 }: Pace,
  anchored?: readonly number[],
): number[] {
  const { options, chances, taken, isFirstPlay, likeness } = choice;
  const leanings = options.map(({ prior }, at) => {
    const now = itemAt(chances, at);
    const strayed = anchored ? Math.log((now + 1e-12) / (itemAt(anchored, at) + 1e-12)) : 0;
    return Math.log(now / prior + 1e-12) + (tether / pull) * strayed;
  });
  const usual = leanings.reduce((sum, leaning, at) => sum + leaning * itemAt(chances, at), 0);
  const priors = priorsOf(choice);
  return chances.map((each, at) => {
    const toTaken = Number(at === taken) - each;
    // The root lets a rare stack that pays grow faster than the plain gradient would, toward the same end.
    const earned =
      likeness === undefined
        ? surprise * toTaken - pull * each * (itemAt(leanings, at) - usual)
        : Math.sqrt(likeness) * (surprise - pull * (itemAt(leanings, taken) - usual)) * toTaken;
    return (
      earned +
      curiosity * (itemAt(priors, at) - each) +
      (isFirstPlay ? variety * (1 / options.length - each) : 0)
    );
  });
}
