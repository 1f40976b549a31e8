/** The script for plain http is fetched only once a socket has failed, and that fetch can fail too. */
import { expect } from '@playwright/test';
import { onLan } from '../support/phone-page';
import { test } from '../support/phone-party';

function countRequests(page, isCounted) {
  let count = 0;
  page.on('request', (request) => isCounted(request) && count++);
  return () => count;
}

test('a page that loses the host while fetching it stays open, and comes back by itself', async ({
  party,
}) => {
  const phone = await party.phone();
  const { page } = phone;
  let line: 'whole' | 'http only' | 'lost' = 'whole';
  const sockets = [];
  await page.routeWebSocket('**/ws', (socket) =>
    line === 'whole' ? void sockets.push(socket, socket.connectToServer()) : socket.close(),
  );
  await page.route('**/*', (route) => {
    if (line === 'http only' && route.request().url().includes('/long-poll-')) line = 'lost';
    return line === 'lost' ? route.abort() : route.continue();
  });
  await party.join('Ana', phone);
  const loads = countRequests(page, (request) => request.isNavigationRequest());
  const triesWhileLost = countRequests(
    page,
    (request) => line === 'lost' && request.url().endsWith('/poll/open'),
  );

  line = 'http only';
  for (const socket of sockets) await socket.close();
  await expect.poll(triesWhileLost).toBeGreaterThan(1);
  expect(loads()).toBe(0);
  const offline = page.getByText('Offline. Reconnecting');
  await expect(offline).toBeVisible();

  line = 'whole';
  await expect(offline).toBeHidden();
  await expect(page.getByRole('banner')).toContainText('Ana');
  expect([...new Set(phone.faults.splice(0))]).toEqual([expect.stringContaining('ERR_FAILED')]);
});

test('a page whose host no longer has it reloads once, and joins over plain http', async ({ party }) => {
  const phone = await party.phone();
  const { page } = phone;
  const loads = countRequests(page, (request) => request.isNavigationRequest());
  await page.routeWebSocket('**/ws', (socket) => socket.close());
  await page.route('**/long-poll-*.js', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto(onLan(party.program.joinUrl), { waitUntil: 'commit' });
  await expect.poll(loads).toBe(2);
  await phone.join('Ana');
  expect(loads()).toBe(2);
  expect(phone.faults.splice(0)).toEqual([expect.stringContaining('404')]);
});
