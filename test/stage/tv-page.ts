/** The built TV page, fed message by message, with a clock that can be stopped in mid-animation. */

import { join } from 'node:path';
import { expect } from '@playwright/test';
import { compilerFor } from '../../scripts/words/catalogues';
import { BUILT_IN } from '../../src-main/game/deck';
import { ruleTexts } from '../../src-main/game/rule-set';
import { createSay } from '../../src-shared/language/say';
import { LAN_NAME } from '../support/browser';
import { HOUSE_RULE, reachMessage, WELCOME } from './games';

const PAGES = join(import.meta.dirname, '../../out/renderer');
const ORIGIN = `http://${LAN_NAME}`;

/** As the host would say things to this TV. */
async function sayIn(locale) {
  const compile = await compilerFor(locale);
  return createSay(locale, new Proxy({}, { get: (_, text) => compile(text) }));
}

export async function openTv(
  browser,
  { width = 1920, height = 1080, density = 1, renderer = 'canvas', locale = 'en' } = {},
) {
  const context = await browser.newContext({
    viewport: { width, height },
    deviceScaleFactor: density,
    locale,
  });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.route(`${ORIGIN}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({
      path: join(PAGES, pathname.startsWith('/assets') ? pathname : 'src-renderer/index.html'),
    });
  });
  await page.addInitScript(() => {
    const { parse } = JSON;
    JSON.parse = (text) => {
      const value = parse(text);
      window.testMark = value?.mark ?? window.testMark;
      return value;
    };
    const now = performance.now.bind(performance);
    window.testClock = { stoppedAt: null, ahead: 0 };
    performance.now = () => window.testClock.stoppedAt ?? now() + window.testClock.ahead;
  });

  const welcome = { ...WELCOME, rules: [...ruleTexts(BUILT_IN, await sayIn(locale)), HOUSE_RULE] };
  // The latest message of each kind, which is what the host sends a TV that connects.
  const latest = new Map([welcome, reachMessage()].map((message) => [message.type, message]));
  let socket = null;
  let marks = 0;
  await page.routeWebSocket(/\/ws$/, (opened) => {
    opened.onMessage((text) => {
      if (JSON.parse(text).type === 'ping') return opened.send('{"type":"pong"}');
      for (const message of latest.values()) opened.send(JSON.stringify({ ...message, ms: undefined }));
      // A page too busy to hear a pong dials again, and what was on its way is lost with the old socket.
      opened.send(JSON.stringify({ type: 'pong', mark: marks }));
      socket = opened;
    });
  });

  const status = () => page.evaluate(() => window.skrullStage.status());
  const nextFrame = async () => {
    const { frames } = await status();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await page.waitForFunction((drawn) => window.skrullStage.status().frames > drawn, frames);
  };
  const tv = {
    page,
    errors,
    status,
    displayed: () => page.evaluate(() => window.skrullStage.displayed()),
    settled: () => page.waitForFunction(() => window.skrullStage?.status().settled),
    close: () => context.close(),

    /** Resolves once the page has read the messages, and a numbered pong after them. */
    async send(...messages) {
      for (const message of messages) {
        if (!['reaction', 'shown', 'aim'].includes(message.type)) latest.set(message.type, message);
        socket.send(JSON.stringify(message));
      }
      socket.send(JSON.stringify({ type: 'pong', mark: ++marks }));
      await page.waitForFunction((mark) => window.testMark === mark, marks);
    },

    /** Runs the page's clock on, past the end of any animation. */
    async finish() {
      await page.evaluate(() => {
        const clock = window.testClock;
        clock.ahead += 10_000;
        clock.stoppedAt = null;
      });
      await nextFrame();
      await tv.settled();
    },

    /** Sends the messages, and stops the picture so many milliseconds later. */
    async freeze(ms, ...messages) {
      await page.evaluate(() => Object.assign(window.testClock, { stoppedAt: performance.now() }));
      await tv.send(...messages);
      await tv.advance(ms);
    },

    async advance(ms) {
      await page.evaluate((step) => {
        window.testClock.stoppedAt += step;
      }, ms);
      await nextFrame();
    },

    async load() {
      socket = null;
      await page.goto(`${ORIGIN}/table/ROSE?renderer=${renderer}`);
      await tv.settled();
      await expect.poll(() => socket).not.toBeNull();
      await tv.send();
    },
  };
  await tv.load();
  return tv;
}
