/** The floor: for each move, it syncs one line to disk and sends 700 bytes to every client. */
import { serve } from './bare-server.js';

const frame = (padding) => JSON.stringify({ type: 'frame', events: [], padding });
const padding = 'x'.repeat(700 - frame('').length);

await serve((sockets) => {
  const line = frame(padding);
  function show() {
    for (const socket of sockets) socket.send(line);
  }
  return { line, show };
});
