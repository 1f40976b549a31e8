import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openLink } from '../../src-shared/client/link';
import { fakeSockets } from './fake-socket';

const hello = { type: 'hello', role: 'phone', code: 'BCDF', token: 'token' };
const move = { type: 'move', prompt: 'p1', move: { type: 'pass' } };
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function dialling() {
  const { FakeSocket, made } = fakeSockets();
  const statuses = [];
  const messages = [];
  const link = openLink({
    url: 'ws://127.0.0.1/ws',
    hello,
    WebSocket: FakeSocket,
    onMessage: (message) => messages.push(message),
    onStatus: (status) => statuses.push(status),
  });
  await pass(0);
  return { link, made, statuses, messages };
}

async function online() {
  const rig = await dialling();
  rig.made[0].welcome();
  return rig;
}

test('says hello, numbers commands, and matches each reply to its command', async () => {
  const { link, made, statuses } = await online();
  const replies = [link.send({ type: 'start' }), link.send(move)];
  expect(made[0].sent).toEqual([hello, { type: 'start', id: 1 }, { ...move, id: 2 }]);
  made[0].say({ type: 'ack', id: 2 });
  made[0].say({ type: 'refused', id: 1, code: 'forbidden', reason: 'No.' });
  expect(await Promise.all(replies)).toEqual([{ ok: false, code: 'forbidden', reason: 'No.' }, { ok: true }]);
  expect(statuses).toEqual(['online']);
});

test('after a cut it resends moves and joins, gives up on the rest, and queues nothing new', async () => {
  const { link, made, statuses } = await online();
  const [moved, , added] = [move, { type: 'join', name: 'Ana' }, { type: 'add-bot', level: 'easy' }].map(
    link.send,
  );
  made[0].drop();
  expect(await added).toMatchObject({ code: 'offline' });
  expect(await link.send(move)).toMatchObject({ code: 'offline' });
  await pass(1000);
  made[1].welcome();
  expect(made[1].sent).toEqual([hello, { ...move, id: 1 }, { type: 'join', name: 'Ana', id: 2 }]);
  made[1].say({ type: 'ack', id: 1 });
  expect(await moved).toEqual({ ok: true });
  expect(statuses).toEqual(['online', 'offline', 'online']);
});

test.each([
  ['gives up a move while the host plays unsaved', [['info', 'unsaved']], ['join']],
  ['resends a move once the host saves again', [['unsaved'], ['info']], ['move', 'join']],
])('after a cut it %s', async (_, noticeKinds, resent) => {
  const { link, made } = await online();
  for (const kinds of noticeKinds)
    made[0].say({ type: 'party', party: { notices: kinds.map((kind) => ({ kind })) } });
  link.send(move);
  link.send({ type: 'join', name: 'Ana' });
  made[0].drop();
  await pass(1000);
  made[1].welcome();
  expect(made[1].sent.map(({ type }) => type)).toEqual(['hello', ...resent]);
});

describe('the heartbeat', () => {
  test('keeps a quiet socket that answers', async () => {
    const { made, messages } = await online();
    for (let beat = 0; beat < 10; beat++) {
      await pass(2000);
      expect(made[0].sent.pop()).toEqual({ type: 'ping' });
      made[0].say({ type: 'pong' });
    }
    expect(made).toHaveLength(1);
    expect(messages.map(({ type }) => type)).toEqual(['welcome']);
  });

  test('waits for a slow answer from a host that still answers pings', async () => {
    const { link, made, statuses } = await online();
    const renamed = link.send({ type: 'rename-regular', name: 'Ana', to: 'Anna' });
    for (let tenths = 0; tenths < 100; tenths++) {
      await pass(100);
      if (made[0].sent.pop()?.type === 'ping') made[0].say({ type: 'pong' });
    }
    made[0].say({ type: 'ack', id: 1 });
    expect(await renamed).toEqual({ ok: true });
    expect(statuses).toEqual(['online']);
  });

  test('sends no ping for a command that is answered in good time', async () => {
    const { link, made } = await online();
    link.send(move);
    await pass(1000);
    made[0].say({ type: 'ack', id: 1 });
    await pass(1500);
    expect(made[0].sent.map(({ type }) => type)).toEqual(['hello', 'move']);
  });

  test('replaces a socket that looks open and is dead, and ignores its late close', async () => {
    const { made, statuses } = await online();
    await pass(5010);
    made[1].welcome();
    made[0].drop();
    expect(statuses).toEqual(['online', 'offline', 'online']);
  });

  test('asks again before it blames the host for the time that the page was frozen', async () => {
    const { made, statuses } = await online();
    await pass(2000);
    vi.setSystemTime(Date.now() + 60_000);
    await pass(3000);
    made[0].say({ type: 'pong' });
    await pass(1000);
    expect(statuses).toEqual(['online']);
  });

  test('is not put off by a guest who keeps tapping on a dead socket', async () => {
    const { link, made } = await online();
    for (let taps = 0; taps < 5; taps++) {
      link.send(move);
      await pass(500);
    }
    expect(made).toHaveLength(2);
  });

  test('finds a dead socket within a second of waking', async () => {
    const { link, made } = await online();
    link.wake();
    await pass(1000);
    expect(made).toHaveLength(2);
  });
});

