/** A channel for a screen that must ask for its messages. Each is kept until the screen says that it has it. */
import { type Channel, CLOSING_MS } from './channel';

/** A request that is being held until there is something to answer it with. */
export type Waiter = () => void;

export interface Mailbox extends Channel {
  /** Forgets the messages that the screen has, and calls `waiter` when it should be answered. */
  wait(received: number, waiter: Waiter): void;
  /** The request was answered, or its connection was lost. */
  stopWaiting(waiter: Waiter, isLost: boolean): void;
  /** What the screen may still lack. `from` counts the messages before these. */
  contents(): { from: number; messages: readonly string[] };
}

/** A page that closes one link asks again at once for its others. A page that has gone does not. */
const RETURN_MS = 1500;

export function createMailbox(onEnd: () => void): Mailbox {
  const messages: string[] = [];
  let from = 0;
  let unreadBytes = 0;
  let state: 'open' | 'closing' | 'ended' = 'open';
  let waiting: Waiter | undefined;
  let ending: NodeJS.Timeout | undefined;

  function cut(): void {
    if (state === 'ended') return;
    state = 'ended';
    clearTimeout(ending);
    waiting?.();
    onEnd();
  }

  function cutIn(ms: number): void {
    clearTimeout(ending);
    ending = setTimeout(cut, ms);
  }

  return {
    cut,
    isOpen: () => state === 'open',
    unreadBytes: () => unreadBytes,
    contents: () => ({ from, messages }),
    // The screen answers an empty reply with its next request.
    probe: () => waiting?.(),
    send(json) {
      messages.push(json);
      unreadBytes += Buffer.byteLength(json);
      waiting?.();
    },
    close() {
      if (state !== 'open') return;
      state = 'closing';
      cutIn(CLOSING_MS);
      waiting?.();
    },
    wait(received, waiter) {
      for (const json of messages.splice(0, received - from)) {
        from++;
        unreadBytes -= Buffer.byteLength(json);
      }
      waiting?.();
      waiting = waiter;
      if (state === 'open') clearTimeout(ending);
      if (state !== 'open' || messages.length > 0) waiter();
    },
    stopWaiting(waiter, isLost) {
      if (waiting !== waiter) return;
      waiting = undefined;
      if (state === 'open' && isLost) cutIn(RETURN_MS);
      if (state === 'closing' && !isLost) cut();
    },
  };
}
