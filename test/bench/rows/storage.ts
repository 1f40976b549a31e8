import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { GAMES_KEPT } from '../../../src-main/storage/archiver';
import { openStore } from '../../../src-main/storage/store';
import { answerTo } from '../../club/ask';
import { startProgram } from '../../support/program';
import { connectTable, doorOf, joinPhones, socketUrl } from '../../support/socket-client';
import { type Figure, median, ms, whole } from '../figures';
import { idOf, inFormat1, sixPlayerGame, writeClub, writeReleasedGames } from '../folders';

const MOST_STALL_MS = 50;
const PRUNED = 500;
const WATCHERS = 250;
const WON = GAMES_KEPT * 0.8;

async function startProbed(dataDir?: string) {
  const nodeFlags = [`--import=${new URL('../stall-probe.js', import.meta.url)}`];
  const server = await startProgram({ dataDir, nodeFlags });
  const lines = createInterface(server.child.stdout);
  async function longestStall() {
    server.child.stdin.write('\n');
    const [line] = await once(lines, 'line');
    return Number(line.replace('Stall: ', ''));
  }
  async function stallOver(job) {
    await longestStall();
    await job();
    return longestStall();
  }
  return { ...server, stallOver };
}

async function listEveryGame(server) {
  const table = await connectTable(server);
  const listed = [];
  for (let more = true; more; ) {
    const page = await answerTo(table, { type: 'list-games', before: listed.at(-1)?.id }, 'games');
    listed.push(...page.games);
    more = page.more;
  }
  table.close();
  if (listed.length !== WON) throw new Error(`${listed.length} games were listed, not ${WON}`);
}

async function untilFiles(folder, condition) {
  for (let tries = 0; tries < 3000; tries++) {
    if (condition(readdirSync(join(folder, 'games')))) return;
    await setTimeout(200);
  }
  throw new Error(`Waited in vain for ${condition}`);
}

/** Older archives turn up in a full folder, and a new game sets off their pruning. */
async function pruneStall(server, folder) {
  const pathOf = (number) => join(folder, 'games', `${idOf(number)}.jsonl.gz`);
  for (let number = 0; number < PRUNED; number++) copyFileSync(pathOf(PRUNED + number), pathOf(number));
  const phones = await joinPhones(server, ['Ana', 'Bo', 'Chidi']);
  const stall = await server.stallOver(async () => {
    await phones[0].must({ type: 'start' });
    await untilFiles(folder, (names) => names.length === GAMES_KEPT);
  });
  for (const phone of phones) phone.close();
  return stall;
}

function ask(socket, message, answer) {
  socket.send(JSON.stringify(message));
  return new Promise((resolve, reject) =>
    socket.on('message', (data) => {
      const { type, reason } = JSON.parse(data.toString());
      if (type === answer) resolve(socket);
      if (type === 'refused') reject(new Error(reason));
    }),
  );
}

/** Every page is open before anyone joins. Each step is then taken by all, in one tick. */
async function crowdStalls() {
  const server = await startProbed();
  const screens = [...(await joinPhones(server, ['Ana', 'Bo', 'Chidi'])), await connectTable(server)];
  await screens[0].must({ type: 'start' });
  const { code } = doorOf(server);
  const tokens = Array.from({ length: WATCHERS }, () => randomUUID());
  async function arrive(token) {
    const socket = new WebSocket(socketUrl(server));
    await once(socket, 'open');
    return ask(socket, { type: 'hello', role: 'phone', code, token }, 'party');
  }
  // Long enough for any write, and any batch of watchers, that was put off.
  const settle = () => setTimeout(1500);
  let sockets = await Promise.all(tokens.map(arrive));
  const seating = await server.stallOver(async () => {
    await Promise.all(
      sockets.map((socket, guest) => ask(socket, { type: 'join', id: 1, name: `Guest ${guest}` }, 'ack')),
    );
    await screens[0].until(({ party }) => party.audienceSize === WATCHERS);
    await settle();
  });
  const returning = await server.stallOver(async () => {
    for (const socket of sockets) socket.terminate();
    await settle();
    sockets = await Promise.all(tokens.map(arrive));
    await settle();
  });
  const leaving = await server.stallOver(async () => {
    await Promise.all(sockets.map((socket) => ask(socket, { type: 'leave', id: 2 }, 'ack')));
    await screens[0].until(({ party }) => party.audienceSize === 0);
    await settle();
  });
  for (const client of [...sockets, ...screens]) client.close();
  await server.stop();
  return { seating, returning, leaving };
}

