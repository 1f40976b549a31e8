import { fork } from 'node:child_process';
import { once } from 'node:events';
import { bundleProgram } from '../bundle';
import { besideFloor, type Figure, median, ms, percentile, whole } from '../figures';
import { interleaveMoves, openRoom } from '../rooms';

const AUDIENCE = 200;

async function timesBesideFloor(side: string, players: number) {
  const rooms = [await openRoom(side, players), await openRoom('floor', players)];
  const times = await interleaveMoves(rooms, 2000, 1);
  for (const room of rooms) await room.close();
  return times;
}

export async function move(): Promise<Figure[]> {
  const times = await timesBesideFloor('ours', 6);
  const slowest = times.map((each) => percentile(each, 0.99));
  return [
    besideFloor('A saved move reaching six phones and a TV: median', times.map(median), ms, 1.25),
    besideFloor('The same: 99th percentile', slowest, ms, 2),
  ];
}

export async function ten(): Promise<Figure[]> {
  const times = await timesBesideFloor('ours', 10);
  return [besideFloor('A saved move reaching ten phones and a TV: median', times.map(median), ms, 1.3)];
}

export async function bare(scratch: string): Promise<Figure[]> {
  const program = await bundleProgram('test/bench/floors/engine-server.ts', scratch);
  const medians = async (players) => (await timesBesideFloor(program, players)).map(median);
  return [
    besideFloor("A server with only Skrull's engine, to six phones and a TV: median", await medians(6), ms),
    besideFloor('The same, to ten', await medians(10), ms),
  ];
}

async function bytesAMove(side) {
  const moves = 1500;
  const room = await openRoom(side);
  await room.move();
  const bytes = { phone: 0, tv: 0 };
  const count = (kind, share) => (message) => {
    if (message) bytes[kind] += (Buffer.byteLength(JSON.stringify(message)) * share) / moves;
  };
  for (const phone of room.phones) phone.listen(count('phone', 1 / room.phones.length));
  room.table.listen(count('tv', 1));
  for (let made = 1; made < moves; made++) await room.move();
  await room.timedMove();
  await room.close();
  return { ...bytes, all: (bytes.phone * room.phones.length + bytes.tv) / (room.phones.length + 1) };
}

export async function bytes(): Promise<Figure[]> {
  const sides = [await bytesAMove('ours'), await bytesAMove('floor')];
  const line = (name, kind) => besideFloor(name, [sides[0][kind], sides[1][kind]], whole);
  return [
    { ...line('Bytes a move a client, in Classic', 'all'), target: 'under 1,000', met: sides[0].all < 1000 },
    line('The same: a phone', 'phone'),
    line('The same: the TV', 'tv'),
  ];
}

async function fill({ server }) {
  const crowd = fork(new URL('../audience.ts', import.meta.url), [server.tableUrl, `${AUDIENCE}`]);
  const [news] = await Promise.race([once(crowd, 'message'), once(crowd, 'exit')]);
  if (news !== 'seated') throw new Error('The audience could not join');
  return crowd;
}

export async function audience(): Promise<Figure[]> {
  const rooms = [];
  for (const side of ['ours', 'ours', 'floor', 'floor']) rooms.push(await openRoom(side));
  const crowds = [await fill(rooms[1]), await fill(rooms[3])];
  const [alone, watched, floorAlone, floorWatched] = (await interleaveMoves(rooms, 400, 25)).map(median);
  if (crowds.some(({ exitCode }) => exitCode !== null)) throw new Error('The audience was disconnected');
  for (const crowd of crowds) crowd.kill();
  for (const room of rooms) await room.close();
  const slowing = (before, after) => `${(after / before).toFixed(2)}× (${ms(before)} to ${ms(after)})`;
  return [
    {
      name: `Players' moves with an audience of ${AUDIENCE}: median`,
      ours: slowing(alone, watched),
      floor: slowing(floorAlone, floorWatched),
      target: 'twice as slow',
      met: watched <= 2 * alone,
    },
  ];
}
