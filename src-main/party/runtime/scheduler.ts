import type { Cancel, Clock } from '../ports';

/** A longer wait is counted in slices, so that a laptop's sleep does not end it. */
const SLICE_MS = 1000;

export function wait(clock: Clock, ms: number, run: () => void): Cancel {
  let cancel = clock.after(Math.min(ms, SLICE_MS), () => {
    if (ms <= SLICE_MS) run();
    else cancel = wait(clock, ms - SLICE_MS, run);
  });
  return () => cancel();
}

export interface Job {
  key: string;
  /** A job that calls `done` is started afresh if it is still wanted. */
  start(done: () => void): Cancel;
}

/** Keeps exactly the wanted jobs running. One that is wanted before and after a change is left alone. */
export class Scheduler {
  private readonly running = new Map<string, Cancel>();

  keep(jobs: readonly Job[]): void {
    for (const [key, cancel] of this.running) {
      if (jobs.some((job) => job.key === key)) continue;
      cancel();
      this.running.delete(key);
    }
    for (const { key, start } of jobs)
      if (!this.running.has(key))
        this.running.set(
          key,
          start(() => this.running.delete(key)),
        );
  }
}
