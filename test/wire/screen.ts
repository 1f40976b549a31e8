/** A client as a stranger would write one from docs/protocol.md. It shares no code with the pages. */
import { once } from 'node:events';
import { WebSocket } from 'ws';

const PATIENCE_MS = 30_000;

/** Every message, either way, is pushed onto `lines` with the screen's `role`. */
export async function openScreen(port, role, hello, lines) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`);
  const latest = {};
  let lastId = 0;
  let pongs = 0;
  const replies = new Map();

  socket.on('message', (data) => {
    const message = JSON.parse(String(data));
    latest[message.type] = message;
    if (message.type === 'pong' && pongs++ > 0) return;
    if (message.type === 'ack' || message.type === 'refused') replies.set(message.id, message);
    lines.push({ to: role, message });
  });

  function write(message) {
    lines.push({ from: role, message });
    socket.send(JSON.stringify(message));
  }

  async function until(condition) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!condition(latest)) {
      await once(socket, 'message', { signal }).catch(() => {
        throw new Error(`The ${role} waited in vain for ${condition}`);
      });
    }
  }

  async function ask(command) {
    const id = ++lastId;
    write({ ...command, id });
    await until(() => replies.has(id));
    return replies.get(id);
  }

  await once(socket, 'open');
  write({ type: 'hello', ...hello });
  await until(({ party, bye }) => party ?? bye);

  return {
    latest,
    until,
    ask,
    get id() {
      return latest.party.you.member.id;
    },
    get party() {
      return latest.party.party;
    },
    async must(command) {
      const reply = await ask(command);
      if (reply.type !== 'ack') throw new Error(`${command.type} was refused: ${reply.reason}`);
    },
    /** Resolves once all that the host had sent has arrived. */
    async catchUp() {
      const before = pongs;
      socket.send('{"type":"ping"}');
      await until(() => pongs > before);
    },
    close: () => socket.terminate(),
  };
}
