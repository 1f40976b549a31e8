import { besideFloor, type Figure, median, ms } from '../figures';
import { interleaveMoves, openRoom } from '../rooms';

/** The floor is the same host, with every screen on a socket. */
export async function fallback(): Promise<Figure[]> {
  const rooms = [await openRoom('ours', 6, 'http'), await openRoom('ours', 6, 'socket')];
  const times = await interleaveMoves(rooms, 1000, 1);
  for (const room of rooms) await room.close();
  const name = 'A move with six phones and a TV all on plain http, beside sockets: median';
  return [besideFloor(name, times.map(median), ms, 3)];
}
