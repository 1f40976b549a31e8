/** Installs the working tree as a user would, outside the checkout. It needs the npm registry, or its cache. */
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { makeTempDir, removeDir, startProgram } from '../support/program';
import { hasSeenTheWin, joinPhones } from '../support/socket-client';

const SLOW = { timeout: 480_000 };
const isWindows = process.platform === 'win32';

// A user's shell has none of what `npm test` and Vitest put in ours about this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|npm_config_local_prefix|GIT_(DIR|INDEX_FILE))$/.test(name),
  ),
);

async function run(program, args, cwd = '.') {
  // On Windows, npm and the commands that it installs are batch files.
  const [file, list] = isWindows
    ? [[program, ...args.map((arg) => `"${arg}"`)].join(' '), []]
    : [program, args];
  return (await promisify(execFile)(file, list, { cwd, env, shell: isWindows })).stdout.trim();
}

function tempHome() {
  const home = makeTempDir();
  onTestFinished(() => removeDir(home));
  return home;
}

async function installAndPlay(home, source) {
  const prefix = join(home, 'global');
  await run(
    'npm',
    ['install', '--global', '--prefix', prefix, '--prefer-offline', '--no-audit', source],
    home,
  );
  expect(await run(join(prefix, isWindows ? '' : 'bin', 'skrull'), ['--version'], home)).toBe(version);

  const installed = join(prefix, isWindows ? '' : 'lib', 'node_modules/skrull');
  const program = await startProgram({ cli: join(installed, 'out/main/cli.js') });
  try {
    for (const url of [program.joinUrl, program.tableUrl]) {
      const page = await (await fetch(url)).text();
      const [words] = page.match(/(?<=name="skrull-words" content=")[^"]+/);
      const assets = [...page.match(/(?<=(src|href)=")\/assets\/[^"]+/g), `${words}-first-ar.json`];
      for (const asset of assets) expect((await fetch(new URL(asset, url))).status).toBe(200);
    }
    const phones = await joinPhones(program, ['Ana', 'Bo', 'Chidi']);
    onTestFinished(() => phones.forEach((phone) => void phone.close()));
    await phones[0].must({ type: 'add-bot', level: 'hard' });
    // With these rules the bot's thread must read a specialist's file.
    await phones[0].must({ type: 'configure', settings: { deck: [], pinned: ['x-ray'] } });
    phones.forEach((phone, seed) => void phone.autoplay(seed));
    await phones[0].must({ type: 'start' });
    for (const phone of phones) await phone.until(hasSeenTheWin);
    expect([0, 1, 2, 3]).toContain(phones[0].state.frame.table.winner);
    // A bot whose thread failed would still move, and the host would say so.
    expect(program.output()).not.toContain('fault');
  } finally {
    await program.stop();
  }
  return installed;
}

test("from npm pack's file, which holds only what runs and its licences", SLOW, async () => {
  const home = tempHome();
  // Packing must not rebuild, since other tests are reading the build.
  const file = await run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', home]);
  const installed = await installAndPlay(home, join(home, file));

  const files = readdirSync(installed, { recursive: true })
    .filter((path) => statSync(join(installed, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    // From Node 22.12, npm puts Electron's package here too.
    .filter((path) => !path.startsWith('node_modules/'));
  const needed =
    /^(package\.json|README\.md|out\/.+\.(js|json|bin|css|html|gz|svg|png|woff2?)|out\/\w+\/licences\/.+)$/;
  expect(files.filter((path) => !needed.test(path))).toEqual([]);
  // A general brain for each mode, and thirty specialists.
  expect(files.filter((path) => path.endsWith('.bin'))).toHaveLength(32);

  const read = (path) => readFileSync(join(installed, path), 'utf8');
  expect(read('out/main/licences/libraries.md')).toMatch(/## commander.*## fastify.*## ws/s);
  expect(read('out/renderer/licences/libraries.md')).toMatch(/## phaser.*## preact/s);
  for (const font of ['atkinson-hyperlegible', 'young-serif']) {
    expect(read(`out/renderer/licences/${font}.txt`)).toContain('SIL OPEN FONT LICENSE');
  }
  expect(JSON.parse(read('package.json')).optionalDependencies).toHaveProperty('electron');
});

test('from a git URL, which has no build in it', SLOW, async () => {
  const home = tempHome();
  const repository = join(home, 'skrull.git');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@test.invalid', '-c', 'commit.gpgsign=false'];
  const git = (...args) => run('git', [...author, `--git-dir=${repository}`, '--work-tree=.', ...args]);
  await run('git', ['init', '--bare', repository]);
  await git('add', '--all');
  await git('commit', '--quiet', '--no-verify', '--message', 'The working tree');
  await installAndPlay(home, `git+${pathToFileURL(repository)}`);
});
