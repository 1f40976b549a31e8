import type { Decision } from '../../src-shared/decision';
import type { Move, Seat } from '../../src-shared/game';

/** The flip of one's own card that is the only flip allowed. A peek does not count: it can always wait. */
export function forcedOwnFlip(decision: Decision, seat: Seat | null): Move | undefined {
  if (decision.kind !== 'flip') return undefined;
  const moves = decision.stacks.flatMap(({ options }) => options.map(({ move }) => move));
  const [only, another] = moves.filter(({ type }) => type === 'flip');
  return !another && only?.stack === seat ? only : undefined;
}
