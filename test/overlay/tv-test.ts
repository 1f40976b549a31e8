/** Playwright's `test`, with a host in this process and its TV in a browser. */
import { test as base, expect } from '@playwright/test';
import { TvPage } from '../support/tv-page';
import { openLivingRoom } from './living-room';

export const SMALL = { viewport: { width: 960, height: 540 }, reducedMotion: 'reduce' } as const;

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async room({}, use) {
    const room = await openLivingRoom();
    await use(room);
    await room.close();
  },
  async tv({ browser, room }, use) {
    const tv = await TvPage.open(browser, room.host.tableUrl, SMALL);
    await use(tv);
    expect(tv.faults).toEqual([]);
    await tv.close();
  },
});

export const held = (room, read) => expect.poll(() => read(room.remote.state), { intervals: [20] });
