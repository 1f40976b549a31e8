/**
 * A browser's whole network: a SOCKS proxy on which the party's made-up name leads to the host, and nothing
 * else leads anywhere. The page is then plain http on a LAN name, with a line that a test can cut.
 */
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { LAN_NAME } from '../support/browser';

const NO_LOGIN = Buffer.from([5, 0]);
const CONNECTED = Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]);

export async function startWifi() {
  const open = new Set();

  async function carry(near) {
    const read = async () => (await once(near, 'data'))[0];
    await read();
    near.write(NO_LOGIN);
    const isForParty = (await read()).includes(LAN_NAME);
    if (!isForParty || wifi.isDown) throw new Error('Unreachable');
    near.write(CONNECTED);
    const request = await read();
    const isSocket = request.toString().startsWith('GET /ws ');
    if (isSocket && wifi.swallowsSockets) return;
    const far = connect({ host: '127.0.0.1', port: wifi.hostPort, noDelay: true });
    far.on('error', () => near.destroy());
    near.on('close', () => far.destroy());
    if (isSocket) wifi.sockets++;
    far.write(request);
    near.pipe(far).pipe(near);
  }

  const server = createServer({ noDelay: true }, (near) => {
    open.add(near);
    near.on('error', () => {}).on('close', () => open.delete(near));
    carry(near).catch(() => near.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const wifi = {
    port: server.address().port,
    hostPort: 0,
    isDown: false,
    /** An upgrade is then never answered, as happens at times in Safari. */
    swallowsSockets: false,
    /** How many have got through. */
    sockets: 0,
    goDown() {
      wifi.isDown = true;
      for (const socket of open) socket.destroy();
    },
    close() {
      wifi.goDown();
      server.close();
    },
  };
  return wifi;
}
