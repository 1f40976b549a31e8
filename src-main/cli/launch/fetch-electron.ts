import { accessSync, constants, lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startChild } from './child';
import { fetchFailure } from './obstacles';
import type { Outcome } from './run-electron';

const LOOK_MS = 250;
/** A network that gives nothing should not hold up a party; one that has begun to give earns more time. */
const FIRST_BYTE_MS = 6000;
const NEXT_BYTE_MS = 15_000;

export interface Progress {
  bytes: number;
  begun: boolean;
  stillMs: number;
}

export const NO_PROGRESS: Progress = { bytes: 0, begun: false, stillMs: 0 };

/** Any change counts, since the size drops when the download moves to the cache. */
export const progressAfter = (last: Progress, bytes: number, ms: number): Progress =>
  bytes === last.bytes ? { ...last, stillMs: last.stillMs + ms } : { bytes, begun: true, stillMs: 0 };

export const hasStalled = ({ begun, stillMs }: Progress): boolean =>
  stillMs >= (begun ? NEXT_BYTE_MS : FIRST_BYTE_MS);

/** Files come and go while we count. */
function bytesUnder(path: string): number {
  try {
    const stats = lstatSync(path);
    if (!stats.isDirectory()) return stats.size;
    return readdirSync(path).reduce((sum, name) => sum + bytesUnder(join(path, name)), 0);
  } catch {
    return 0;
  }
}

function showProgress({ bytes }: Progress): void {
  if (!process.stderr.isTTY) return;
  const line = `Fetching Electron, once: ${Math.round(bytes / 1e6)} MB. To play now: Ctrl+C, then "serve".`;
  process.stderr.write(`\r\x1b[K${bytes > 0 ? line : ''}`);
}

/**
 * Runs Electron's own fetcher, and resolves to null if it succeeds. The fetcher reports no progress and has
 * no time limit, so it is given a temporary folder of its own, which we watch grow.
 */
export async function fetchElectron(folder: string): Promise<Outcome | null> {
  const fetcher = join(folder, 'install.js');
  let temp: string;
  try {
    accessSync(folder, constants.W_OK);
    temp = mkdtempSync(join(tmpdir(), 'skrull-electron-'));
  } catch {
    return { obstacle: `this user may not write Electron's files (fetch them with: sudo node "${fetcher}")` };
  }
  const written = (): number => bytesUnder(temp) + bytesUnder(join(folder, 'dist'));
  const leftOver = written();
  const child = startChild(process.execPath, [fetcher], {
    // Without it the fetcher ignores HTTPS_PROXY. With it and no proxy, nothing changes.
    ELECTRON_GET_USE_PROXY: 'true',
    ...process.env,
    TMPDIR: temp,
    TMP: temp,
    TEMP: temp,
  });

  let progress = NO_PROGRESS;
  const watch = setInterval(() => {
    progress = progressAfter(progress, written() - leftOver, LOOK_MS);
    showProgress(progress);
    if (hasStalled(progress)) child.kill();
  }, LOOK_MS);
  const ending = await child.ended;
  clearInterval(watch);
  showProgress(NO_PROGRESS);
  rmSync(temp, { recursive: true, force: true, maxRetries: 3 });

  if (ending.interrupted) return { status: 0 };
  if (ending.code === 0) return null;
  if (hasStalled(progress)) return { obstacle: 'the download of Electron stalled' };
  return { obstacle: fetchFailure(ending, process.versions.node) };
}
