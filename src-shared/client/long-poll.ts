/**
 * The channel over plain http, loaded only when a socket has failed. A browser opens at most six connections
 * to the host, so all of a page's links share one waiting request.
 */
import type { PollAnswer, PollRequest } from '../polling';
import type { Channel, ChannelEvents, Fetch } from './channel';

interface PolledLink {
  /** As it goes in the next request. */
  entry: PollRequest[number];
  events: ChannelEvents;
}

type Join = (id: string, events: ChannelEvents) => Channel;

function createPoller(url: string, fetch: Fetch): Join {
  const links = new Set<PolledLink>();
  const requests = new Set<AbortController>();
  let newest: AbortController | undefined;
  let isDue = false;

  function end(link: PolledLink): void {
    if (links.delete(link)) link.events.onClose();
  }

  /** Answers can overlap and arrive out of order, so only the counts say what is new. */
  function take(link: PolledLink, { received, from, messages, closed }: PollAnswer[number]): void {
    const { entry } = link;
    entry.from += entry.messages.splice(0, received - entry.from).length;
    for (const message of messages.slice(entry.received - from)) {
      if (!links.has(link)) return;
      entry.received++;
      link.events.onMessage(message);
    }
    if (closed) end(link);
  }

  async function exchange(request: PollRequest, signal: AbortSignal): Promise<PollAnswer> {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(request), signal });
    return JSON.parse(await response.text());
  }

  /** The host holds it until there is news, or until a newer one arrives. */
  async function poll(): Promise<void> {
    isDue = false;
    const asked = [...links];
    if (asked.length === 0) return;
    const request = new AbortController();
    requests.add(request);
    newest = request;
    const entries = asked.map(({ entry }) => entry);
    const answer = await exchange(entries, request.signal).catch(() => null);
    requests.delete(request);
    const isNewest = request === newest;
    if (isNewest) pollSoon();
    for (const [index, link] of asked.entries()) {
      const batch = answer?.[index];
      if (batch) take(link, batch);
      else if (isNewest) end(link);
    }
  }

  function pollSoon(): void {
    if (!isDue) queueMicrotask(poll);
    isDue = true;
  }

  return (id, events) => {
    const link: PolledLink = { entry: { link: id, received: 0, from: 0, messages: [] }, events };
    links.add(link);
    pollSoon();
    return {
      send(text) {
        link.entry.messages.push(text);
        pollSoon();
      },
      close() {
        if (!links.delete(link)) return;
        // This tells the host, and frees any connection that has stalled.
        newest = undefined;
        for (const request of requests) request.abort();
        pollSoon();
      },
    };
  };
}

const pollers = new WeakMap<Fetch, Record<string, Join>>();

/** `id` is the host's answer to `/poll/open`. */
export function openPolledChannel(url: string, fetch: Fetch, id: string, events: ChannelEvents): Channel {
  const byUrl = pollers.get(fetch) ?? {};
  pollers.set(fetch, byUrl);
  byUrl[url] ??= createPoller(url, fetch);
  return byUrl[url](id, events);
}
