import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import config from '../../electron-builder.json';

const fromBuilder = createRequire(createRequire(import.meta.url).resolve('electron-builder'));
const { validateConfiguration } = fromBuilder('app-builder-lib/out/util/config/config');
const validate = (candidate) => validateConfiguration(candidate, { isEnabled: false });

test('electron-builder accepts the configuration, and would not accept a misspelt fuse', async () => {
  await expect(validate(config)).resolves.toBeUndefined();
  await expect(validate({ ...config, electronFuses: { runAsNod: false } })).rejects.toThrow(/electronFuses/);
});

test('the icon is large enough for all three systems', () => {
  expect(PNG.sync.read(readFileSync(config.icon))).toMatchObject({ width: 1024, height: 1024 });
});

test('the lock file names no registry, so it installs from any mirror', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  expect(Object.keys(packages).filter((path) => packages[path].resolved)).toEqual([]);
});

test('the AppImage needs no libfuse2, and the Mac app names the oldest system that Electron runs on', () => {
  expect(config.toolsets.appimage).not.toBe('0.0.0');
  expect(config.mac.minimumSystemVersion).toBe('13.0');
});
