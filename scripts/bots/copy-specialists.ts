import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Plugin } from 'vite';

const HOME = 'src-main';
const FOLDER = 'bots/hard/weights/specialists';

/** Copies the specialists beside the chunk that reads them. Vite does that only for a browser's code. */
export function copySpecialists(): Plugin {
  return {
    name: 'copy-specialists',
    generateBundle(_, bundle) {
      const reader = Object.values(bundle).find(
        (file) =>
          file.type === 'chunk' && file.moduleIds.some((id) => id.endsWith(`${HOME}/specialist-files.ts`)),
      );
      if (!reader) return this.error('No chunk reads the specialists.');
      for (const name of readdirSync(`${HOME}/${FOLDER}`).filter((each) => each.endsWith('.bin'))) {
        const fileName = posix.join(posix.dirname(reader.fileName), FOLDER, name);
        this.emitFile({ type: 'asset', fileName, source: readFileSync(`${HOME}/${FOLDER}/${name}`) });
      }
    },
  };
}
