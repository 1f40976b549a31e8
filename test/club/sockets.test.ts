/** The club and the data folder as phones and the TV meet them, through a real host. */
import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededChance } from '../../src-main/game/chance';
import { systemClock } from '../../src-main/server/system-clock';
import { gameOn, hostWith, kept, playToTheEnd } from '../server/rig';
import { copyOfFormat } from '../storage/sample';
import { randomMove } from '../support/random-move';
import { connectPhone, connectTable, joinPhones } from '../support/socket-client';
import { answerTo } from './ask';

const regularsOn = async (table, period = undefined) =>
  (await answerTo(table, { type: 'list-regulars', period }, 'regulars')).regulars;
const gamesByName = (regulars) => Object.fromEntries(regulars.map(({ name, games }) => [name, games]));

async function quit(host, { table, phones }) {
  for (const screen of [table, ...phones]) screen.close();
  await host.close();
}

test('tonight’s players are regulars next week, on their own phones and on any other', async () => {
  const host = await hostWith();
  const screens = await gameOn(host);
  expect(await regularsOn(screens.table)).toEqual([]);
  await playToTheEnd(screens);
  const tonight = await regularsOn(screens.table, 'tonight');
  const { frame, party } = screens.table.state;
  expect(gamesByName(tonight)).toEqual({ Ana: 1, Bo: 1, Chidi: 1 });
  expect(tonight[0]).toMatchObject({ name: party.players[frame.table.winner].name, wins: 1 });
  await quit(host, screens);

  const clock = { now: () => Date.now() + 7 * 24 * 3_600_000, after: systemClock.after };
  const nextWeek = await hostWith({ dataDir: host.dataDir, clock });
  const table = await kept(connectTable(nextWeek));
  expect([await regularsOn(table, 'tonight'), await regularsOn(table, 'all')]).toEqual([[], tonight]);
  const ana = await kept(connectPhone(nextWeek, screens.phones[0].hello.token));
  expect(ana.state.you).toMatchObject({ member: null, regular: 'Ana' });

  const [bo] = await kept(joinPhones(nextWeek, ['BO']));
  expect((await table.until(({ party }) => party.greeting)).text).toMatch(/^Bo has /);
  const { regular } = await answerTo(bo, { type: 'my-record' }, 'record');
  expect(regular).toEqual(tonight.find(({ name }) => name === 'Bo'));
});

test('a released folder’s games count, and only the host can rename, merge and forget', async () => {
  const host = await hostWith({ dataDir: copyOfFormat(1) });
  const table = await kept(connectTable(host));
  expect(await regularsOn(table)).toMatchObject([
    { name: 'Ana', games: 1, wins: 1 },
    { wins: 0 },
    { wins: 0 },
  ]);
  const guest = await kept(connectPhone(host, 'token-of-Bo'));
  expect(await guest.send({ type: 'forget-regular', name: 'Ana' })).toMatchObject({ ok: false });
  expect(await table.send({ type: 'rename-regular', name: 'Ana', to: 'bo' })).toMatchObject({ ok: false });
  expect(await table.send({ type: 'rename-regular', name: 'Ana', to: '\u200b' })).toMatchObject({
    ok: false,
  });

  await table.must({ type: 'rename-regular', name: 'ana', to: 'Anabel' });
  await table.must({ type: 'merge-regulars', name: 'Chidi', into: 'Bo' });
  expect(gamesByName(await regularsOn(table))).toEqual({ Anabel: 1, Bo: 1 });
  await table.must({ type: 'forget-regular', name: 'Bo' });
  expect(gamesByName(await regularsOn(table))).toEqual({ Anabel: 1 });
  expect((await answerTo(guest, { type: 'my-record' }, 'record')).regular).toBeNull();
});

test('a move acknowledged after the folder was deleted is there after a restart', async () => {
  const host = await hostWith();
  const screens = await gameOn(host);
  const phone = screens.phones.find(({ state }) => state.frame.prompt);
  rmSync(host.dataDir, { recursive: true });
  const { prompt, secrets } = phone.state.frame;
  const reply = await phone.send({
    type: 'move',
    prompt: prompt.id,
    move: randomMove(prompt.decision, secrets, seededChance(1)),
  });
  expect(reply).toEqual({ ok: true });
  const before = await phone.until(({ frame }) => frame.prompt?.id !== prompt.id && frame);
  await quit(host, screens);

  const restarted = await hostWith({ dataDir: host.dataDir });
  const again = await kept(connectPhone(restarted, phone.hello.token));
  expect(await again.until(({ frame }) => frame?.secrets)).toEqual(before.secrets);
  expect(before.secrets).not.toEqual(secrets);
});
