/** The dials of learning, and how they turn in the course of a training. */

export interface Pace {
  /** Adam's step. */
  rate: number;
  /** How hard the policy is pulled toward the priors, in chances of winning for each nat. */
  pull: number;
  /** A pull that stays as strong when a move grows rare, so that the answers to that move are still learnt. */
  curiosity: number;
  /** More of it for a round's first play, toward every stack alike. A stack pays only once its bids are learnt. */
  variety: number;
  /** The share of first plays that are drawn from the priors, so that every stack is tried and answered. */
  daring?: number;
  /** A pull toward the policy of a while ago. It steadies the learning, and comes to nothing as that settles. */
  tether?: number;
  /** How fast the average follows the weights, for each batch. */
  drift: number;
  /** Decisions to a step of the reader and the judge. */
  batch: number;
  /** Batches to a step of the player. They keep up with a player that moves more slowly than they do. */
  gather: number;
  /** The player learns nothing yet: a new judge would only mislead one that plays well already. */
  holdsPlayer?: boolean;
}

/** Extra games in which a player is held while its new judge learns, as a share of the rest. */
export const WARM_UP = 0.03;

export interface Schedule extends Omit<Pace, 'pull'> {
  firstPull: number;
  lastPull: number;
}

/** Steps shrink and the pulls ease as `progress` goes from 0 to 1. */
export const paceAt = (
  { rate, firstPull, lastPull, variety, ...steady }: Schedule,
  progress: number,
): Pace => ({
  ...steady,
  rate: rate * (1 - 0.85 * progress),
  pull: firstPull * (lastPull / firstPull) ** progress,
  variety: variety * 0.05 ** progress,
});
