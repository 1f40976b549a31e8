/** A bare Fastify WebSocket server. It says just enough of Skrull's protocol for the same clients to drive it. */
import { fdatasyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import websocket from '@fastify/websocket';
import fastify from 'fastify';

/** `move(sockets)` gives the line to sync, and a function that then tells the sockets. */
export async function serve(move) {
  const dataDir = process.argv[process.argv.indexOf('--data-dir') + 1];
  const journal = openSync(join(dataDir, 'floor.jsonl'), 'a');
  const sockets = new Set();

  const app = fastify({ forceCloseConnections: true });
  await app.register(websocket);
  app.get('/ABCD', (_request, reply) =>
    reply.type('text/html').send('<!doctype html><title>Floor</title><label>Name <input></label>'),
  );
  app.get('/ws', { websocket: true }, (socket) => {
    const tell = (message) => socket.send(JSON.stringify(message));
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
    socket.on('message', (data) => {
      const { type, id } = JSON.parse(data);
      if (type === 'ping') return tell({ type: 'pong' });
      if (type === 'hello') {
        tell({ type: 'welcome' });
        return tell({ type: 'party', party: { notices: [] }, you: { member: {} } });
      }
      if (type !== 'move') return tell({ type: 'ack', id });
      const { line, show } = move(sockets);
      writeSync(journal, `${line}\n`);
      fdatasyncSync(journal);
      tell({ type: 'ack', id });
      show();
    });
  });

  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  console.log(`Table: ${origin}/table/ABCD#key=none\nJoin: ${origin}/ABCD`);
}
