/** Notices a connection that looks open and is dead. It works in messages, as scripts cannot see pings. */

const QUIET_MS = 2000;
/** With the quiet before it and the next attempt, a socket that hangs is replaced within 5 s. */
const ANSWER_MS = 2400;
const CONNECT_MS = 3000;
/** After waking, a dead socket is likely and someone is waiting. */
const WAKE_ANSWER_MS = 800;
/** A timer this late means that the page was frozen, and the answer may be waiting in its queue. */
const FROZEN_MS = 500;

export interface Heartbeat {
  /** A connection must open, or a hello must be answered. */
  connecting(): void;
  /** The host said something. */
  heard(): void;
  /** The host was sent something that it must answer. */
  expectAnswer(): void;
  checkNow(): void;
  stop(): void;
}

export function createHeartbeat(ping: () => void, onDead: () => void): Heartbeat {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let expecting = false;

  function stop(): void {
    clearTimeout(timer);
    expecting = false;
  }

  function waitFor(ms: number, isLastChance = false): void {
    stop();
    expecting = true;
    const due = Date.now() + ms;
    timer = setTimeout(() => {
      if (isLastChance || Date.now() - due < FROZEN_MS) return onDead();
      ping();
      waitFor(WAKE_ANSWER_MS, true);
    }, ms);
  }

  function probe(ms: number): void {
    ping();
    waitFor(ms);
  }

  return {
    stop,
    connecting: () => waitFor(CONNECT_MS),
    heard() {
      stop();
      timer = setTimeout(() => probe(ANSWER_MS), QUIET_MS);
    },
    expectAnswer() {
      if (expecting) return;
      stop();
      expecting = true;
      // Some answers wait for the disk, so only an unanswered ping means a dead link.
      timer = setTimeout(() => probe(ANSWER_MS / 2), ANSWER_MS / 2);
    },
    checkNow: () => probe(WAKE_ANSWER_MS),
  };
}
