import { expect } from '@playwright/test';
import { seededChance } from '../../src-main/game/chance';
import { playByTapping } from '../support/phone-page';
import { test } from '../support/phone-party';
import { TvPage } from '../support/tv-page';

/** Sockets that stay connecting for ever, as Safari's do at times. */
const hangSockets = () => {
  window.WebSocket = class extends EventTarget {
    close() {
      throw new Error('A connecting socket was closed.');
    }
  };
};

test('a phone and a TV whose sockets hang play a whole game over plain http', async ({ party, browser }) => {
  const ana = await party.phone();
  await ana.page.addInitScript(hangSockets);
  await party.join('Ana', ana);
  const tv = await TvPage.open(browser, party.program.tableUrl, { viewport: { width: 960, height: 540 } });
  await tv.page.addInitScript(hangSockets);
  await tv.page.reload();
  await expect(tv.page.locator('#stage')).toContainText('Ana');

  for (const level of ['easy', 'easy']) await party.tv.must({ type: 'add-bot', level });
  await party.tv.must({ type: 'configure', settings: { suddenDeath: 1 } });
  await ana.startGame();
  await playByTapping([ana], seededChance(1), async () => party.tv.state.party.stage === 'over');
  await expect(ana.page.getByRole('heading', { level: 1 })).toContainText(/wins?!/);
  await expect(tv.page.locator('#stage')).toContainText('wins!');
  await tv.close();
});

test('a phone in a game plays its blank video until the menu turns that off', async ({ party }) => {
  const { ana } = await party.game();
  const isPlaying = () => ana.page.evaluate(() => document.querySelector('video')?.paused === false);
  await ana.choose('Rose');
  await ana.tap('Menu');
  await expect.poll(isPlaying).toBe(true);
  await ana.page.getByText('Keep the screen on').click();
  await expect.poll(isPlaying).toBe(false);
});

test('the table holds a wake lock', async ({ party, browser }) => {
  const tv = await TvPage.open(browser, party.program.tableUrl, { viewport: { width: 960, height: 540 } });
  await tv.page.addInitScript(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = async (type) => {
      window.lock = await request(type);
      return window.lock;
    };
  });
  await tv.page.reload();
  await expect.poll(() => tv.page.evaluate(() => window.lock?.released)).toBe(false);
  await tv.close();
});

test('a video that is turned off while it is starting stops once it has started', async ({ party }) => {
  const { ana } = await party.game();
  // The video has nothing to play, so it stays starting, until it is given its sources back.
  const giveSources = await ana.page.evaluateHandle(() => {
    const { play } = HTMLMediaElement.prototype;
    let restore = null;
    HTMLMediaElement.prototype.play = function () {
      const sources = [...this.children];
      this.replaceChildren();
      this.load();
      restore = () => this.append(...sources);
      return play.call(this);
    };
    return () => restore();
  });
  const isPaused = () => ana.page.evaluate(() => document.querySelector('video')?.paused);
  await ana.tap('Menu');
  await expect.poll(isPaused).toBe(false);

  await ana.tap(/^Keep the screen on/, 'Close');
  await giveSources.evaluate((give) => give());
  await expect.poll(isPaused).toBe(true);
  expect(ana.faults).toEqual([]);
});
