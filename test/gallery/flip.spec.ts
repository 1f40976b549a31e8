/** Films the README's animation: a hand that hovers, changes its mind, and turns the card that decides a game. */
import { expect, test } from '@playwright/test';
import webp from 'node-webpmux';
import { animated, frameOf, partyMessage, SHORT_NAMES } from '../stage/games';
import { decidingFlip } from '../stage/scenes';
import { openTv } from '../stage/tv-page';

const SIZE = { width: 896, height: 504 };
const FRAME_MS = 100;

test('the README’s flip', async ({ browser }) => {
  test.skip(Boolean(process.env.SKRULL_LOCALE), 'The README is in English.');
  const tv = await openTv(browser, SIZE);
  const devTools = await tv.page.context().newCDPSession(tv.page);
  const frames = [];

  /** The last frame stays up for `holdMs`, which costs no bytes. */
  async function film(message, ms, holdMs) {
    await tv.freeze(0, message);
    for (let left = Math.ceil(ms / FRAME_MS); left > 0; left--) {
      await tv.advance(FRAME_MS);
      const { data } = await devTools.send('Page.captureScreenshot', { format: 'webp', quality: 60 });
      const delay = left > 1 ? FRAME_MS : FRAME_MS + holdMs;
      frames.push(await webp.Image.generateFrame({ buffer: Buffer.from(data, 'base64'), delay }));
    }
  }

  const flip = decidingFlip('skull');
  const { seat, stack } = flip.beat.event;
  const { seats } = flip.before.after.table;
  const other = seats.findIndex(({ down }, at) => down > 0 && at !== seat && at !== stack);
  await tv.send(partyMessage(SHORT_NAMES.slice(0, seats.length)), frameOf(flip.before));
  await tv.finish();
  await film({ type: 'aim', seat, stack: other }, 500, 600);
  await film({ type: 'aim', seat, stack }, 500, 600);
  await film(animated(flip), animated(flip).ms * 0.85, 1200);

  await webp.Image.save('docs/images/flip.webp', { ...SIZE, frames });
  expect(tv.errors).toEqual([]);
  await tv.close();
});
