/** Both ends of `/poll`, with a network that delivers in any order, and loses some of what is overtaken. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import Fastify from 'fastify';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededChance } from '../../src-main/game/chance';
import { LIMITS } from '../../src-main/server/limits';
import { serveLongPolls } from '../../src-main/server/long-poll';
import { openPolledChannel } from '../../src-shared/client/long-poll';

function shuffledNetwork(seed) {
  const chance = seededChance(seed);
  const app = Fastify();
  const hostEnds = [];
  function open(channel) {
    const end = { channel, heard: [] };
    hostEnds.push(end);
    return { heard() {}, end() {}, receive: (data) => end.heard.push(Number(data)) };
  }
  serveLongPolls(app, { open, isClosing: () => false }, LIMITS);

  const inFlight = [];
  let newest = 0;
  let isDown = false;
  async function travel(number) {
    await new Promise((arrive) => inFlight.push(arrive));
    if (isDown || (number < newest && chance(2, 'bot') === 0)) throw new Error('Lost');
  }
  async function fetch(url, { body, headers, signal }) {
    const number = ++newest;
    await travel(number);
    const response = await app.inject({ method: 'POST', url, headers, body });
    await travel(number);
    signal.throwIfAborted();
    return { status: 200, text: async () => response.body };
  }
  async function deliverOne() {
    if (inFlight.length > 0) inFlight.splice(chance(inFlight.length, 'bot'), 1)[0]();
    await nextTurn();
  }

  return {
    chance,
    deliverOne,
    goDown() {
      isDown = true;
    },
    async deliverUntil(isDone) {
      for (let turn = 0; turn < 5000 && !isDone(); turn++) await deliverOne();
    },
    async link() {
      const { link } = (await app.inject({ method: 'POST', url: '/poll/open' })).json();
      const page = { heard: [], onClose: vi.fn(), onMessage: (message) => page.heard.push(message) };
      page.channel = openPolledChannel('/poll', fetch, link, page);
      const host = hostEnds.at(-1);
      onTestFinished(host.channel.cut);
      return { page, host };
    },
  };
}

test.each([1, 2, 3, 4, 5])('each message arrives once and in order, both ways (seed %i)', async (seed) => {
  const network = shuffledNetwork(seed);
  const links = [await network.link(), await network.link()];
  const routes = links.flatMap(({ page, host }) => [
    { from: page, to: host, sent: [] },
    { from: host, to: page, sent: [] },
  ]);
  for (let message = 0; message < 200; message++) {
    const { from, sent } = routes[network.chance(routes.length, 'bot')];
    from.channel.send(`${message}`);
    sent.push(message);
    for (let turns = network.chance(6, 'bot'); turns > 0; turns--) await network.deliverOne();
  }
  await network.deliverUntil(() => routes.every(({ to, sent }) => to.heard.length >= sent.length));
  for (const { to, sent } of routes) expect(to.heard).toEqual(sent);
  for (const { page } of links) expect(page.onClose).not.toHaveBeenCalled();
});

test('a link that the host closes gets its last words first, and the page’s other link goes on', async () => {
  const network = shuffledNetwork(1);
  const [closed, other] = [await network.link(), await network.link()];
  closed.host.channel.send('1');
  closed.host.channel.close();
  other.host.channel.send('2');
  await network.deliverUntil(() => other.page.heard.length > 0);
  expect(closed.page.heard).toEqual([1]);
  expect(closed.page.onClose).toHaveBeenCalledOnce();

  other.page.channel.send('3');
  await network.deliverUntil(() => other.host.heard.length > 0);
  expect(other.host.heard).toEqual([3]);
});

test('a link that the page closes hears no more, and takes no other with it', async () => {
  const network = shuffledNetwork(1);
  const [closed, other] = [await network.link(), await network.link()];
  closed.page.onMessage = vi.fn(closed.page.channel.close);
  for (const text of ['1', '2']) closed.host.channel.send(text);
  await network.deliverUntil(() => closed.page.onMessage.mock.calls.length > 0);
  other.host.channel.send('3');
  await network.deliverUntil(() => other.page.heard.length > 0);
  expect([closed.page.onMessage.mock.calls, other.page.heard]).toEqual([[[1]], [3]]);
  for (const { page } of [closed, other]) expect(page.onClose).not.toHaveBeenCalled();
});

test('when the newest request fails, the link ends at once', async () => {
  const network = shuffledNetwork(1);
  const { page } = await network.link();
  network.goDown();
  await network.deliverUntil(() => page.onClose.mock.calls.length > 0);
  expect(page.onClose).toHaveBeenCalledOnce();
});
