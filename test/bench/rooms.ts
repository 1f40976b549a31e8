/** A server with phones and a TV on it. Ours and the floor's are driven alike, one move at a time. */
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { seededChance } from '../../src-main/game/chance';
import { NAMES, TEN_NAMES } from '../support/party-rig';
import { BUILT_CLI, startProgram } from '../support/program';
import { randomMove } from '../support/random-move';
import { connectTable, joinPhones } from '../support/socket-client';

export const FLOOR = 'test/bench/floors/server.js';

/** A move is over once no screen has heard anything for this long. */
const QUIET_MS = 2;

export async function startServer(cli: string) {
  const nodeFlags = ['--expose-gc', `--import=${new URL('memory-probe.js', import.meta.url)}`];
  const server = await startProgram({ cli, nodeFlags });
  const lines = createInterface(server.child.stdout);
  async function memory(): Promise<{ resident: number; live: number }> {
    server.child.stdin.write('\n');
    const [line] = await once(lines, 'line');
    return JSON.parse(line.replace('Memory: ', ''));
  }
  return { ...server, memory };
}

/** Keeps Classic games going. Each call gives a phone and the move that it owes. */
function classicPlayer(phones) {
  const [host] = phones;
  const chance = seededChance(1);
  const answered = new Set();
  const owing = () => phones.find(({ state }) => state.frame?.prompt && !answered.has(state.frame.prompt.id));
  const isIdle = () => host.state.party.stage !== 'game';
  const player = {
    finished: 0,
    async next() {
      await untilAny(phones, () => owing() || isIdle());
      if (!owing()) {
        const { game } = host.state.party;
        if (game) player.finished++;
        else await host.must({ type: 'configure', settings: { mode: 'classic', seats: phones.length } });
        await host.must({ type: 'start' });
        for (const phone of phones) await phone.until(({ frame }) => frame && frame.game !== game);
        answered.clear();
        return player.next();
      }
      const phone = owing();
      const { prompt, secrets } = phone.state.frame;
      answered.add(prompt.id);
      return {
        phone,
        command: { type: 'move', prompt: prompt.id, move: randomMove(prompt.decision, secrets, chance) },
      };
    },
  };
  return player;
}

function floorPlayer(phones) {
  let turn = 0;
  const command = { type: 'move', prompt: 'any', move: { type: 'pass' } };
  return { finished: 0, next: async () => ({ phone: phones[turn++ % phones.length], command }) };
}

async function untilAny(clients, condition) {
  let stops = [];
  await new Promise<void>((resolve) => {
    const check = () => condition() && resolve();
    stops = clients.map((client) => client.listen(check));
    check();
  });
  for (const stop of stops) stop();
}

const PROGRAMS = { ours: BUILT_CLI, floor: FLOOR };

/** `side` is `ours`, `floor`, or the path of another floor. */
export async function openRoom(side: string, players = NAMES.length, transport = 'socket') {
  const server = await startServer(PROGRAMS[side] ?? side);
  const phones = await joinPhones({ ...server, transport }, TEN_NAMES.slice(0, players));
  const table = await connectTable({ ...server, transport });
  const screens = [...phones, table];
  const player = (side === 'ours' ? classicPlayer : floorPlayer)(phones);

  let lastHeard = 0;
  const unreached = new Set();
  for (const screen of screens) {
    screen.listen((message) => {
      if (message?.type === 'frame') unreached.delete(screen);
      if (message?.type !== 'pong') lastHeard = performance.now();
    });
  }
  async function quiet() {
    do await setTimeout(QUIET_MS);
    while (performance.now() - lastHeard < QUIET_MS);
  }

  return {
    server,
    phones,
    table,
    gamesFinished: () => player.finished,

    async move() {
      const { phone, command } = await player.next();
      await phone.must(command);
    },

    /** From sending a move until the last message that it caused reached the last screen. */
    async timedMove() {
      const { phone, command } = await player.next();
      if (performance.now() - lastHeard < QUIET_MS) await quiet();
      for (const screen of screens) unreached.add(screen);
      const sent = performance.now();
      await phone.must(command);
      await untilAny(screens, () => unreached.size === 0);
      await quiet();
      return lastHeard - sent;
    },

    async close() {
      for (const screen of screens) screen.close();
      await server.stop();
    },
  };
}

/** Each room's move times. They take turns, `stint` moves at a time, and the first fifth is a warm-up. */
export async function interleaveMoves(rooms, moves: number, stint: number) {
  const times = rooms.map(() => []);
  for (let done = 0; done < moves * 1.25; done += stint) {
    for (const [index, room] of rooms.entries()) {
      for (let move = 0; move < stint; move++) times[index].push(await room.timedMove());
    }
  }
  return times.map((all) => all.slice(-moves));
}
