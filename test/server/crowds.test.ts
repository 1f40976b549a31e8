/** A crowd that comes or goes in one turn of the event loop. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import fastify from 'fastify';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../src-main/server/limits';
import { openSessions } from '../../src-main/server/sessions';
import { serveWebSockets } from '../../src-main/server/websocket';
import { english } from '../../src-shared/language/english';

/** `heard` has what the party heard of each phone. */
function crowdOf(size) {
  const heard = Array.from({ length: size }, () => []);
  const sessions = openSessions({
    limits: LIMITS,
    sayIn: () => english,
    onPhone() {},
    onTvLocale() {},
    admit({ token }) {
      const own = heard[Number(token)];
      own.push('hello');
      return { say: english, receive: ({ id }) => own.push(id), end: () => own.push('end') };
    },
  });
  const phones = heard.map((_, number) => {
    let isOpen = true;
    const channel = {
      isOpen: () => isOpen,
      send() {},
      unreadBytes: () => 0,
      probe() {},
      close: drop,
      cut: drop,
    };
    const session = sessions.open(channel, '127.0.0.1');
    const send = (message) => session.receive(Buffer.from(JSON.stringify(message)), false);
    function drop() {
      isOpen = false;
      session.end();
    }
    return {
      drop,
      hello: () => send({ type: 'hello', role: 'phone', code: 'ABCD', token: String(number) }),
      ask: (id) => send({ type: 'list-rules', id }),
    };
  });
  onTestFinished(sessions.close);
  const count = (what) => heard.filter((own) => own.includes(what)).length;
  return { heard, phones, count };
}

async function byTurn(count) {
  const counts = [count()];
  for (let turn = 0; turn < 2; turn++) {
    await nextTurn();
    counts.push(count());
  }
  return counts;
}

test('it arrives four to a turn, and leaves four to a turn', async () => {
  const { phones, count } = crowdOf(10);
  for (const phone of phones) phone.hello();
  expect(await byTurn(() => count('hello'))).toEqual([4, 8, 10]);
  await nextTurn();
  for (const phone of phones) phone.drop();
  expect(await byTurn(() => count('end'))).toEqual([4, 8, 10]);
});

test('someone who is in does not wait for it, and someone who waits loses no command', async () => {
  const { heard, phones } = crowdOf(30);
  for (const phone of phones) phone.hello();
  for (const id of [1, 2]) for (const number of [0, 29]) phones[number].ask(id);
  expect([heard[0], heard[29]]).toEqual([['hello', 1, 2], []]);
  await vi.waitFor(() => expect(heard[29]).toEqual(['hello', 1, 2]));
});

test('few messages are held for someone who waits, and none is heard twice', async () => {
  const { heard, phones, count } = crowdOf(30);
  for (const phone of phones) phone.hello();
  for (const id of [1, 2, 3, 4]) phones[20].ask(id);
  expect(heard[20]).toEqual(['hello', 1, 2, 3, 4]);
  await vi.waitFor(() => expect(count('hello')).toBe(30));
  expect(heard[20]).toEqual(['hello', 1, 2, 3, 4]);
});

test('someone who drops off while waiting never reaches the party', async () => {
  const { heard, phones, count } = crowdOf(30);
  for (const phone of phones) phone.hello();
  phones[20].drop();
  await vi.waitFor(() => expect(count('hello')).toBe(29));
  expect(heard[20]).toEqual([]);
});

test('its sockets are opened four to a turn', async () => {
  const app = fastify();
  const open = vi.fn(() => ({ receive() {}, heard() {}, end() {} }));
  await serveWebSockets(app, { open, close: async () => {} }, LIMITS);
  await app.ready();
  const opening = Array.from({ length: 10 }, () => app.injectWS('/ws', { socket: {} }));
  await new Promise(process.nextTick);
  expect(await byTurn(() => open.mock.calls.length)).toEqual([4, 8, 10]);
  for (const socket of await Promise.all(opening)) socket.terminate();
  await app.close();
});
