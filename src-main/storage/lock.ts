/**
 * One copy of Skrull a data folder. Each copy listens on a spare loopback port, and leaves a file named
 * for its pid and that port. The system frees the port however the process ends, so a file whose port is
 * shut is stale even when its pid has been given to another program.
 */
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { AlreadyRunning, UserError } from '../user-error';
import { errorCode, makeFolder, OWNER_ONLY } from './disk';

const LOOPBACK = '127.0.0.1';
const LOCK_NAME = /^running-(\d+)-(\d+)\.lock$/;
/** About five seconds in all, for a copy that is still starting. */
const ATTEMPTS = 50;
/** Less than another copy takes to start. */
const CHECK_MS = 100;

export interface Lock {
  /** Leaves the address for a second copy to show. */
  announce(tableUrl: string): void;
  release(): void;
}

/** A read-only or full disk must not stop the party, so the lock does without whatever fails. */
function ifPossible<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

async function isRunning(pid: number, port: number): Promise<boolean> {
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return false;
  }
  const probe = ifPossible(() => connect(port, LOOPBACK));
  if (!probe) return false;
  return once(probe, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => probe.destroy());
}

/** The lock files of other running copies. Stale ones are cleared on the way. */
async function findRivals(folder: string, own: string): Promise<string[]> {
  const rivals: string[] = [];
  for (const name of ifPossible(() => readdirSync(folder)) ?? []) {
    const [, pid, port] = LOCK_NAME.exec(name) ?? [];
    const path = join(folder, name);
    if (!pid || path === own) continue;
    if (await isRunning(Number(pid), Number(port))) rivals.push(path);
    else ifPossible(() => rmSync(path));
  }
  return rivals;
}

export async function lockFolder(folder: string): Promise<Lock> {
  const beacon = createServer((socket) => socket.destroy()).unref();
  await once(beacon.listen(0, LOOPBACK), 'listening');
  const own = join(folder, `running-${process.pid}-${(beacon.address() as AddressInfo).port}.lock`);
  let announced = '';
  let watch: NodeJS.Timeout | undefined;
  function write(text: string): void {
    announced = text;
    ifPossible(() => makeFolder(folder));
    ifPossible(() => writeFileSync(own, text, { mode: OWNER_ONLY }));
  }
  const withdraw = (): void => ifPossible(() => rmSync(own));
  function release(): void {
    clearInterval(watch);
    withdraw();
    beacon.close();
  }

  let tableUrl: string | undefined;
  for (let attempt = 0; attempt < ATTEMPTS && !tableUrl; attempt++) {
    // Two copies that start together see each other, and both step back for a random while.
    if (attempt > 0) await delay(Math.random() * 200);
    write('');
    const rivals = await findRivals(folder, own);
    if (rivals.length === 0) {
      // Deleting the folder takes the lock with it, and would let a second copy in.
      watch = setInterval(() => existsSync(own) || write(announced), CHECK_MS).unref();
      return { announce: write, release };
    }
    withdraw();
    tableUrl = rivals.map((path) => ifPossible(() => readFileSync(path, 'utf8'))).find(Boolean);
  }
  release();
  throw tableUrl ? new AlreadyRunning(tableUrl) : new UserError(`Skrull is already running on ${folder}`);
}
