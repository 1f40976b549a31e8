/** Starts everything that hosting takes. The desktop app and `skrull serve` both call this. */
import { randomInt } from 'node:crypto';
import { statSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { msg } from '../../src-shared/language/message';
import type { Speed } from '../../src-shared/party';
import { openCatalogues } from '../catalogues';
import { type Chance, seededChance } from '../game/chance';
import { openParty } from '../party/party';
import type { Clock } from '../party/ports';
import { lockFolder } from '../storage/lock';
import { defaultDataDir, openStore } from '../storage/store';
import { openThinker } from '../thinker/thinker';
import { UserError } from '../user-error';
import type { Adapters } from './addresses';
import { createAdmission } from './admission';
import { createApp } from './app';
import { logFault, survive } from './faults';
import { isLocalName } from './guards';
import { LIMITS, type Limits } from './limits';
import { listenOnFreePort } from './listen';
import { loadPages } from './pages';
import { originOf, watchReach } from './reach';
import { systemClock } from './system-clock';

const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = '0.0.0.0';

export interface HostOptions {
  /** 0 picks one. Without it, the last port or the next free one is used. */
  port?: number;
  /** The one address to bind and advertise. */
  host?: string;
  dataDir?: string;
  speed?: Speed;
  pagesDir?: string;
  /** The built script that bots think in. Without it, they think on this thread. */
  botWorker?: string;
  /** Called when the Join URL changes after the start, with null for no network. */
  onJoinUrl?(joinUrl: string | null): void;
  /** Called with the language of a table page that has the key, as it connects and when that changes. */
  onTableLocale?(locale: string): void;

  /** For tests. Sockets keep to real time whatever the clock. */
  clock?: Clock;
  chance?: Chance;
  /** For tests: made-up addresses to advertise, while only loopback is bound. */
  adapters?: () => Adapters;
  limits?: Partial<Limits>;
}

export interface Host {
  /** Carries the table key. */
  readonly tableUrl: string;
  /** Follows the network. Null without one. */
  readonly joinUrl: string | null;
  readonly port: number;
  isPlaying(): boolean;
  /** Safe to call twice. */
  close(): Promise<void>;
}

/** The one address that was asked for, if any. */
function onlyAddress(host: string | undefined): string | undefined {
  if (host === undefined || host === EVERY_ADDRESS || host === '::') return undefined;
  const address = host.toLowerCase().replace(/^\[(.*)\]$/, '$1');
  // By name, Fastify would bind a second server for IPv6, outside our count of connections.
  if (address === 'localhost') return LOOPBACK;
  if (isLocalName(address)) return address;
  throw new UserError(
    msg('--host must be an IP address, localhost or a .local name, not "{host}".', { host }),
  );
}

function dataFolder(asked: string | undefined): string {
  const folder = resolve(asked ?? defaultDataDir());
  let isFile = false;
  try {
    isFile = !statSync(folder).isDirectory();
  } catch {
    // It is made on the first save, and the party says so if that fails.
  }
  if (isFile) throw new UserError(msg('The data folder {folder} is a file, not a folder.', { folder }));
  return folder;
}

/** Pushes onto `undo` whatever must be closed, so that a failed start and a quit end the same way. */
async function assemble(options: HostOptions, undo: (() => unknown)[]): Promise<Omit<Host, 'close'>> {
  const { clock = systemClock, adapters, speed } = options;
  const limits = { ...LIMITS, ...options.limits };
  const only = onlyAddress(options.host);
  const folder = dataFolder(options.dataDir);
  const pages = loadPages(options.pagesDir);
  const sayIn = openCatalogues(pages.folder);
  const lock = await lockFolder(folder);
  undo.push(lock.release);
  const store = openStore(folder);
  undo.push(store.close);

  const last = store.network.load();
  const network = { port: 0, picked: last?.picked ?? null };
  function saveNetwork(): void {
    try {
      store.network.save(network);
    } catch {
      // Only a convenience is lost, and the party's own saves report a failing disk.
    }
  }

  const thinker = options.botWorker ? openThinker(options.botWorker, { onFault: logFault }) : undefined;
  undo.push(() => thinker?.close());

  const party = openParty({
    clock,
    store,
    speed,
    sayIn,
    think: thinker?.think,
    soon: (run) => setImmediate(() => survive(run)),
    release: pages.release,
    chance: options.chance ?? ((bound) => randomInt(bound)),
    botChance: seededChance(options.chance ? 0 : randomInt(2 ** 31)),
    pickAddress(address) {
      const picked = reach.pick(address);
      if (!picked) return false;
      network.picked = picked;
      saveNetwork();
      return true;
    },
  });
  undo.push(() => party.close());

  let joinUrl: string | null | undefined;
  const reach = watchReach({
    clock,
    source: adapters ?? only ?? networkInterfaces,
    picked: network.picked,
    joinUrlAt: (address) => `${originOf(address, network.port)}/${party.code}`,
    onChange(now) {
      party.setReach(now);
      if (joinUrl !== undefined && joinUrl !== now.joinUrl) options.onJoinUrl?.(now.joinUrl);
      joinUrl = now.joinUrl;
    },
  });

  const admit = createAdmission(party, limits.wrongCodes);
  function onTvLocale(key: string, locale: string): void {
    if (key === party.tableKey) options.onTableLocale?.(locale);
  }
  const app = await createApp(
    pages,
    { limits, admit, sayIn, onPhone: reach.sawLink, onTvLocale },
    reach.sawPage,
  );
  undo.push(reach.stop, () => app.close());
  const host = only ?? (adapters ? LOOPBACK : EVERY_ADDRESS);
  await listenOnFreePort((port) => app.listen({ host, port }), {
    host,
    asked: options.port,
    last: last?.port,
  });
  network.port = (app.server.address() as AddressInfo).port;
  if (network.port !== last?.port) saveNetwork();
  reach.start();

  const tableUrl = `${originOf(only ?? LOOPBACK, network.port)}/table/${party.code}#key=${party.tableKey}`;
  lock.announce(tableUrl);
  return {
    tableUrl,
    port: network.port,
    get joinUrl() {
      return joinUrl ?? null;
    },
    isPlaying: () => party.isPlaying(),
  };
}

export async function startHost(options: HostOptions = {}): Promise<Host> {
  const undo: (() => unknown)[] = [];
  let closing: Promise<void> | undefined;
  async function unwind(): Promise<void> {
    for (const step of undo.toReversed()) await step();
  }
  try {
    return Object.assign(await assemble(options, undo), { close: () => (closing ??= unwind()) });
  } catch (error) {
    await unwind();
    throw error;
  }
}
