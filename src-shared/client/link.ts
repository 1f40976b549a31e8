/** A screen's connection to the host, which mends itself. */
import { msg, type Say } from '../language/message';
import type { Command, Hello, NumberedCommand, RefusalCode, ServerMessage } from '../protocol';
import type { Channel } from './channel';
import { createDial, type Transports } from './dial';
import { createHeartbeat } from './link-heartbeat';

/** `connecting` lasts until the first attempt ends. After `replaced` and `wrong-code` it stops retrying. */
export type LinkStatus = 'connecting' | 'online' | 'offline' | 'replaced' | 'wrong-code';

export type Reply = { ok: true } | { ok: false; reason: string; code: RefusalCode | 'offline' };

export interface LinkOptions extends Transports {
  hello: Hello;
  /** Gets every message but `pong`. */
  onMessage(message: ServerMessage): void;
  /** Called on each change. A new link is `connecting`. `reason` is the host's, if it keeps this page out. */
  onStatus(status: LinkStatus, reason?: string): void;
  /** For the link's own refusal. Without it, that is in English. */
  say?: Say;
}

export interface Link {
  /** Nothing is queued while offline, so a tap cannot take effect long after it was made. */
  send(command: Command): Promise<Reply>;
  /** Checks the connection now, and starts again after `replaced`. */
  wake(): void;
  close(): void;
}

const OFFLINE = msg('Not connected. Try again in a moment.');

/** How long a socket has before plain http is tried too. A page that is still loading is slow to open one. */
const FIRST_HEAD_START_MS = 1500;
const HEAD_START_MS = 300;
/** The host is in the same room, so there is no crowd to back off for. */
const RETRY_MS = 200;
const MOST_RETRY_MS = 1000;
/** A link that ends sooner than this after its welcome was hardly a success. */
const STEADY_MS = 1000;

export function openLink(options: LinkOptions): Link {
  const { onMessage, onStatus, say } = options;
  const dial = createDial(options);
  const unanswered = new Map<number, { command: NumberedCommand; resolve(reply: Reply): void }>();
  const heartbeat = createHeartbeat(() => transmit({ type: 'ping' }), redial);
  let { hello } = options;
  let greetedIn = hello.locale;
  let channel: Channel | undefined;
  let status: LinkStatus | 'closed' = 'connecting';
  let refusal: string | undefined;
  let lastId = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let retryMs = 0;
  let onlineSince = 0;
  /** Something between here and the host lets a socket open, and then carries nothing on it. */
  let isSocketMute = false;
  let isHostUnsaved = false;

  /** The host applies these once. But one that restarts unsaved may use a prompt's id for a different decision. */
  const isSafeToRepeat = ({ type }: Command): boolean =>
    type === 'join' || (type === 'move' && !isHostUnsaved);

  const offline = (): Reply => ({ ok: false, code: 'offline', reason: say?.(OFFLINE) ?? OFFLINE.text });

  function transmit(message: object): void {
    channel?.send(JSON.stringify(message));
  }

  function become(next: LinkStatus | 'closed', reason?: string): void {
    if (status === next && refusal === reason) return;
    status = next;
    refusal = reason;
    if (next !== 'closed') onStatus(next, reason);
  }

  function settle(id: number, reply: Reply): void {
    unanswered.get(id)?.resolve(reply);
    unanswered.delete(id);
  }

  function hangUp(): void {
    clearTimeout(retry);
    heartbeat.stop();
    channel?.close();
    channel = undefined;
  }

  function connect(headStartMs: number): void {
    const skipsSocket = isSocketMute;
    isSocketMute = false;
    heartbeat.connecting();
    channel = dial(skipsSocket ? null : headStartMs, {
      onOpen(isSocket) {
        isSocketMute = isSocket;
        greetedIn = hello.locale;
        transmit(hello);
        heartbeat.connecting();
      },
      onMessage(message) {
        // While http works, a socket that was mute is not tried again.
        isSocketMute = skipsSocket;
        receive(message);
      },
      onClose(reason) {
        if (status === 'online' && Date.now() - onlineSince > STEADY_MS) retryMs = 0;
        lose(retryMs, reason);
        retryMs = Math.min(MOST_RETRY_MS, retryMs + RETRY_MS);
      },
    });
  }

  function lose(waitMs: number, reason?: string): void {
    hangUp();
    retry = setTimeout(() => connect(HEAD_START_MS), waitMs);
    for (const [id, { command }] of unanswered) if (!isSafeToRepeat(command)) settle(id, offline());
    become('offline', reason);
  }

  function redial(): void {
    lose(0);
  }

  function stop(because: 'replaced' | 'wrong-code' | 'closed'): void {
    hangUp();
    for (const id of unanswered.keys()) settle(id, offline());
    become(because);
  }

  function receive(message: ServerMessage): void {
    heartbeat.heard();
    if (message.type === 'pong') return;
    if (message.type === 'party')
      isHostUnsaved = message.party.notices.some(({ kind }) => kind === 'unsaved');
    if (message.type === 'ack') settle(message.id, { ok: true });
    if (message.type === 'refused' && message.id !== null) {
      settle(message.id, { ok: false, code: message.code, reason: message.reason });
    }
    // A later welcome on the same connection only brings new words or cards.
    if (message.type === 'welcome' && status !== 'online') {
      for (const { command } of unanswered.values()) transmit(command);
      const { locale } = hello;
      if (locale && locale !== greetedIn) transmit({ type: 'set-locale', locale, id: ++lastId });
      onlineSince = Date.now();
      become('online');
    }
    onMessage(message);
    if (message.type === 'bye' && (message.cause === 'replaced' || message.cause === 'wrong-code')) {
      if (status !== 'closed') stop(message.cause);
    }
  }

  connect(FIRST_HEAD_START_MS);

  return {
    send(command) {
      if (command.type === 'set-locale') hello = { ...hello, locale: command.locale };
      if (status !== 'online') return Promise.resolve(offline());
      return new Promise((resolve) => {
        const numbered = { ...command, id: ++lastId };
        unanswered.set(numbered.id, { command: numbered, resolve });
        transmit(numbered);
        heartbeat.expectAnswer();
      });
    },
    wake() {
      if (status === 'online') heartbeat.checkNow();
      else if (status === 'offline') redial();
      else if (status === 'replaced') {
        connect(HEAD_START_MS);
        become('connecting');
      }
    },
    close: () => stop('closed'),
  };
}
