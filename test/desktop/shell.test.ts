/** The built main entry, with its real host, against the double of Electron. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { makeTempDir, removeDir, startProgram } from '../support/program';
import { connectTable, joinPhones } from '../support/socket-client';
import { copyApp, ELECTRON_EXPORTS } from './app-copy';
import { createElectron, LAPTOP, TV } from './double/electron';
import { isPrevented } from './double/window';

const PATIENT = { timeout: 60_000, interval: 5 };
const copy = copyApp({
  'index.js': `export let ${ELECTRON_EXPORTS}; export const become = (double) => ({ ${ELECTRON_EXPORTS} } = double);`,
});
const real = { argv: process.argv, platform: process.platform };
let dataDir: string;
let runs = 0;

beforeEach(() => {
  const folder = makeTempDir();
  dataDir = folder;
  onTestFinished(() => removeDir(folder));
  for (const method of ['log', 'error']) vi.spyOn(console, method).mockImplementation(() => {});
});
afterEach(() => {
  vi.useRealTimers().restoreAllMocks();
  process.argv = real.argv;
  Object.defineProperty(process, 'platform', { value: real.platform });
  process.removeAllListeners('SIGINT').removeAllListeners('SIGTERM');
});
afterAll(copy.remove);

const turn = () => new Promise(setImmediate);
const exitOf = ({ seen }) =>
  vi.waitUntil(() => seen.exitCode !== undefined, PATIENT).then(() => seen.exitCode);
const isOn = ({ bounds }, { workArea }) => bounds.x >= workArea.x && bounds.x < workArea.x + workArea.width;

async function start(machine = {}, flags = []) {
  const { electron, seen } = createElectron(machine);
  (await import(pathToFileURL(join(copy.electron, 'index.js')).href)).become(electron);
  const ours = ['--host=127.0.0.1', '--port=0', `--data-dir=${dataDir}`, ...flags];
  process.argv = [process.execPath, '--inspect=0', copy.root, ...ours];
  await import(`${pathToFileURL(join(copy.root, 'out/main/desktop.js'))}?run=${++runs}`);
  onTestFinished(async () => {
    electron.powerMonitor.emit('shutdown');
    await exitOf({ seen });
  });
  return { ...electron, seen };
}

async function windowOf(run) {
  const window = await vi.waitUntil(() => run.seen.windows[0], PATIENT);
  await turn();
  const click = (label) =>
    run.seen.menu
      .flatMap((menu) => menu.submenu ?? [])
      .find((item) => item.label === label)
      .click();
  return { ...run, window, page: window.webContents, tableUrl: window.webContents.url, click };
}

const open = async (...args) => windowOf(await start(...args));

async function openInGame() {
  const run = await open({}, ['--speed=instant']);
  const phones = await joinPhones(run, ['Ana', 'Bo', 'Chidi']);
  onTestFinished(() => phones.forEach((phone) => void phone.close()));
  await phones[0].must({ type: 'start' });
  return run;
}

describe('starting', () => {
  test('hosts a party and shows its table, with the key, keeping the display awake', async () => {
    const { tableUrl, seen, window } = await open();
    expect(tableUrl).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/table\/[A-Z]{4}#key=.+/);
    expect(await (await fetch(tableUrl)).text()).toContain('skrull-release');
    expect(seen.blockers).toEqual(['prevent-display-sleep']);
    expect(window.options.webPreferences).toMatchObject({
      backgroundThrottling: false,
      autoplayPolicy: 'no-user-gesture-required',
    });
  });

  test("a hard bot thinks in the bundle's own worker", async () => {
    const table = await connectTable(await open({}, ['--speed=instant']));
    onTestFinished(table.close);
    const started = vi.fn();
    process.once('worker', started);
    for (let seat = 0; seat < 3; seat++) await table.must({ type: 'add-bot', level: 'hard' });
    await table.must({ type: 'start' });
    await table.until(({ frame }) => frame?.table.round > 1);
    expect(started).toHaveBeenCalled();
    expect(console.error).not.toHaveBeenCalledWith(expect.stringContaining('fault'));
  });

  test('a second instance leaves at once, and the first comes forward', async () => {
    const first = await open();
    expect(first.seen.lockedFolder).toBe(join(dataDir, 'desktop'));
    first.window.minimized = true;
    first.app.emit('second-instance');
    expect(first.window).toMatchObject({ minimized: false, timesShown: 1 });
    first.app.quit();
    await exitOf(first);

    const second = await start({ isSecondInstance: true });
    expect(second.seen).toMatchObject({ exitCode: 0, windows: [] });
  });

  test('shows a party that `serve` is hosting, and leaves it running', async () => {
    const served = await startProgram({ dataDir });
    onTestFinished(served.stop);
    const run = await open();
    run.window.close();
    await exitOf(run);
    const { status } = await fetch(served.tableUrl);
    expect({ status, tableUrl: run.tableUrl }).toEqual({ status: 200, tableUrl: served.tableUrl });
  });

  test('an installed app says in a box why it cannot start', async () => {
    const run = await start({ isPackaged: true }, ['--port=high']);
    expect(await exitOf(run)).toBe(2);
    expect(run.seen.errorBoxes).toEqual([expect.stringContaining('--port')]);
  });

  test('explains the firewall once, before listening, and leaves the prompt uncovered', async () => {
    // With a party on loopback to show, the shell can be given a network address and never bind it.
    onTestFinished((await startProgram({ dataDir })).stop);
    const flags = ['--host=192.0.2.1'];
    Object.defineProperty(process, 'platform', { value: 'darwin' });
    const first = await start({ displays: [LAPTOP, TV] }, flags);
    const notice = await vi.waitUntil(() => first.seen.questions[0], PATIENT);
    expect(notice.options.detail).toContain('Choose Allow');
    expect(console.log).not.toHaveBeenCalled();
    notice.answer('Continue');
    const { window } = await windowOf(first);
    expect({ onTv: isOn(window, TV), fullScreen: window.fullScreen }).toEqual({
      onTv: true,
      fullScreen: false,
    });
    window.close();
    await exitOf(first);

    expect((await open({}, flags)).seen.questions).toEqual([]);
  });
});

test("menus and dialogs start in the computer's language, and then follow the table's", async () => {
  const run = await open({ language: 'en-XA' });
  const labels = () => run.seen.menu.flatMap(({ submenu }) => submenu).flatMap(({ label }) => label ?? []);
  const accented = labels();
  const phones = await joinPhones(run, ['Ana', 'Bo', 'Chidi']);
  const table = await connectTable(run);
  onTestFinished(() => [table, ...phones].forEach((screen) => void screen.close()));
  await table.must({ type: 'start' });
  run.window.close();
  const [{ options }] = run.seen.questions;

  await table.must({ type: 'set-locale', locale: 'en' });
  expect(labels()).toContain('Full Screen');
  expect(accented.filter((label) => labels().includes(label))).toEqual([]);
  expect([options.message, ...options.buttons].join()).not.toMatch(/Quit|Keep playing/);
});

describe('displays', () => {
  const settled = (window, display, fullScreen) =>
    vi.waitUntil(() => isOn(window, display) && window.fullScreen === fullScreen, PATIENT);

  test('it fills the TV, moves by the menu, and is back in that place next time', async () => {
    const first = await open({ displays: [LAPTOP, TV] });
    await settled(first.window, TV, true);
    first.click('Move to Next Display');
    await settled(first.window, LAPTOP, true);
    first.click('Full Screen');
    await settled(first.window, LAPTOP, false);
    const bounds = { x: 30, y: 40, width: 800, height: 500 };
    first.window.setBounds(bounds);
    first.app.quit();
    await exitOf(first);

    expect((await open({ displays: [LAPTOP, TV] })).window).toMatchObject({ bounds, fullScreen: false });
  });

  test('it leaves a TV that is unplugged, and returns with it', async () => {
    const { window, seen, screen } = await open({ displays: [LAPTOP, TV] });
    seen.displays = [LAPTOP];
    screen.emit('display-removed', {}, TV);
    await settled(window, LAPTOP, false);
    seen.displays = [LAPTOP, TV];
    screen.emit('display-added', {}, TV);
    await settled(window, TV, true);
  });

  test('a damaged memory of its place is ignored', async () => {
    const first = await open();
    first.app.quit();
    await exitOf(first);
    writeFileSync(join(dataDir, 'desktop/window.json'), '{"place":{"bounds":{"x":"left"}}}');
    expect((await open()).window.bounds).toEqual(first.window.bounds);
  });
});

describe('the page', () => {
  test('has no Node, no way out, no new windows and only the permissions that the table uses', async () => {
    const { window, page, seen, tableUrl } = await open();
    const { webPreferences } = window.options;
    expect(webPreferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
    expect(webPreferences).not.toHaveProperty('preload');
    for (const event of ['will-navigate', 'will-frame-navigate', 'will-redirect']) {
      expect(isPrevented(page, event, { url: 'https://elsewhere.invalid/' })).toBe(true);
      expect(isPrevented(page, event, { url: tableUrl })).toBe(false);
    }
    expect(isPrevented(page, 'will-attach-webview')).toBe(true);
    expect(page.openHandler({ url: tableUrl })).toEqual({ action: 'deny' });

    for (const [permission, url, granted] of [
      ['media', tableUrl, false],
      ['openExternal', tableUrl, false],
      ['fullscreen', 'https://elsewhere.invalid/', false],
      ['fullscreen', tableUrl, true],
      ['keyboardLock', tableUrl, true],
      ['screen-wake-lock', tableUrl, true],
    ]) {
      const answer = vi.fn();
      seen.onPermissionRequest(page, permission, answer, { requestingUrl: url });
      expect(answer).toHaveBeenCalledExactlyOnceWith(granted);
      expect(seen.onPermissionCheck(page, permission, new URL(url).origin, {})).toBe(granted);
    }
    expect(seen.onDevicePermission({})).toBe(false);
  });

  const fakeTimeouts = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

  test('comes back after a crash, a hang or a failed load, and then a browser is offered', async () => {
    const { page, seen, tableUrl } = await open();
    fakeTimeouts();
    const loadsAfter = async (act) => {
      const before = page.loads;
      act();
      await vi.advanceTimersByTimeAsync(11_000);
      return page.loads - before;
    };
    expect(await loadsAfter(() => page.emit('unresponsive') && page.emit('responsive'))).toBe(0);
    expect(await loadsAfter(() => page.emit('did-fail-load', {}, -3, '', tableUrl, true))).toBe(0);
    expect(await loadsAfter(() => page.forcefullyCrashRenderer())).toBe(1);
    expect(await loadsAfter(() => page.emit('unresponsive'))).toBe(1);
    expect(await loadsAfter(() => page.emit('did-fail-load', {}, -102, '', tableUrl, true))).toBe(1);

    expect(await loadsAfter(() => page.forcefullyCrashRenderer())).toBe(0);
    seen.questions[0].answer('Open in browser');
    await turn();
    expect(seen.openedInBrowser).toEqual([tableUrl]);
  });

  test('loses its pointer when the mouse rests', async () => {
    const { page } = await open();
    fakeTimeouts();
    const stylesAfter = async (restMs) => {
      page.emit('before-mouse-event');
      await vi.advanceTimersByTimeAsync(restMs);
      return [...page.styles.values()];
    };
    expect(await stylesAfter(3000)).toEqual([expect.stringContaining('cursor: none')]);
    expect(await stylesAfter(2000)).toEqual([]);
    expect(await stylesAfter(2000)).toEqual([]);
  });
});

describe('quitting', () => {
  test('from the lobby asks nothing, and stops the host', async () => {
    const run = await open();
    run.window.close();
    expect(await exitOf(run)).toBe(0);
    expect(run.seen.questions).toEqual([]);
    await expect(fetch(run.tableUrl)).rejects.toThrow();
  });

  test('in a game asks first, one question at a time, however it is tried', async () => {
    const run = await openInGame();
    run.window.close();
    run.app.quit();
    expect(run.seen.questions).toHaveLength(1);
    run.seen.questions[0].answer('Keep playing');
    expect((await fetch(run.tableUrl)).status).toBe(200);
    expect(run.window.isDestroyed()).toBe(false);

    run.app.quit();
    run.seen.questions[1].answer('Quit');
    expect(await exitOf(run)).toBe(0);
  });

  test('does not hold up a shutdown', async () => {
    const run = await openInGame();
    run.powerMonitor.emit('shutdown');
    expect(await exitOf(run)).toBe(0);
    expect(run.seen.questions).toEqual([]);
  });
});