export async function stalls(scratch: string): Promise<Figure[]> {
  const folder = join(scratch, 'years');
  writeReleasedGames(folder, PRUNED, GAMES_KEPT);
  const first = await startProbed(folder);
  const began = performance.now();
  const upgrade = await first.stallOver(async () => {
    await listEveryGame(first);
    await untilFiles(folder, (names) => names.every((name) => name.endsWith('.gz')));
  });
  const seconds = whole((performance.now() - began) / 1000);
  await first.stop();

  const second = await startProbed(folder);
  const listing = await second.stallOver(() => listEveryGame(second));
  const pruning = await pruneStall(second, folder);
  await second.stop();
  const { seating, returning, leaving } = await crowdStalls();

  return [
    [`listing ${whole(GAMES_KEPT)} games, a fifth of them abandoned`, listing],
    [`pruning ${PRUNED}`, pruning],
    [`upgrading and listing a released folder of ${whole(GAMES_KEPT)} (it took ${seconds} s)`, upgrade],
    [`seating ${WATCHERS} watchers at once`, seating],
    [`${WATCHERS} watchers dropping off and coming back at once`, returning],
    [`${WATCHERS} watchers leaving at once`, leaving],
  ].map(([job, stall]) => ({
    name: `Longest stall of the event loop: ${job}`,
    ours: ms(stall),
    floor: '',
    target: `${MOST_STALL_MS} ms`,
    met: stall <= MOST_STALL_MS,
  }));
}

export async function disk(scratch: string): Promise<Figure[]> {
  const folder = join(scratch, 'sizes');
  const store = openStore(folder);
  const sizes = [];
  const released = [];
  for (let seed = 1; seed <= 50; seed++) {
    const game = sixPlayerGame(seed);
    store.saveGame(game);
    await store.archiveGames(null);
    sizes.push(statSync(join(folder, 'games', `${game.id}.jsonl.gz`)).size);
    released.push(Buffer.byteLength(inFormat1(game)));
  }
  await store.close();
  const kB = (bytes) => `${whole(bytes / 1000)} kB`;
  const largest = Math.max(...sizes);
  return [
    {
      name: 'A finished six-player game on disk: the largest of 50',
      ours: kB(largest),
      floor: '',
      target: '60 kB',
      met: largest <= 60_000,
    },
    {
      name: `The same: the median (${kB(median(released))} in format 1)`,
      ours: kB(median(sizes)),
      floor: '',
    },
  ];
}

/** From asking to having the whole answer. The first ask comes as soon as the host is up. */
export async function fame(scratch: string): Promise<Figure[]> {
  const dataDir = join(scratch, 'club');
  writeClub(dataDir, 200, GAMES_KEPT);
  const server = await startProgram({ dataDir });
  const table = await connectTable(server);
  const times = [];
  for (let ask = 0; ask <= 20; ask++) {
    const began = performance.now();
    const { regulars } = await answerTo(table, { type: 'list-regulars', period: 'all' }, 'regulars');
    times.push(performance.now() - began);
    if (regulars.length !== 200) throw new Error(`${regulars.length} regulars were listed`);
    await setTimeout(50);
  }
  table.close();
  await server.stop();
  const [first, ...rest] = times;
  const slowest = Math.max(...rest);
  return [
    {
      name: `The hall of fame, with 200 regulars and ${whole(GAMES_KEPT)} games: the slowest of 20`,
      ours: ms(slowest),
      floor: '',
      target: '100 ms',
      met: slowest <= 100,
    },
    { name: 'The same: asked for the moment the host has started', ours: ms(first), floor: '' },
  ];
}
