import { expect } from '@playwright/test';
import { catalogueLocales } from '../../scripts/words/catalogues';
import { REACTIONS } from '../../src-shared/party';
import { onLan } from '../support/phone-page';
import { test } from '../support/phone-party';
import { playCards } from '../support/scripted-seats';

/** Counts response bytes as sent, headers included, and the text of every socket message either way. */
async function meter({ page }) {
  const bytes = { script: 0, all: 0 };
  const scripts = new Set();
  const network = await page.context().newCDPSession(page);
  const fetched = new Set();
  network.on('Network.responseReceived', ({ requestId, type, response }) => {
    if (type === 'Script') scripts.add(requestId);
    if (response.url.startsWith('http')) fetched.add(requestId);
  });
  network.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    if (scripts.has(requestId)) bytes.script += encodedDataLength;
    if (fetched.has(requestId)) bytes.all += encodedDataLength;
  });
  for (const event of ['Network.webSocketFrameReceived', 'Network.webSocketFrameSent']) {
    network.on(event, ({ response }) => {
      bytes.all += Buffer.byteLength(response.payloadData);
    });
  }
  await network.send('Network.enable');
  return bytes;
}

for (const [who, earlier, locale] of [
  ['the host', 0],
  // A guest has the more to fetch.
  ...catalogueLocales().map((locale) => [`a guest, in ${locale},`, 1, locale]),
]) {
  test(`${who} of a party of six reaches a first decision within 100 kB, 35 of it script`, async ({
    party,
  }) => {
    const names = ['Bo', 'Chidi', 'Dee', 'Eli', 'Femi'];
    const phone = await party.phone({ locale });
    const bytes = await meter(phone);
    const before = await party.scripted(...names.slice(0, earlier));
    await party.join('Ana', phone);
    await phone.page.waitForLoadState('networkidle');
    await party.scripted(...names.slice(earlier));
    await party.tv.must({ type: 'configure', settings: { deck: [], pinned: ['body-count'] } });
    await party.tv.must({ type: 'start' });
    if (earlier) await before.move([0], playCards('rose'));
    await expect(phone.move).toBeVisible();
    await phone.page.evaluate(() =>
      Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]),
    );

    console.log(`${who} ${bytes.all} bytes, ${bytes.script} of script`);
    expect(bytes.script).toBeGreaterThan(10_000);
    expect(bytes.script).toBeLessThanOrEqual(35_000);
    expect(bytes.all).toBeLessThanOrEqual(100_000);
  });
}

test('the name field waits for neither the fonts nor the socket', async ({ party }) => {
  const phone = await party.phone();
  await phone.page.route('**/*.woff2', () => {});
  await phone.page.routeWebSocket('**/ws', () => {});
  await phone.page.goto(onLan(party.program.joinUrl), { waitUntil: 'commit' });
  await expect(phone.page.getByRole('textbox', { name: 'Name' })).toBeEditable();
});

test('every reaction has a picture of its own, which came with the style sheet', async ({ party }) => {
  await party.scripted('Bo');
  const ana = await party.join('Ana');
  const pictures = new Set();
  for (const reaction of REACTIONS) {
    const picture = await ana.page.getByRole('img', { name: reaction }).evaluate(async (element) => {
      const image = new Image();
      image.src = JSON.parse(getComputedStyle(element).backgroundImage.slice('url('.length, -1));
      await image.decode();
      return image.src;
    });
    expect(picture).toMatch(/^data:/);
    pictures.add(picture);
  }
  expect(pictures.size).toBe(REACTIONS.length);
});
