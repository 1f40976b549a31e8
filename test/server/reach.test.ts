import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { watchReach } from '../../src-main/server/reach';
import { systemClock } from '../../src-main/server/system-clock';
import { binding } from './adapters';

const PHONE = '192.168.1.77';
const lo = [{ ...binding('127.0.0.1'), internal: true }];
const onWifi = (address) => () => ({ lo, wlan0: [binding(address)] });
const pass = (ms) => vi.advanceTimersByTime(ms);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function watching(fixed = undefined) {
  const network = { list: onWifi('192.168.1.20') };
  const seen = [];
  const watch = watchReach({
    clock: systemClock,
    source: fixed ?? (() => network.list()),
    picked: null,
    joinUrlAt: (address) => `http://${address}/BCDF`,
    onChange: (reach) => seen.push(reach),
  });
  watch.start();
  return { network, watch, seen, now: () => seen.at(-1) };
}

test('the Join URL follows the network within 5 s, and is never loopback', () => {
  const { network, seen } = watching();
  for (const list of [onWifi('10.0.0.5'), onWifi('10.0.0.5'), () => ({ lo })]) {
    network.list = list;
    pass(5000);
  }
  pass(60_000);
  expect(seen.map(({ joinUrl }) => joinUrl)).toEqual([
    'http://192.168.1.20/BCDF',
    'http://10.0.0.5/BCDF',
    null,
  ]);
});

test.each([
  ['ipv6-only', { en0: [binding('192.0.0.2')], bridge100: [binding('192.168.64.1')] }],
  ['ipv6-only', { 'Wi-Fi': [binding('2001:db8::7')] }],
  ['virtual-only', { bridge100: [binding('192.168.64.1')], en0: [binding('fe80::1')] }],
  [undefined, { en0: [binding('fe80::1'), binding('169.254.1.1')] }],
])('with no address that a phone can reach, the cause is %s', (cause, adapters) => {
  const { network, now } = watching();
  network.list = () => ({ lo, ...adapters });
  pass(5000);
  expect([now().joinUrl, now().noAddress]).toEqual([null, cause]);
  expect(now().addresses.map(({ address }) => address)).not.toContain('192.0.0.2');
});

test('a failure to list adapters keeps the last address, and the watch goes on', () => {
  const { network, now } = watching();
  network.list = () => {
    throw new Error('uv_interface_addresses');
  };
  pass(5000);
  expect(now().address).toBe('192.168.1.20');
  network.list = onWifi('10.0.0.5');
  pass(5000);
  expect(now().address).toBe('10.0.0.5');
});

test('--host is advertised even when it is loopback, and its visitors count', () => {
  const { watch, now } = watching('127.0.0.1');
  watch.sawLink('127.0.0.1');
  pass(60_000);
  expect(now()).toMatchObject({ joinUrl: 'http://127.0.0.1/BCDF', trouble: null });
});

describe('trouble', () => {
  test('goes from no page, to no socket, to none, as a phone gets further', () => {
    const { watch, now } = watching();
    pass(29_000);
    expect(now().trouble).toBeNull();
    pass(1000);
    expect(now().trouble).toBe('no-page');
    watch.sawPage(PHONE, true);
    expect(now().trouble).toBeNull();
    pass(10_000);
    expect(now().trouble).toBe('no-socket');
    watch.sawLink(PHONE);
    expect(now().trouble).toBeNull();
  });

  test('is reported for a phone that cannot connect, although others can', () => {
    const { watch, now } = watching();
    watch.sawLink('192.168.1.78');
    watch.sawPage('192.168.1.79', false);
    pass(20_000);
    watch.sawPage(PHONE, true);
    pass(8000);
    expect(now().trouble).toBeNull();
    pass(2000);
    watch.sawLink('192.168.1.78');
    expect(now().trouble).toBe('no-socket');
    watch.sawLink(PHONE);
    expect(now().trouble).toBeNull();
  });

  test('ends when that phone has given up', () => {
    const { watch, now } = watching();
    watch.sawLink('192.168.1.78');
    watch.sawPage(PHONE, true);
    pass(58_000);
    expect(now().trouble).toBe('no-socket');
    pass(2000);
    expect(now().trouble).toBeNull();
  });

  test('is reported for a latecomer too', () => {
    const { watch, now } = watching();
    watch.sawLink('192.168.1.50');
    pass(600_000);
    watch.sawPage(PHONE, true);
    expect(now().trouble).toBeNull();
    pass(12_000);
    expect(now().trouble).toBe('no-socket');
  });

  test('is not hidden by a browser on this computer', () => {
    const { watch, now } = watching();
    for (const own of ['127.0.0.1', '192.168.1.20']) {
      watch.sawPage(own, true);
      watch.sawLink(own);
    }
    pass(30_000);
    expect(now().trouble).toBe('no-page');
  });

  test('is judged afresh on a new address', () => {
    const { network, watch, now } = watching();
    watch.sawLink(PHONE);
    pass(60_000);
    network.list = onWifi('10.0.0.5');
    pass(20_000);
    expect(now().trouble).toBeNull();
    pass(15_000);
    expect(now().trouble).toBe('no-page');
  });
});
