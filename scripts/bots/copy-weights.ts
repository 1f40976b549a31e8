import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import type { Plugin } from 'vite';

const HOME = 'src-main';
const FOLDER = 'bots/hard/weights';

/** Copies the weights beside the chunk that reads them. Vite does that only for a browser's code. */
export function copyWeights(): Plugin {
  return {
    name: 'copy-weights',
    generateBundle(_, bundle) {
      const reader = Object.values(bundle).find(
        (file) =>
          file.type === 'chunk' && file.moduleIds.some((id) => id.endsWith(`${HOME}/weight-files.ts`)),
      );
      if (!reader) return this.error('No chunk reads the weights.');
      const paths = readdirSync(`${HOME}/${FOLDER}`, { recursive: true, encoding: 'utf8' });
      for (const path of paths.filter((each) => each.endsWith('.bin'))) {
        const fileName = posix.join(posix.dirname(reader.fileName), FOLDER, ...path.split(sep));
        this.emitFile({ type: 'asset', fileName, source: readFileSync(`${HOME}/${FOLDER}/${path}`) });
      }
    },
  };
}
