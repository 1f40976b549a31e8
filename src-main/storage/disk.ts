/** Writing that survives a kill, a power cut and a full disk. */
import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname } from 'node:path';

/** The files hold hands, the table key and hashes of tokens. */
export const OWNER_ONLY = 0o600;

const OWNER_ONLY_FOLDER = 0o700;
const BUSY_WAIT_MS = 20;

export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? 'unknown error';

export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(errorCode(error));

export function makeFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: OWNER_ONLY_FOLDER });
}

/** A disk that is filling up takes part of a write and reports no error until the next. */
export function writeAll(descriptor: number, bytes: Buffer, position: number): void {
  for (let done = 0; done < bytes.length; ) {
    done += writeSync(descriptor, bytes, done, bytes.length - done, position + done);
  }
}

function withFile(path: string, flags: string, use: (descriptor: number) => void): void {
  const descriptor = openSync(path, flags, OWNER_ONLY);
  try {
    use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** On Windows a virus scanner or an indexer holds a new file for a moment, and a rename fails meanwhile. */
function renameWhenFree(from: string, to: string, triesLeft = 10): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (triesLeft === 0 || !['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error))) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY_WAIT_MS);
    renameWhenFree(from, to, triesLeft - 1);
  }
}

/** The file is either all old or all new, whenever the process or the power stops. */
export function replaceFile(path: string, content: string | Buffer): void {
  // One name is enough under the folder's lock, and a draft left by a kill is simply reused.
  const draft = `${path}.tmp`;
  makeFolder(dirname(path));
  try {
    withFile(draft, 'w', (descriptor) => {
      writeAll(descriptor, Buffer.from(content), 0);
      fsyncSync(descriptor);
    });
    renameWhenFree(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
  try {
    withFile(dirname(path), 'r', fsyncSync);
  } catch {
    // Windows and some network drives cannot sync a folder.
  }
}

/** Writes or appends, and syncs, off the main thread. */
export async function writeInBackground(path: string, flags: 'w' | 'a', bytes: Buffer): Promise<void> {
  const file = await open(path, flags, OWNER_ONLY);
  try {
    await file.writeFile(bytes);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** `replaceFile`, for what no player is waiting on. */
export async function replaceInBackground(path: string, bytes: Buffer): Promise<void> {
  const draft = `${path}.tmp`;
  await mkdir(dirname(path), { recursive: true, mode: OWNER_ONLY_FOLDER });
  try {
    await writeInBackground(draft, 'w', bytes);
    renameWhenFree(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
  // Windows and some network drives cannot sync a folder.
  const folder = await open(dirname(path), 'r').catch(() => null);
  await folder?.sync().catch(() => {});
  await folder?.close();
}

/** The first free name of `FILE.kept-1`, `FILE.kept-2` and so on. */
function keptName(path: string): string {
  let number = 1;
  while (existsSync(`${path}.kept-${number}`)) number++;
  return `${path}.kept-${number}`;
}

/** Saves a file that we could not fully read, before something is written in its place. */
export function keepCopy(path: string): void {
  if (!existsSync(path)) return;
  try {
    copyFileSync(path, keptName(path), constants.COPYFILE_EXCL);
  } catch (error) {
    // A file that cannot be read can still be moved.
    if (errorCode(error) !== 'EACCES') throw error;
    renameSync(path, keptName(path));
  }
}
