/** The built page, checked against the oldest phones that it is for. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import doiuse from 'doiuse';
import postcss from 'postcss';
import { expect, onTestFinished, test } from 'vitest';

const { runChecks } = createRequire(import.meta.url)('es-check');

const BROWSERS = ['ios_saf 15.0-15.1', 'chrome 90'];
const PAGES = resolve(import.meta.dirname, '../../out/renderer');

/** Features that the tool marks as partly or not supported, in ways that do the page no harm. */
const HARMLESS = [
  'css-gradients', // Safari 15 fades `transparent` through black, so soft fades name their own colour.
  'css-overflow', // Only `clip` is missing.
  'css-appearance', // Prefixed.
  'css-sticky', // Chrome 90 lacks it only on the rows of a table.
  'css-overscroll-behavior', // For Chrome. In Safari the fixed page does the same job.
  'intrinsic-width', // Only `stretch` is missing.
  'css-resize', // It only takes away a handle, which an iPhone does not draw.
];

/** es-check knows the language; these are the newer parts of the browser. */
const TOO_NEW =
  /structuredClone|randomUUID|\.subtle\b|showModal|[`'"]dialog[`'"]|\.inert\b|\binert:|requestSubmit|requestIdleCallback|AbortSignal\.|\.at\(|findLast|hasOwn\(|\(\?<[=!]/;

/** The page's scripts and styles, with those that they fetch later. */
function builtFiles(extension) {
  const found = new Set([join(PAGES, 'controller/index.html')]);
  for (const file of found) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(/(?:assets|\.)\/([\w-]+\.(?:js|css))\b/g)) {
      found.add(join(PAGES, 'assets', name));
    }
  }
  const files = [...found].filter((file) => file.endsWith(extension));
  expect(files).not.toEqual([]);
  return files;
}

// Both browsers have all of ES2021.
const checkScripts = (files) =>
  runChecks([{ ecmaVersion: 'es2021', files, module: true, checkFeatures: true }]);

async function unsupportedIn(css) {
  const features = [];
  const onFeatureUsage = ({ feature }) => features.push(feature);
  await postcss([doiuse({ browsers: BROWSERS, ignore: HARMLESS, onFeatureUsage })]).process(css, {
    from: undefined,
  });
  return features;
}

test('the scripts use nothing too new', async () => {
  const scripts = builtFiles('.js');
  expect(await checkScripts(scripts)).toMatchObject({ success: true });
  for (const file of scripts) expect(readFileSync(file, 'utf8').match(TOO_NEW)?.[0], file).toBeUndefined();
});

test('the styles use nothing too new', async () => {
  for (const file of builtFiles('.css')) expect(await unsupportedIn(readFileSync(file, 'utf8'))).toEqual([]);
});

test('the checks notice what is too new', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'skrull-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'new.js'), 'export const sorted = [2, 1].toSorted();');
  expect(await checkScripts([join(folder, 'new.js')])).toMatchObject({ success: false });
  expect(await unsupportedIn('a:has(b) { height: 100dvh }')).toHaveLength(2);
});
