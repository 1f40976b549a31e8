import { expect, test } from 'vitest';
import { seededChance } from '../../src-main/game/chance';
import { hostWith, kept, lobbyOf } from '../server/rig';
import { startBadProxy } from './bad-proxy';
import { expectAgreedEnd, IS_FULL, keepLedger, NAMES, report, SOAK_TIMEOUT_MS } from './ledger';

/** A stall costs seconds of waiting and no work, so the parties run side by side. */
const PARTIES = IS_FULL ? 20 : 2;
const GAMES_EACH = IS_FULL ? 5 : 1;
const MOST_CHUNKS = IS_FULL ? 150 : 120;

/** The link does not resend a host's command, so this presses the button again as a person would. */
async function insist(table, command, isDone) {
  while (!isDone(table.state.party)) {
    await table.until(() => table.status === 'online');
    await table.send(command);
    await table.until(({ party }) => isDone(party) || table.status !== 'online');
  }
}

async function playParty(seed, transport) {
  const host = await hostWith({ transport, chance: seededChance(seed) });
  const proxy = await kept(startBadProxy(host.port, seededChance(seed), MOST_CHUNKS));
  const screens = await lobbyOf({ ...host, port: proxy.port }, NAMES.slice(0, 3 + (seed % 4)));
  const { table, phones } = screens;
  const ledger = keepLedger(phones, seed);
  const mode = Math.floor(seed / 4) % 2 ? 'classic' : 'skrull';
  await insist(table, { type: 'configure', settings: { mode } }, ({ settings }) => settings.mode === mode);
  for (let played = 0; played < GAMES_EACH; played++) {
    const last = table.state.party.game;
    await insist(table, { type: 'start' }, ({ game }) => game !== last);
    await expectAgreedEnd(screens, ledger, host.dataDir, table.state.party.game);
  }
  expect(table.state.party.players).toHaveLength(phones.length);
  expect(ledger.refused).toEqual([]);
  for (const screen of [table, ...phones]) screen.close();
  return { games: GAMES_EACH, moves: ledger.acknowledged.length, ...proxy.faults };
}

async function playParties(transport) {
  const parties = await Promise.all(
    Array.from({ length: PARTIES }, (_, index) => playParty(index * (IS_FULL ? 1 : 4), transport)),
  );
  const total = (figure) => parties.reduce((sum, party) => sum + party[figure], 0);
  expect(Math.min(total('cuts'), total('stalls'))).toBeGreaterThan(0);
  report({
    transport,
    ...Object.fromEntries(Object.keys(parties[0]).map((figure) => [figure, total(figure)])),
  });
}

test('games through delays, cuts and stalls all end in agreement: on sockets, on http, and changing over', {
  timeout: SOAK_TIMEOUT_MS,
}, async () => {
  const transports = ['socket', 'http', 'either'];
  if (IS_FULL) for (const transport of transports) await playParties(transport);
  else await Promise.all(transports.map(playParties));
});
