/** What only `/poll` can get wrong. sessions.test.ts has what it shares with the socket. */
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../src-main/server/limits';
import { connectTable, doorOf } from '../support/socket-client';
import { post } from './polled-socket';
import { phoneHello } from './raw-socket';
import { hostWith, kept } from './rig';

const JOIN = { type: 'join', id: 1, name: 'Ana' };

async function openLink(host) {
  const url = `http://127.0.0.1:${host.port}/poll`;
  const { link } = await post(`${url}/open`);
  async function poll(received, from, messages = [], options = {}) {
    const texts = messages.map((message) => JSON.stringify(message));
    return (await post(url, [{ link, received, from, messages: texts }], options))[0];
  }
  return { url, link, poll };
}

/** A phone that has joined, and has had every message so far. */
async function joined(host) {
  const table = await kept(connectTable(host));
  const { poll } = await openLink(host);
  const { messages } = await poll(0, 0, [phoneHello(host, 'token'), JOIN]);
  await table.until(({ party }) => party.players[0]?.connected);
  const all = await poll(messages.length, 2, [{ type: 'ping' }]);
  const isGone = () => table.until(({ party }) => !party.players[0]?.connected);
  return { table, poll, received: all.from + all.messages.length, isGone };
}

test('a request that a browser repeats does nothing twice, and gets the lost answer again', async () => {
  const host = await hostWith();
  const table = await kept(connectTable(host));
  const { poll } = await openLink(host);
  const hello = { type: 'hello', role: 'table', key: doorOf(host).key };
  const addBot = (id) => ({ type: 'add-bot', id, level: 'easy' });
  const first = await poll(0, 0, [hello, addBot(1)]);
  const second = await poll(0, 0, [hello, addBot(1), addBot(2)]);
  expect(second.messages.slice(0, first.messages.length)).toEqual(first.messages);
  expect(second.messages.filter(({ id }) => id)).toEqual([1, 2].map((id) => ({ type: 'ack', id })));
  await table.must({ type: 'list-games' });
  expect(table.state.party.players).toHaveLength(2);
});

test('a request that skips a message closes its link, and nothing in it is obeyed', async () => {
  const { poll, received } = await joined(await hostWith());
  expect(await poll(received, 4, [{ type: 'ping' }])).toMatchObject({ closed: true, messages: [] });
});

test('an id that the host did not give gets nothing, and a bad request gets a reason', async () => {
  const { url, link } = await openLink(await hostWith());
  const entry = { link: `${link}0`, received: 0, from: 0, messages: ['{"type":"ping"}'] };
  expect(await post(url, [entry])).toMatchObject([{ closed: true, messages: [] }]);
  for (const body of [null, [], [{ link }], [{ ...entry, received: -1 }], Array(100).fill(entry)]) {
    await expect(post(url, body)).rejects.toThrow(/^400: .*not in the form/);
  }
});

test('a page that goes away is soon shown as gone', async () => {
  const { table, poll, received, isGone } = await joined(await hostWith({ limits: { pulseMs: 1e6 } }));
  const page = new AbortController();
  const older = poll(received, 3, [], page).catch(() => {});
  const newer = poll(received, 3, [], page).catch(() => {});
  // One is answered when the other arrives, which is then held.
  await Promise.race([older, newer]);
  expect(table.state.party.players[0].connected).toBe(true);
  page.abort();
  await isGone();
});

test('a page that keeps asking stays, and one that stops is dropped', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const { table, poll, received } = await joined(await hostWith());
  async function pulse() {
    vi.advanceTimersByTime(LIMITS.pulseMs);
    await table.must({ type: 'list-games' });
  }
  for (let count = 0; count < 3 * LIMITS.silentPulses; count++) {
    const polls = [poll(received, 3), poll(received, 3)];
    await Promise.race(polls);
    await pulse();
    expect(await Promise.all(polls)).toMatchObject([{ closed: false }, { closed: false }]);
  }
  for (let count = 0; count < LIMITS.silentPulses; count++) await pulse();
  expect(await poll(received, 3)).toMatchObject({ closed: true });
});

test('a page that never confirms what it was sent is dropped', async () => {
  const { poll, received, isGone } = await joined(await hostWith({ limits: { bufferedBytes: 20_000 } }));
  const answer = await poll(received, 3, Array(1500).fill({ type: 'ping' }));
  expect(answer.messages.at(-1)).toMatchObject({ type: 'bye', cause: 'too-many' });
  await isGone();
});
