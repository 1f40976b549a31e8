/** A script aims faster than any finger, so most browser tests need not wait out the tap guard. */
import type { BrowserContext, Page } from '@playwright/test';
import { SETTLE_MS } from '../../src-shared/taps';

/** Call before the page loads. The guard still runs, and lets go of each control at once. */
export async function skipTapGuard(target: BrowserContext | Page) {
  await target.addInitScript((settleMs) => {
    const wait = window.setTimeout;
    window.setTimeout = (run, ms, ...rest) =>
      ms === settleMs ? queueMicrotask(run) : wait(run, ms, ...rest);
  }, SETTLE_MS);
}
