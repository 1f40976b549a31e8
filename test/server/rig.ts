/** A real host in this process, with two tiny pages, and clients that are closed when the test ends. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { seededChance } from '../../src-main/game/chance';
import { startHost } from '../../src-main/server/host';
import { tempFolder } from '../storage/sample';
import { connectTable, hasSeenTheWin, joinPhones } from '../support/socket-client';

export const SCRIPT = 'console.log("a script");';

const SPANISH = {
  "That is not this party's code. Look at the TV for the right one.": 'Código equivocado.',
  'That message is not valid JSON.': 'No es JSON.',
  'Open Skrull by the address that the TV shows.': 'Usa la dirección de la tele.',
};

export function makePages(version = '1') {
  const folder = tempFolder();
  const files = {
    'controller/index.html': `<html><head></head><body>phone ${version}</body></html>`,
    'src-renderer/index.html': '<html><head></head><body>table</body></html>',
    'assets/app.js': SCRIPT,
    'assets/app.js.gz': gzipSync(SCRIPT),
    'words/en.json': '{}',
    'words/es.json': JSON.stringify(SPANISH),
    'private.txt': 'not for guests',
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const TRANSPORTS = ['socket', 'http'];

/** Screens that connect to it use `transport`. */
export async function hostWith({ transport, ...options } = {}) {
  const { dataDir = tempFolder(), pagesDir = makePages() } = options;
  const defaults = { host: '127.0.0.1', port: 0, speed: 'instant', chance: seededChance(1) };
  const host = await startHost({ ...defaults, ...options, dataDir, pagesDir });
  onTestFinished(host.close);
  return Object.assign(host, { dataDir, pagesDir, transport });
}

/** Has a client, or several, closed when the test ends. */
export async function kept(connecting) {
  const connected = await connecting;
  onTestFinished(() => {
    for (const client of [connected].flat()) client.close();
  });
  return connected;
}

export async function lobbyOf(host, names = ['Ana', 'Bo', 'Chidi']) {
  return { table: await kept(connectTable(host)), phones: await kept(joinPhones(host, names)) };
}

/** A game that every screen has the first frame of. */
export async function gameOn(host, names = undefined) {
  const { table, phones } = await lobbyOf(host, names);
  await table.must({ type: 'start' });
  await Promise.all(
    [table, ...phones].map((client) => client.until(({ frame }) => frame?.table.awaiting.length)),
  );
  return { table, phones };
}

export async function playToTheEnd({ table, phones }) {
  for (const [seat, phone] of phones.entries()) phone.autoplay(seat);
  await Promise.all([table, ...phones].map((client) => client.until(hasSeenTheWin)));
}

/** Sends the path exactly as given, which `fetch` would tidy. */
export function get({ port }, path, headers = {}) {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, headers, agent: false }, async (response) => {
      const bytes = Buffer.concat(await response.toArray());
      resolve({ status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() });
    })
      .on('error', reject)
      .end();
  });
}
