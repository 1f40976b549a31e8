/** Long work that must not hold up the game is written as a generator, which yields wherever it may pause. */
import { setImmediate as nextTurn } from 'node:timers/promises';

export type Work<Result> = Generator<void, Result, void>;

/** About what a move takes, so that one arriving meanwhile hardly waits. */
const SLICE_MS = 2;

export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (;;) {
    await nextTurn();
    const until = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
  }
}

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs tasks one after another. A task that fails does not stop the next. */
export function openQueue(): <Result>(task: () => Result | Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}
