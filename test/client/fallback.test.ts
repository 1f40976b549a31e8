/** The link's way round a socket that fails, with a made-up socket and a made-up `fetch`. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openLink } from '../../src-shared/client/link';
import { fakeSockets } from './fake-socket';

const hello = { type: 'hello', role: 'phone', code: 'BCDF', token: 'token' };
const move = { type: 'move', prompt: 'p1', move: { type: 'pass' } };
const WELCOME = { type: 'welcome', release: 'one', rules: [], presets: [] };

async function pass(ms) {
  for (let left = ms; left >= 0; left -= 100) {
    await vi.advanceTimersByTimeAsync(Math.min(left, 100));
    await vi.dynamicImportSettled();
  }
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Welcomes each hello, and acknowledges each command. */
function fakeHost() {
  const host = { opened: 0, heard: [], waiting: 0, refusal: null, fetch };
  const respond = (body, status = 200) => ({ status, text: async () => body });
  const answerTo = ({ type, id }) =>
    ({ hello: WELCOME, ping: { type: 'pong' } })[type] ?? { type: 'ack', id };
  let release = () => {};
  async function fetch(url, { body }) {
    if (host.refusal) return respond(host.refusal, 403);
    if (url === 'http://127.0.0.1/poll/open') return respond(JSON.stringify({ link: `${++host.opened}` }));
    const entries = JSON.parse(body);
    release();
    if (entries.every(({ messages }) => messages.length === 0)) {
      host.waiting++;
      await new Promise((resolve) => (release = resolve));
      host.waiting--;
    }
    const answers = entries.map(({ received, from, messages }) => {
      const heard = messages.map((text) => JSON.parse(text));
      host.heard.push(...heard.filter(({ type }) => type !== 'ping'));
      return { received: from + heard.length, from: received, messages: heard.map(answerTo) };
    });
    return respond(JSON.stringify(answers));
  }
  return host;
}

function dialling(host = fakeHost()) {
  const { FakeSocket, made } = fakeSockets();
  const statuses = [];
  const link = openLink({
    url: 'ws://127.0.0.1/ws',
    hello,
    WebSocket: FakeSocket,
    fetch: host.fetch,
    onMessage() {},
    onStatus: (...status) => statuses.push(status.filter(Boolean).join(': ')),
  });
  return { link, made, statuses, host };
}

test('a socket that works is all that is used', async () => {
  const { made, host } = dialling();
  await pass(1000);
  made[0].welcome();
  await pass(3000);
  expect(host.opened).toBe(0);
});

test('sockets are still tried after many have been refused, or have worked and ended', async () => {
  const { made, host, statuses } = dialling();
  for (let round = 0; round < 5; round++) {
    host.refusal = 'No.';
    made.at(-1).drop();
    await pass(0);
    await vi.waitUntil(() => made.at(-1).readyState === 0, { interval: 10 });
    made.at(-1).welcome();
    await pass(1500);
    made.at(-1).drop();
    await pass(0);
  }
  expect(made).toHaveLength(11);
  expect(statuses.filter((status) => status === 'online')).toHaveLength(5);
});

test.each([
  ['is refused', (socket) => socket.drop()],
  ['never opens', () => {}],
  ['opens and carries nothing', (socket) => socket.open()],
])('when the socket %s, the link is online over http within 5 s, and stays so', async (_name, fail) => {
  const { link, made, statuses, host } = dialling();
  fail(made[0]);
  await pass(4000);
  expect(statuses.at(-1)).toBe('online');
  await pass(20_000);
  expect(await link.send(move)).toEqual({ ok: true });
  expect(host.heard).toEqual([hello, { ...move, id: 1 }]);
  expect(made).toHaveLength(1);
});

test('a socket that hangs in mid-game is replaced within 5 s, and its moves are sent again in order', async () => {
  const { link, made, statuses, host } = dialling();
  made[0].welcome();
  await pass(1900);
  const replies = [link.send(move), link.send({ ...move, prompt: 'p2' })];
  await pass(3000);
  expect(statuses).toEqual(['online', 'offline', 'online']);
  expect(await Promise.all(replies)).toEqual([{ ok: true }, { ok: true }]);
  expect(host.heard).toEqual([hello, { ...move, id: 1 }, { ...move, prompt: 'p2', id: 2 }]);
  made[0].say({ type: 'bye', cause: 'replaced', reason: '' });
  expect(statuses.at(-1)).toBe('online');
});

test('a socket that is still connecting is never closed, until it opens unwanted', async () => {
  const { link, made, host } = dialling();
  host.refusal = 'No.';
  await pass(20_000);
  link.wake();
  await pass(0);
  link.close();
  expect(made.map(({ readyState }) => readyState)).toEqual([0, 0, 0]);
  made[0].open();
  expect(made[0]).toMatchObject({ readyState: 2, sent: [] });
});

test("a page that the host keeps out is given the host's reason", async () => {
  const { made, statuses, host } = dialling();
  host.refusal = 'Not through a proxy.';
  made[0].drop();
  await pass(0);
  expect(statuses).toEqual(['offline: Not through a proxy.']);
});

test("ten links on one page hold one of the browser's six connections", async () => {
  const host = fakeHost();
  const [first, ...others] = Array.from({ length: 10 }, () => dialling(host));
  await pass(2000);
  expect([host.opened, host.waiting]).toEqual([10, 1]);
  first.link.close();
  for (const { link, statuses } of others) {
    expect(await link.send(move)).toEqual({ ok: true });
    expect(statuses).toEqual(['online']);
  }
});
