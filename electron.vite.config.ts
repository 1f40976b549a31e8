import { resolve } from 'node:path';
import { defineConfig } from 'electron-vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { copyWeights } from './scripts/bots/copy-weights';
import { fontLicences } from './scripts/licences';
import { words } from './scripts/words/plugin';

const fromRoot = (path: string): string => resolve(import.meta.dirname, path);

/** On a slow computer, a report of plugin timings would greet whoever only wants to play. */
const checks = { bundlerTimings: false };

/** Less memory makes shorter blocks, each with a code of its own, which packs the phone's script tighter. */
const gzip = defineAlgorithm('gzip', { level: 9, memLevel: 6 });

export default defineConfig({
  main: {
    // An export for each key of a large table, such as the look-alike letters, is slow to load.
    json: { namedExports: false, stringify: true },
    plugins: [
      {
        // The package `open` declares a __dirname, and electron-vite would declare it a second time.
        name: 'rename-dirname-in-open',
        transform: {
          filter: { id: /node_modules\/open\/index\.js$/ },
          handler: (code) => code.replaceAll('__dirname', 'ownFolder'),
        },
      },
      copyWeights(),
    ],
    build: {
      target: 'node20',
      // One bundle starts faster than hundreds of modules, and installs with no dependencies.
      externalizeDeps: false,
      license: { fileName: 'licences/libraries.md' },
      rolldownOptions: {
        checks,
        input: {
          cli: fromRoot('src-main/cli/main.ts'),
          desktop: fromRoot('src-main/desktop/main.ts'),
          'bot-worker': fromRoot('src-main/thinker/worker.ts'),
        },
      },
    },
  },
  renderer: {
    root: fromRoot('.'),
    plugins: [
      // electron-vite assumes file:// pages; ours are served from paths such as /table/ABCD.
      { name: 'absolute-asset-paths', enforce: 'post', config: () => ({ base: '/' }) },
      fontLicences(),
      words(),
      compression({ algorithms: [gzip], exclude: /^(licences|words)/ }),
    ],
    build: {
      // The oldest phones that we support have Safari 15, and the oldest smart TVs Chromium 79, whose
      // JavaScript is the older of the two.
      target: 'chrome79',
      cssTarget: ['safari15', 'chrome79'],
      minify: true,
      license: { fileName: 'licences/libraries.md' },
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        checks,
        // Libraries' advice to developers would use up the phone's budget. Errors are still logged.
        treeshake: { manualPureFunctions: ['console.warn'] },
        input: { table: fromRoot('src-renderer/index.html'), phone: fromRoot('controller/index.html') },
      },
    },
  },
});
