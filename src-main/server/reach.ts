/** Follows the network, and notices when nobody is getting through. */
import { isIPv6 } from 'node:net';
import { LRUCache } from 'lru-cache';
import type { Address, Reach } from '../../src-shared/party';
import type { Cancel, Clock } from '../party/ports';
import type { NetworkRecord } from '../storage/records';
import { type Adapters, chooseAddress, rankAddresses, whyNoAddress } from './addresses';

const POLL_MS = 2000;
const TROUBLE_AFTER_MS = 30_000;
/** A page that has only just loaded has not failed to connect. */
const LINK_GRACE_MS = 10_000;
/** Once others are in, a phone that has not tried again for this long is no longer reported. */
const GIVEN_UP_MS = 60_000;

const PLATFORMS: Partial<Record<NodeJS.Platform, Reach['platform']>> = { win32: 'windows', darwin: 'macos' };

export const originOf = (address: string, port: number): string =>
  `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;

export interface ReachOptions {
  clock: Clock;
  /** The one address to advertise, or how to list them all. */
  source: string | (() => Adapters);
  picked: NetworkRecord['picked'];
  joinUrlAt(address: string): string;
  onChange(reach: Reach): void;
}

export interface ReachWatch {
  start(): void;
  /** Null if the address is not one of this computer's. */
  pick(address: string): NetworkRecord['picked'];
  sawPage(from: string, hasCode: boolean): void;
  /** Over either transport. */
  sawLink(from: string): void;
  stop(): void;
}

/** What has come through since the address last changed. Time is counted in polls, so sleep adds none. */
interface Arrivals {
  waitedMs: number;
  firstPageMs: number | null;
  hadLink: boolean;
  /** When each phone that has not connected since loaded the join page. */
  unlinked: LRUCache<string, number>;
}

const noArrivals = (): Arrivals => ({
  waitedMs: 0,
  firstPageMs: null,
  hadLink: false,
  unlinked: new LRUCache({ max: 100 }),
});

function troubleOf({ waitedMs, firstPageMs, hadLink, unlinked }: Arrivals): Reach['trouble'] {
  const isStuck = (since: number): boolean => waitedMs - since >= LINK_GRACE_MS;
  if (hadLink) {
    const recent = [...unlinked.values()].filter((since) => waitedMs - since < GIVEN_UP_MS);
    return recent.some(isStuck) ? 'no-socket' : null;
  }
  if (waitedMs < TROUBLE_AFTER_MS) return null;
  if (firstPageMs === null) return 'no-page';
  return isStuck(firstPageMs) ? 'no-socket' : null;
}

export function watchReach({ clock, source, picked, joinUrlAt, onChange }: ReachOptions): ReachWatch {
  let adapters: Adapters = {};
  let addresses: Address[] =
    typeof source === 'string' ? [{ address: source, adapter: '--host', likely: true }] : [];
  let address: string | null = null;
  let arrivals = noArrivals();
  let published = '';
  let cancelPoll: Cancel | undefined;

  function readAdapters(list: () => Adapters): void {
    try {
      adapters = list();
      addresses = rankAddresses(adapters);
    } catch {
      // Listing can fail while an adapter comes or goes. The next poll tries again.
    }
  }

  function publish(): void {
    const chosen = chooseAddress(addresses, picked);
    if (chosen !== address) arrivals = noArrivals();
    address = chosen;
    const reach: Reach = {
      joinUrl: address && joinUrlAt(address),
      address,
      addresses,
      platform: PLATFORMS[process.platform] ?? 'linux',
      noAddress: address ? undefined : whyNoAddress(adapters),
      trouble: address ? troubleOf(arrivals) : null,
    };
    const text = JSON.stringify(reach);
    if (text === published) return;
    published = text;
    onChange(reach);
  }

  function poll(): void {
    cancelPoll = clock.after(POLL_MS, () => {
      arrivals.waitedMs += POLL_MS;
      poll();
    });
    if (typeof source !== 'string') readAdapters(source);
    publish();
  }

  /** A browser on this computer gets past the firewall whether or not a phone would. */
  const isThisComputer = (from: string): boolean =>
    Object.values(adapters).some((bindings) => bindings?.some((binding) => binding.address === from));

  return {
    start: poll,
    stop: () => cancelPoll?.(),
    pick(wanted) {
      const found = addresses.find((candidate) => candidate.address === wanted);
      if (!found) return null;
      picked = { address: found.address, adapter: found.adapter };
      publish();
      return picked;
    },
    sawPage(from, hasCode) {
      if (isThisComputer(from)) return;
      arrivals.firstPageMs ??= arrivals.waitedMs;
      // Without a code the page waits for one to be typed, and connects only then.
      if (hasCode) arrivals.unlinked.set(from, arrivals.waitedMs);
      publish();
    },
    sawLink(from) {
      const wasUnlinked = arrivals.unlinked.delete(from);
      if ((arrivals.hadLink && !wasUnlinked) || isThisComputer(from)) return;
      arrivals.hadLink = true;
      publish();
    },
  };
}
