import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect as connectTcp, createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { AlreadyRunning, UserError } from '../../src-main/user-error';
import { tempFolder } from '../storage/sample';
import { fakeClock } from '../support/fake-clock';
import { plainFetch } from '../support/plain-fetch';
import { connectPhone, connectTable } from '../support/socket-client';
import { binding } from './adapters';
import { openRaw, phoneHello } from './raw-socket';
import { gameOn, get, hostWith, kept, playToTheEnd } from './rig';

async function occupy(port) {
  const server = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  return server.address().port;
}

test('a restart is at the same address, and the screens finish their game with no tap', async () => {
  const first = await hostWith();
  const game = await gameOn(first);
  expect(first.isPlaying()).toBe(true);
  await first.close();
  await game.table.until(() => game.table.status === 'offline');
  const second = await hostWith({ dataDir: first.dataDir, port: undefined });
  expect(second.tableUrl).toBe(first.tableUrl);
  await playToTheEnd(game);
  expect(second.isPlaying()).toBe(false);
});

test('a party that nobody has joined yet keeps its code and key too', async () => {
  const first = await hostWith();
  await first.close();
  expect((await hostWith({ dataDir: first.dataDir })).tableUrl).toBe(first.tableUrl);
});

test('quitting says goodbye, and waits for neither a frozen phone nor a half-sent request', async () => {
  const host = await hostWith();
  const [awake, frozen] = await kept(Promise.all([openRaw(host), openRaw(host)]));
  await frozen.ask(phoneHello(host, 'frozen'));
  frozen.socket.pause();
  const halfSent = connectTcp(host.port, '127.0.0.1').on('error', () => {});
  await new Promise((resolve) => halfSent.write('GET / HTTP/1.1\r\n', resolve));

  // Only two seconds ever pass on this clock, so a quit that needs more never ends.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const closing = host.close();
  expect(await awake.readTo('bye')).toMatchObject([{ cause: 'closing' }]);
  vi.advanceTimersByTime(1999);
  await closing;
  expect(readdirSync(host.dataDir).filter((name) => name.endsWith('.lock'))).toEqual([]);
});

test('while it waits for the last goodbye, a host that is quitting opens no new link', async () => {
  const host = await hostWith();
  const [awake, frozen] = await kept(Promise.all([openRaw(host), openRaw(host)]));
  frozen.socket.pause();

  // The wait lasts until this clock is moved.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const closing = host.close();
  await awake.readTo('bye');
  const { status } = await plainFetch(`http://127.0.0.1:${host.port}/poll/open`, { method: 'POST' });
  vi.advanceTimersByTime(1999);
  await closing;
  expect(status).toBe(503);
});

describe('the port', () => {
  test('moves on when it is taken, and the new one is remembered', async () => {
    const first = await hostWith();
    const { dataDir } = first;
    await first.close();
    await occupy(first.port);
    const second = await hostWith({ dataDir, port: undefined });
    expect(second.port).not.toBe(first.port);
    expect((await get(second, '/')).status).toBe(200);
    expect(JSON.parse(readFileSync(join(dataDir, 'network.json'), 'utf8')).port).toBe(second.port);
  });

  test('that was asked for and is taken fails plainly, and leaves the folder free', async () => {
    const [dataDir, port] = [tempFolder(), await occupy(0)];
    await expect(hostWith({ dataDir, port })).rejects.toThrow(`Port ${port} is in use`);
    expect((await hostWith({ dataDir })).port).not.toBe(port);
  });
});

test('a second copy on the same folder is shown the first', async () => {
  const first = await hostWith();
  const error = await hostWith({ dataDir: first.dataDir }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(AlreadyRunning);
  expect(error.tableUrl).toBe(first.tableUrl);
});

test('a public name as --host, or a file as the data folder, is a plain error', async () => {
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  await expect(hostWith({ host: 'not a local name' })).rejects.toThrow(UserError);
  await expect(hostWith({ dataDir: file })).rejects.toThrow('is a file');
});

describe('the address', () => {
  const adapters = () => ({ docker0: [binding('172.17.0.1')], wlan0: [binding('192.168.1.20')] });
  const addressOn = (table) => table.until(({ reach }) => reach?.reach.address);

  test("can be picked from this computer's, and the pick is remembered", async () => {
    const onJoinUrl = vi.fn();
    const first = await hostWith({ adapters, onJoinUrl });
    const table = await kept(connectTable(first));
    expect(await addressOn(table)).toBe('192.168.1.20');
    expect(await table.send({ type: 'pick-address', address: '192.168.1.99' })).toMatchObject({ ok: false });
    await table.must({ type: 'pick-address', address: '172.17.0.1' });
    const joinUrl = `http://172.17.0.1:${first.port}/${table.state.party.code}`;
    await table.until(({ reach }) => reach.reach.joinUrl === joinUrl);
    expect([first.joinUrl, onJoinUrl.mock.calls]).toEqual([joinUrl, [[joinUrl]]]);
    await first.close();
    expect((await hostWith({ adapters, dataDir: first.dataDir })).joinUrl).toContain('172.17.0.1');
  });

  test('is null with no network, while the table still opens', async () => {
    const host = await hostWith({ adapters: () => ({}) });
    const { reach } = await (await kept(connectTable(host))).until((state) => state.reach);
    expect([host.joinUrl, reach.joinUrl]).toEqual([null, null]);
  });

  test("is in trouble until a phone gets through, and the TV's own requests do not count", async () => {
    const clock = fakeClock();
    const host = await hostWith({ adapters, clock });
    const table = await kept(connectTable(host));
    const troubleIs = (trouble) => table.until(({ reach }) => reach?.reach.trouble === trouble);
    await Promise.all([get(host, '/table'), get(host, '/assets/app.js'), get(host, '/favicon.ico')]);
    clock.advance(30_000);
    await troubleIs('no-page');
    await get(host, '/');
    clock.advance(10_000);
    await troubleIs('no-socket');
    await kept(connectPhone(host));
    await troubleIs(null);
  });
});

test('with a damaged journal it keeps the file, says so, and hosts a new game', async () => {
  const first = await hostWith();
  const game = await gameOn(first);
  await first.close();
  const path = join(first.dataDir, 'games', `${game.table.state.party.game}.jsonl`);
  const damaged = `nonsense\n${readFileSync(path, 'utf8')}`;
  writeFileSync(path, damaged);
  await hostWith({ dataDir: first.dataDir });
  await game.table.until(({ party }) => party.notices.some(({ text }) => text.includes('damaged at line 1')));
  for (const phone of game.phones) await phone.until(({ party }) => party.stage === 'lobby');
  await game.table.must({ type: 'start' });
  await playToTheEnd(game);
  expect(readFileSync(path, 'utf8')).toBe(damaged);
});
