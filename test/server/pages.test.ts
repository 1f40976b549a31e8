import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { tempFolder } from '../storage/sample';
import { openRaw, phoneHello } from './raw-socket';
import { get, hostWith, kept, makePages, SCRIPT, TRANSPORTS } from './rig';

test('an address gives its page however the code is typed', async () => {
  const host = await hostWith();
  for (const path of [
    '/',
    '/BCDF',
    '/bcdf/',
    '/%20bc%20df%20',
    '//BCDF',
    '/BCD',
    '/BCDF.',
    '/BCDF)',
    '/BCDF),',
    '/BCDF%22%3E',
    '/%EF%BC%A2CDF%E3%80%82',
    '/BCDF?from=qr',
  ]) {
    expect((await get(host, path)).text, path).toContain('<body>phone');
  }
  for (const path of ['/table', '/table/', '/Table/bcdf/']) {
    expect((await get(host, path)).text, path).toContain('<body>table');
  }
});

test('assets come compressed where that is accepted, and are cached for good; pages never are', async () => {
  const host = await hostWith();
  const packed = await get(host, '/assets/app.js', { 'accept-encoding': 'gzip, deflate, br' });
  expect(gunzipSync(packed.bytes).toString()).toBe(SCRIPT);
  expect(packed.headers['content-type']).toContain('javascript');
  expect(packed.headers['cache-control']).toContain('immutable');
  expect((await get(host, '/assets/app.js')).text).toBe(SCRIPT);
  expect((await get(host, '/')).headers['cache-control']).toBe('no-cache');
});

test('nothing outside the built pages is served, and no refusal names a path', async () => {
  const pagesDir = makePages();
  const host = await hostWith({ pagesDir, dataDir: pagesDir });
  const paths = [
    '/private.txt',
    '/party.json',
    '/games/a.jsonl',
    '/controller/index.html',
    '/assets/gone.js',
  ];
  const escapes = ['..', '%2e%2e', '..%2f', '..%5c', '%00'].map((step) => `/assets/${step}/private.txt`);
  for (const path of [...paths, ...escapes, '/%']) {
    const { status, text } = await get(host, path);
    expect([400, 403, 404], path).toContain(status);
    expect(text).not.toContain(pagesDir);
  }
});

test('the headers allow only our own origin, and never ask for https', async () => {
  const host = await hostWith();
  const { headers } = await get(host, '/', { host: 'party.local:7575' });
  expect(headers['content-security-policy']).toContain(
    "default-src 'self'; connect-src 'self' ws://party.local:7575;",
  );
  expect(JSON.stringify(headers)).not.toMatch(/upgrade-insecure|strict-transport|unsafe-/);
  expect(headers['x-content-type-options']).toBe('nosniff');
});

test('Host must be an address, or a name that public DNS cannot hold', async () => {
  const host = await hostWith();
  const statusFor = async (name) => (await get(host, '/', { host: name })).status;
  for (const name of [
    '192.168.1.5:7575',
    '[::1]:7575',
    'localhost',
    'Anas-Mac.local:80',
    'tv.local.:1',
    'laptop',
    'laptop:7575',
    'laptop.lan',
    'laptop.home.arpa',
    'laptop.internal',
  ]) {
    expect(await statusFor(name), name).toBe(200);
  }
  for (const name of [
    'example.com',
    '127.0.0.1.example.com',
    'a.local.example.com',
    'a.notlocal',
    'a.plan',
    'laptop.arpa',
    'fritz.box',
    'a; b.local',
  ]) {
    expect(await statusFor(name), name).toBe(403);
  }
});

test("a refusal says why, in the browser's language", async () => {
  const headers = { host: 'example.com', 'accept-language': 'es-MX,es;q=0.9' };
  expect((await get(await hostWith(), '/', headers)).text).toBe('Usa la dirección de la tele.');
});

test('behind a proxy that changes Host, the page still gets its scripts, and nothing else', async () => {
  const host = await hostWith();
  const origin = 'http://proxy.lan:8080';
  expect((await get(host, '/assets/app.js', { origin })).text).toBe(SCRIPT);
  expect(await get(host, '/BCDF', { origin })).toMatchObject({
    status: 403,
    text: expect.stringContaining('proxy'),
  });
  await expect(openRaw({ ...host, transport: 'http' }, { origin })).rejects.toThrow('403');
});

test.each(TRANSPORTS)(
  'a link over %s opens for our own page or for no page, and for no other',
  async (transport) => {
    const host = await hostWith({ transport });
    for (const origin of [`http://127.0.0.1:${host.port}`, undefined]) {
      const raw = await kept(openRaw(host, { origin }));
      expect(await raw.ask({ type: 'ping' })).toEqual({ type: 'pong' });
    }
    for (const origin of ['http://example.com', 'http://127.0.0.1:1', 'null']) {
      await expect(openRaw(host, { origin })).rejects.toThrow('403');
    }
    const rebound = { origin: 'http://example.com', headers: { host: 'example.com' } };
    await expect(openRaw(host, rebound)).rejects.toThrow('403');
  },
);

test('pages carry the release that the socket names, and it changes with them', async () => {
  const releases = [];
  for (const version of ['1', '1', '2']) {
    const host = await hostWith({ pagesDir: makePages(version) });
    const { release } = await (await kept(openRaw(host))).ask(phoneHello(host, 'token'));
    for (const path of ['/', '/table']) {
      expect((await get(host, path)).text).toContain(`<meta name="skrull-release" content="${release}">`);
    }
    releases.push(release);
  }
  expect(releases.map((release) => release === releases[0])).toEqual([true, true, false]);
});

test('without built pages the start says how to build them', async () => {
  await expect(hostWith({ pagesDir: tempFolder() })).rejects.toThrow('npm run build');
});
