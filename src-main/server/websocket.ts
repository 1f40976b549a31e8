/** `/ws`: the usual transport. */
import websocket from '@fastify/websocket';
import type { FastifyInstance, onRequestHookHandler } from 'fastify';
import type { WebSocket } from 'ws';
import { type Channel, CLOSING_MS } from './channel';
import type { Limits } from './limits';
import type { Sessions } from './sessions';
import { openTurnstile } from './turnstile';

function close(socket: WebSocket): void {
  if (socket.readyState === socket.CLOSED) return;
  socket.close(1000);
  const timer = setTimeout(() => socket.terminate(), CLOSING_MS);
  socket.once('close', () => clearTimeout(timer));
}

const channelOf = (socket: WebSocket): Channel => ({
  isOpen: () => socket.readyState === socket.OPEN,
  send: (json) => socket.send(json),
  unreadBytes: () => socket.bufferedAmount,
  // Browsers answer pings without running a script.
  probe: () => socket.ping(),
  close: () => close(socket),
  cut: () => socket.terminate(),
});

export async function serveWebSockets(
  app: FastifyInstance,
  sessions: Sessions,
  limits: Limits,
): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: limits.frameBytes, autoPong: false, clientTracking: false },
    // `ws` has already sent the close status that says what was wrong with the frame.
    errorHandler: (_error, socket) => close(socket),
    // In place of the plugin's own, which would close the sockets with no goodbye.
    preClose: sessions.close,
  });

  const turnstile = openTurnstile();
  const onRequest: onRequestHookHandler = (_request, _reply, done) => turnstile(done);
  app.get('/ws', { websocket: true, onRequest }, (socket, { ip }) => {
    const session = sessions.open(channelOf(socket), ip);
    socket.on('message', session.receive);
    socket.on('pong', session.heard);
    socket.on('ping', (data) => session.allowsRequest() && socket.pong(data));
    socket.on('close', session.end);
  });
}
