import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** What `npm run test:engines` runs: the names that each has on PATH, and Debian's package. */
export const ENGINES = {
  webkit: { programs: ['WebKitWebDriver'], debian: 'webkit2gtk-driver' },
  firefox: { programs: ['firefox-esr', 'firefox'], debian: 'firefox-esr' },
  xvfb: { programs: ['Xvfb'], debian: 'xvfb' },
};

export function findEngine(name: keyof typeof ENGINES): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return ENGINES[name].programs
    .flatMap((program) => folders.map((folder) => join(folder, program)))
    .find(existsSync);
}