test.each([
  ['an upgrade that stalls', () => {}],
  ['a hello that is never answered', (socket) => socket.open()],
])('gives up on %s', async (_name, stall) => {
  const { made, statuses } = await dialling();
  stall(made[0]);
  await pass(3500);
  made[1].welcome();
  expect(statuses).toEqual(['offline', 'online']);
});

test('tries at least once a second for as long as the host is gone', async () => {
  const { made } = await online();
  for (let attempt = 1; attempt <= 100; attempt++) {
    made.at(-1).drop();
    await pass(1000);
    expect(made).toHaveLength(attempt + 1);
  }
});

test('comes straight back after a steady spell, but eases off while each welcome is cut short', async () => {
  const { made } = await online();
  async function waitAfterDrop() {
    const [count, start] = [made.length, Date.now()];
    made.at(-1).drop();
    await vi.advanceTimersToNextTimerAsync();
    expect(made).toHaveLength(count + 1);
    made.at(-1).welcome();
    return Date.now() - start;
  }
  expect([await waitAfterDrop(), await waitAfterDrop(), await waitAfterDrop()]).toEqual([0, 200, 400]);
  await pass(1500);
  expect(await waitAfterDrop()).toBe(0);
});

test('tries at once when woken between attempts', async () => {
  const { link, made } = await dialling();
  made[0].drop();
  await pass(0);
  made[1].drop();
  link.wake();
  await pass(0);
  expect(made).toHaveLength(3);
});

test('comes back after any other goodbye', async () => {
  const { made, statuses } = await online();
  made[0].say({ type: 'bye', cause: 'too-many', reason: '' });
  made[0].drop();
  await pass(0);
  made[1].welcome();
  expect(statuses).toEqual(['online', 'offline', 'online']);
});

test.each(['replaced', 'wrong-code'])('stops retrying after %s', async (cause) => {
  const { link, made, statuses } = await online();
  const moved = link.send(move);
  made[0].say({ type: 'bye', cause, reason: '' });
  made[0].drop();
  await pass(60_000);
  expect(made).toHaveLength(1);
  expect(statuses).toEqual(['online', cause]);
  expect(await moved).toMatchObject({ code: 'offline' });
});

test('a replaced link takes the seat back when woken, and mends itself again', async () => {
  const { link, made, statuses } = await online();
  made[0].say({ type: 'bye', cause: 'replaced', reason: '' });
  link.wake();
  await pass(0);
  made[1].welcome();
  made[1].drop();
  expect(statuses).toEqual(['online', 'replaced', 'connecting', 'online', 'offline']);
});

test('a closed link stays closed and leaves no timer', async () => {
  const { link, made, statuses } = await online();
  link.close();
  link.wake();
  await pass(0);
  expect([made.length, vi.getTimerCount(), statuses]).toEqual([1, 0, ['online']]);
});

test('a later welcome on the same socket sends nothing twice', async () => {
  const { link, made } = await online();
  link.send(move);
  made[0].say({ type: 'welcome', release: 'one', rules: [], presets: [] });
  expect(made[0].sent).toEqual([hello, { ...move, id: 1 }]);
});

test('a change of language outlives its socket, and is not lost while there is none', async () => {
  const { link, made } = await online();
  link.send({ type: 'set-locale', locale: 'es' });
  made[0].drop();
  await pass(1000);
  made[1].open();
  link.send({ type: 'set-locale', locale: 'ar' });
  made[1].say({ type: 'welcome', release: 'one', rules: [], presets: [] });
  expect(made[1].sent).toMatchObject([
    { ...hello, locale: 'es' },
    { type: 'set-locale', locale: 'ar' },
  ]);
});
