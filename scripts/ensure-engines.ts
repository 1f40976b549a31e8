/** Installs WebKit, Firefox and a virtual display where it can, or fails with the command that would. */
import { spawnSync } from 'node:child_process';
import { ENGINES, findEngine } from './find-engines';

const INSTALL_MS = 600_000;

const missingPackages = (): string =>
  (Object.keys(ENGINES) as (keyof typeof ENGINES)[])
    .filter((name) => !findEngine(name))
    .map((name) => ENGINES[name].debian)
    .join(' ');

if (missingPackages() && process.platform === 'linux' && process.getuid?.() === 0) {
  const command = `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${missingPackages()}`;
  console.log(`Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: ['ignore', 'ignore', 'inherit'], timeout: INSTALL_MS, env });
}

if (missingPackages()) {
  console.error(`These tests need Linux. On Debian, run: sudo apt-get install ${missingPackages()}`);
  process.exit(1);
}
