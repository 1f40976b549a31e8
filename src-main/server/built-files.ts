import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path in the build. This file runs from src-main/server, from out/main, or from a chunk below that. */
export function builtPath(path: string): string {
  const here = fileURLToPath(import.meta.url);
  const near = resolve(here, '../../../out');
  return resolve(existsSync(near) ? near : resolve(here, '../../../../out'), path);
}

export const builtBotWorker = (): string => builtPath('main/bot-worker.js');
