/** One attempt to reach the host: a WebSocket, with plain http close behind it. The first to open is used. */
import type { Channel, ChannelEvents, Fetch } from './channel';

/** An upgrade that hangs cannot be called off, so only a few may be left hanging. */
const MOST_HANGING = 3;

export interface Transports {
  /** The socket's. The other transport's follows from it. */
  url: string;
  /** A WebSocket class, where there is no global one. */
  WebSocket?: unknown;
  /** With it, the link carries on over plain http when a socket fails. */
  fetch?: Fetch;
  /** The host answered, but the script for plain http could not be had. It may reject. */
  onScriptMissing?(): Promise<void>;
}

export interface DialEvents extends ChannelEvents {
  onOpen(isSocket: boolean): void;
  /** `reason` is the host's own, if it refused this page. */
  onClose(reason?: string): void;
}

/** The socket is given `headStartMs`, or left out if that is null. */
export type Dial = (headStartMs: number | null, events: DialEvents) => Channel;

export function createDial(transports: Transports): Dial {
  const { url, fetch } = transports;
  const Socket = (transports.WebSocket ?? globalThis.WebSocket) as typeof WebSocket;
  const pollUrl = url.replace(/^ws(.*)ws$/, 'http$1poll');
  let hanging = 0;

  return (headStartMs, events) => {
    const opening = new AbortController();
    let channel: Channel | undefined;
    let isTryingHttp = false;
    let chancesLeft = fetch ? 2 : 1;
    let refusal: string | undefined;

    /** True until a transport opens, or the attempt is given up. */
    const isWanted = (): boolean => !opening.signal.aborted;

    function stopTrying(): void {
      clearTimeout(headStart);
      opening.abort();
    }

    function use(opened: Channel, isSocket: boolean): void {
      stopTrying();
      channel = opened;
      events.onOpen(isSocket);
    }

    function fail(): void {
      if (!isWanted()) return;
      if (--chancesLeft === 0) events.onClose(refusal);
      else void tryHttp();
    }

    function trySocket(): void {
      const socket = new Socket(url);
      let state: 'connecting' | 'used' | 'dropped' = 'connecting';
      function close(): void {
        state = 'dropped';
        socket.close();
      }
      hanging++;
      // Without a listener, an error would end a process that uses `ws`. A close always follows it.
      socket.addEventListener('error', () => {});
      socket.addEventListener(
        'message',
        ({ data }) => state === 'used' && events.onMessage(JSON.parse(data)),
      );
      socket.addEventListener('close', () => {
        if (state === 'used') events.onClose();
        if (state !== 'connecting') return;
        hanging--;
        fail();
      });
      socket.addEventListener('open', () => {
        hanging--;
        state = 'used';
        if (isWanted()) use({ send: (text) => socket.send(text), close }, true);
        // Never sooner: closing a socket that is still connecting wedges Safari (WebKit bug 228296).
        else close();
      });
    }

    async function tryHttp(): Promise<void> {
      if (!fetch || isTryingHttp) return;
      isTryingHttp = true;
      try {
        const response = await fetch(`${pollUrl}/open`, { method: 'POST', signal: opening.signal });
        const text = await response.text();
        if (response.status === 403) refusal = text;
        const { link } = JSON.parse(text);
        // Only once the host has answered, since a browser never tries a failed import again.
        const script = await import('./long-poll').catch(transports.onScriptMissing);
        if (script && isWanted()) use(script.openPolledChannel(pollUrl, fetch, link, events), false);
      } catch {
        // The host is away, or refused.
      }
      fail();
    }

    const headStart = setTimeout(tryHttp, headStartMs ?? 0);
    try {
      if (fetch && (headStartMs === null || hanging >= MOST_HANGING)) fail();
      else trySocket();
    } catch {
      // A browser that is set to forbid sockets throws.
      fail();
    }

    return {
      send: (text) => channel?.send(text),
      close() {
        stopTrying();
        channel?.close();
      },
    };
  };
}
