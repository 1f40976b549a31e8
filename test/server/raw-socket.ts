/** A bare connection over the target's transport, for saying what no page would. */
import { on, once } from 'node:events';
import { WebSocket } from 'ws';
import { doorOf, socketUrl } from '../support/socket-client';
import { PolledSocket } from './polled-socket';

export const phoneHello = (target, token, code = doorOf(target).code) => ({
  type: 'hello',
  role: 'phone',
  code,
  token,
});

export async function openRaw(target, options = {}) {
  const socket = new (target.transport === 'http' ? PolledSocket : WebSocket)(socketUrl(target), options);
  const incoming = on(socket, 'message', { close: ['close'] });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');

  /** Every message up to the next of one of these types, or up to the close. */
  async function readTo(...types) {
    const messages = [];
    while (!types.includes(messages.at(-1)?.type)) {
      const { done, value } = await incoming.next();
      if (done) break;
      messages.push(JSON.parse(value[0]));
    }
    return messages;
  }
  const send = (message) =>
    socket.send(
      typeof message === 'string' || message instanceof Uint8Array ? message : JSON.stringify(message),
    );

  return {
    socket,
    /** The close status. */
    closed,
    send,
    readTo,
    close: () => socket.terminate(),
    /** Sends a message, and gives the host's verdict on it. */
    async ask(message) {
      send(message);
      return (await readTo('ack', 'refused', 'bye', 'welcome', 'pong')).at(-1);
    },
  };
}
