/** What a checkout still needs before it can run. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['src-main', 'src-shared', 'src-renderer', 'controller', 'locales'];
const BUILD_SETTINGS = [
  'build/icon.png',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'electron.vite.config.ts',
  'scripts/bots/copy-weights.ts',
  'scripts/licences.ts',
  'scripts/words',
];
const EDITOR_FILE = /^[.#]|~$/;
const OUTPUTS = [
  'out/main/cli.js',
  'out/main/desktop.js',
  'out/renderer/controller/index.html',
  'out/renderer/src-renderer/index.html',
];

/** Every build empties this folder first, so a failed one leaves no stamp. */
export const BUILD_STAMP = 'out/main/.sources';

/**
 * The range in package.json's `engines`, which is Vite's.
 * @param {string} version
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function lockedPackages(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8')).packages;
  } catch {
    return {};
  }
}

/**
 * npm lists what it installed once it has finished, so an interrupted install does not count.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  const installed = lockedPackages(join(root, 'node_modules/.package-lock.json'));
  const wanted = Object.entries(lockedPackages(join(root, 'package-lock.json'))).filter(
    ([path, { optional }]) => path !== '' && !optional,
  );
  return (
    wanted.length > 0 &&
    wanted.every(
      ([path, { version }]) => installed[path]?.version === version && existsSync(join(root, path)),
    )
  );
}

/**
 * Contents, since Git and archives do not keep modification times.
 * @param {string} root
 * @returns {string}
 */
export function sourceHash(root) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    const full = join(root, path);
    try {
      if (!statSync(full).isDirectory()) hash.update(`\0${path}\0`).update(readFileSync(full));
      else for (const name of readdirSync(full).sort()) if (!EDITOR_FILE.test(name)) add(`${path}/${name}`);
    } catch {
      // It is missing, perhaps in the middle of a save.
    }
  };
  [...SOURCE_FOLDERS, ...BUILD_SETTINGS].forEach(add);
  return hash.digest('hex');
}

/**
 * @param {string} root
 * @returns {boolean}
 */
export function isBuilt(root) {
  return (
    [BUILD_STAMP, ...OUTPUTS].every((path) => existsSync(join(root, path))) &&
    readFileSync(join(root, BUILD_STAMP), 'utf8') === sourceHash(root)
  );
}
