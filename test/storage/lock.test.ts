import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lockFolder } from '../../src-main/storage/lock';
import { AlreadyRunning } from '../../src-main/user-error';
import { tempFolder } from './sample';

const TABLE_URL = 'http://127.0.0.1:7575/table/ABCD#key=secret';

async function hold(folder) {
  const lock = await lockFolder(folder);
  onTestFinished(lock.release);
  lock.announce(TABLE_URL);
  return lock;
}

test('a second copy learns where the first is, and does not print its key', async () => {
  const folder = tempFolder();
  await hold(folder);
  const error = await lockFolder(folder).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(AlreadyRunning);
  expect(error.tableUrl).toBe(TABLE_URL);
  expect(error.message).toMatch(/already running.*\/table\/ABCD$/);
});

test('a lock that was deleted with its folder comes back, and still keeps a second copy out', async () => {
  const folder = tempFolder();
  await hold(folder);
  rmSync(folder, { recursive: true });
  await expect.poll(() => readdirSync(folder), { timeout: 20_000 }).toHaveLength(1);
  await expect(lockFolder(folder)).rejects.toMatchObject({ tableUrl: TABLE_URL });
});

test('of several copies that start together, exactly one runs', async () => {
  const folder = tempFolder();
  const results = await Promise.allSettled([1, 2, 3, 4].map(() => hold(folder)));
  expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
});

test.each([
  ['has ended', () => spawnSync(process.execPath, ['-e', '']).pid],
  ['is now another program', () => process.pid],
])('a lock whose process %s is cleared', async (_name, pidOf) => {
  const folder = tempFolder();
  const first = await hold(folder);
  const [name] = readdirSync(folder);
  first.release();
  expect(readdirSync(folder)).toEqual([]);
  writeFileSync(join(folder, name.replace(/\d+/, pidOf())), TABLE_URL);
  await hold(folder);
  expect(readdirSync(folder)).toHaveLength(1);
});
