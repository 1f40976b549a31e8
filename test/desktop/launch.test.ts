/** The built `skrull`, beside made-up `electron` packages whose binary is Node itself. Nothing is downloaded. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, delimiter, dirname, join } from 'node:path';
import { describe, test, vi } from 'vitest';
import { copyApp, ELECTRON_EXPORTS } from './app-copy';

const PATIENT = { timeout: 90_000 };
const AS_A_USER = '--import=data:text/javascript,process.getuid=()=>1000';
const BINARY = { 'path.txt': basename(process.execPath) };

/** The test double, which quits when the file `quit` appears, and dies when `die` does. */
const WORKING = `
  import { existsSync } from 'node:fs';
  import { tsImport } from '${import.meta.resolve('tsx/esm/api')}';
  const { createElectron } = await tsImport('${new URL('double/electron.ts', import.meta.url)}', import.meta.url);
  export const { ${ELECTRON_EXPORTS} } = createElectron({ onExit: process.exit }).electron;
  setInterval(() => (existsSync('quit') && app.quit()) || (existsSync('die') && process.exit(139)), 50);`;

const dying = (lastWords) => `
  export let ${ELECTRON_EXPORTS};
  console.error(${JSON.stringify(lastWords)});
  process.exit(133);`;

function launch({ onTestFinished }, electronFiles, { env = {}, port = 0 } = {}) {
  const app = copyApp(electronFiles);
  const tools = join(app.home, 'tools');
  mkdirSync(tools);
  for (const opener of ['xdg-open', 'open']) {
    writeFileSync(join(tools, opener), '#!/bin/sh\necho "$1" > opened\n', { mode: 0o755 });
  }
  const flags = ['--host', '127.0.0.1', '--port', `${port}`, '--data-dir', 'our data'];
  const child = spawn(process.execPath, [AS_A_USER, join(app.root, 'out/main/cli.js'), ...flags], {
    cwd: app.home,
    env: {
      ...process.env,
      DISPLAY: ':made-up',
      PATH: `${tools}${delimiter}${process.env.PATH}`,
      BROWSER: process.platform === 'win32' ? 'none' : '',
      ELECTRON_OVERRIDE_DIST_PATH: dirname(process.execPath),
      ...env,
    },
  });
  const run = {
    ...app,
    child,
    stdout: '',
    stderr: '',
    status: once(child, 'close').then(([status]) => status),
    tables: () => [...run.stdout.matchAll(/^Table: (\S+)/gm)].map(([, url]) => url),
    touch: (name) => writeFileSync(join(app.home, name), ''),
  };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (text) => {
      run[stream] += text;
    });
  }
  onTestFinished(async () => {
    child.kill();
    await run.status;
    app.remove();
  });
  return run;
}

async function tableOf({ expect }, run, count = 1) {
  await vi.waitUntil(() => run.tables().length >= count || run.child.exitCode !== null, PATIENT);
  expect(run.tables(), run.stderr).toHaveLength(count);
  const url = run.tables().at(-1);
  expect((await fetch(url)).status).toBe(200);
  return url;
}

const NO_BINARY = { ELECTRON_OVERRIDE_DIST_PATH: '' };

describe.concurrent('where Electron cannot run, one line says why and a browser gets the table', () => {
  const cases = [
    ['the download stalls', { 'install.js': 'setTimeout(() => {}, 100_000)' }, NO_BINARY, /stalled/],
    ['the download fails', { 'install.js': 'throw new TypeError("fetch failed")' }, NO_BINARY, /internet/],
    [
      'the proxy refuses',
      { 'install.js': 'throw new Error(process.env.ELECTRON_GET_USE_PROXY ? "by proxy" : "direct")' },
      NO_BINARY,
      /\(by proxy\)/,
    ],
    ['the package is missing', null, {}, /install Skrull again/],
    ['it crashes', { ...BINARY, 'index.js': dying('Segmentation fault') }, {}, /status 133/],
    ['the sandbox is refused', { ...BINARY, 'index.js': dying('No usable sandbox!') }, {}, /sandbox/],
  ];
  if (process.platform === 'linux')
    cases.push(['no display', {}, { DISPLAY: '', WAYLAND_DISPLAY: '' }, /no display/]);

  test.for(cases)('%s', async ([, files, env, reason], context) => {
    const { expect } = context;
    const run = launch(context, files, { env });
    const url = await tableOf(context, run);
    expect(run.stderr).toMatch(/^The desktop app cannot run: .+\n$/);
    expect(run.stderr).toMatch(reason);
    if (process.platform === 'win32') return;
    await expect.poll(() => readFileSync(join(run.home, 'opened'), 'utf8'), PATIENT).toBe(`${url}\n`);
  });

  test('but a download that is slow and moving is finished, and the app opens', async (context) => {
    const slowFetcher = `
      import { appendFileSync, writeFileSync } from 'node:fs';
      import { tmpdir } from 'node:os';
      import { setTimeout } from 'node:timers/promises';
      for (let part = 0; part < 14; part++) {
        appendFileSync(tmpdir() + '/electron.zip', 'more');
        await setTimeout(500);
      }
      writeFileSync(import.meta.dirname + '/path.txt', ${JSON.stringify(BINARY['path.txt'])});`;
    const run = launch(context, { 'install.js': slowFetcher, 'index.js': WORKING });
    await tableOf(context, run);
    run.touch('quit');
    context.expect(await run.status).toBe(0);
    context.expect(run.stderr).toBe('Opening the Skrull window.\n');
  });
});

describe.concurrent('where it can', () => {
  const working = { ...BINARY, 'index.js': WORKING };

  test.skipIf(process.platform === 'win32')(
    'the app gets the flags, and stops with the launcher',
    async (context) => {
      const run = launch(context, working);
      const url = await tableOf(context, run);
      context.expect(existsSync(join(run.home, 'our data/desktop'))).toBe(true);
      run.child.kill('SIGINT');
      context.expect(await run.status).toBe(0);
      await context.expect(fetch(url)).rejects.toThrow();
      context.expect(existsSync(join(run.home, 'opened'))).toBe(false);
    },
  );

  test('the party outlives an app that dies', async (context) => {
    const run = launch(context, working);
    const before = new URL(await tableOf(context, run));
    run.touch('die');
    const after = new URL(await tableOf(context, run, 2));
    context.expect(after.pathname + after.hash).toBe(before.pathname + before.hash);
    context.expect(run.stderr).toContain('status 139');
  });

  test('a port that is taken is the one thing said', async (context) => {
    const squatter = createServer().listen(0, '127.0.0.1');
    context.onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');
    const { port } = squatter.address();
    const run = launch(context, working, { port });
    context.expect(await run.status).toBe(2);
    context.expect(run.stderr).toMatch(new RegExp(`^Opening the Skrull window.\n.*${port}.*\n$`));
  });
});
