/** A scripted phone or TV on a real connection, built from the same link and state as the pages. */
import { randomUUID } from 'node:crypto';
import { WebSocket } from 'ws';
import { seededChance } from '../../src-main/game/chance';
import { type LinkStatus, openLink } from '../../src-shared/client/link';
import { INITIAL_STATE, reduce } from '../../src-shared/client/state';
import type { Command, Hello, ServerMessage } from '../../src-shared/protocol';
import { plainFetch } from './plain-fetch';
import { randomMove } from './random-move';

/** Only catches a hang, and says what was being waited for. */
const PATIENCE_MS = 60_000;

/** What `startHost` or `startProgram` gave. `port` may be a proxy's. */
interface Target {
  tableUrl: string;
  port?: number;
  /** With `http` every socket is refused, and with `either` every second one. */
  transport?: 'socket' | 'http' | 'either';
}

export function doorOf({ tableUrl, port }: Target) {
  const url = new URL(tableUrl);
  const key = new URLSearchParams(url.hash.slice(1)).get('key');
  return { port: port ?? Number(url.port), code: url.pathname.split('/')[2], key };
}

export const socketUrl = (target: Target) => `ws://127.0.0.1:${doorOf(target).port}/ws`;

function socketClassFor(transport) {
  let made = 0;
  return class extends WebSocket {
    constructor(url) {
      if (transport === 'http' || (transport === 'either' && made++ % 2)) throw new Error('Not allowed');
      super(url);
    }
  };
}

export function connect(target: Target, hello: Hello) {
  const { transport = 'socket' } = target;
  const listeners = new Set<(message: ServerMessage | null) => void>();
  const notify = (message) => {
    for (const listener of [...listeners]) listener(message);
  };
  const link = openLink({
    url: socketUrl(target),
    hello,
    WebSocket: socketClassFor(transport),
    // Each screen is a page of its own, and shares its requests with no other.
    fetch: transport === 'socket' ? undefined : (url, init) => plainFetch(url, init),
    onMessage(message) {
      client.state = reduce(client.state, message);
      notify(message);
    },
    onStatus(status) {
      client.status = status;
      notify(null);
    },
  });

  const client = {
    ...link,
    hello,
    state: INITIAL_STATE,
    status: 'connecting' as LinkStatus,

    /** Calls `listener` with each message, or null for a change of status. Returns how to stop. */
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },

    /** Resolves with the first truthy `condition(state, message)`, checked now and after each message. */
    until(condition, patienceMs = PATIENCE_MS) {
      const hang = new Error(`Waited in vain for ${condition}`);
      return new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(hang), patienceMs).unref();
        const stop = client.listen(check);
        function check(message) {
          const result = condition(client.state, message);
          if (!result) return;
          clearTimeout(timer);
          stop();
          resolve(result);
        }
        check(null);
      });
    },

    /** Sends a command that must be accepted. */
    async must(command: Command) {
      const reply = await link.send(command);
      if (!reply.ok) throw new Error(`${command.type} was refused (${reply.code}): ${reply.reason}`);
    },

    /**
     * Answers each prompt with a seeded random legal move, until the returned function is called.
     * `when(state)` can hold a move back. `onSend(command)` and `onReply(reply, command, frame)` watch.
     */
    autoplay(seed, { when = () => true, onSend, onReply } = {}) {
      const chance = seededChance(seed);
      let answered = null;
      function act() {
        const { frame, party } = client.state;
        if (client.status !== 'online' || party?.paused) return;
        if (!frame?.prompt || frame.prompt.id === answered || !when(client.state)) return;
        const prompt = frame.prompt.id;
        const move = randomMove(frame.prompt.decision, frame.secrets, chance);
        const command = { type: 'move', prompt, move } as const;
        answered = prompt;
        onSend?.(command);
        link.send(command).then((reply) => {
          // A refused prompt may still be owed, so the next message tries it again.
          if (!reply.ok && answered === prompt) answered = null;
          onReply?.(reply, command, frame);
        });
      }
      act();
      return client.listen(act);
    },
  };
  return client;
}

/** The stage and the last frame come in two messages, so either alone is too soon. */
export const hasSeenTheWin = ({ party, frame }) => party.stage === 'over' && frame?.table.phase === 'over';

async function admitted(client) {
  await client.until(({ party }) => party);
  return client;
}

/** A TV with the key. */
export function connectTable(target: Target) {
  const { code, key } = doorOf(target);
  return admitted(connect(target, { type: 'hello', role: 'table', code, key }));
}

/** A phone that has opened the page. With an earlier phone's `hello.token`, it is that phone again. */
export function connectPhone(target: Target, token: string = randomUUID()) {
  return admitted(connect(target, { type: 'hello', role: 'phone', code: doorOf(target).code, token }));
}

/** Phones that join in the order given. The first into a party is its host. */
export async function joinPhones(target: Target, names: string[]) {
  const phones = [];
  for (const name of names) {
    const phone = await connectPhone(target);
    await phone.must({ type: 'join', name });
    await phone.until(({ you }) => you.member);
    phones.push(phone);
  }
  return phones;
}
