import { expect, test, vi } from 'vitest';
import { legalMoves } from '../../src-main/game/decision';
import { storeIn } from '../storage/sample';
import { disk } from '../support/failing-disk';
import { gameOn, hostWith, lobbyOf, playToTheEnd } from './rig';

vi.mock('node:fs', async (real) => (await import('../support/failing-disk')).withFaults(await real()));

const noticeOf = (table, wanted) =>
  table.until(({ party }) => party.notices.find(({ kind }) => kind === wanted));

test('when the disk fills, a move is refused until the host chooses to play on unsaved', async () => {
  const host = await hostWith();
  const { table, phones } = await gameOn(host);
  const phone = phones.find(({ state }) => state.frame.prompt);
  const { game, prompt, ...view } = phone.state.frame;
  const [move] = legalMoves({ ...view, seat: phone.state.you.member.seat });
  const command = { type: 'move', prompt: prompt.id, move };
  disk.fail({ freeBytes: 50 });
  expect(await phone.send(command)).toMatchObject({ ok: false, code: 'unsaved' });
  await noticeOf(table, 'disk-failing');
  await table.must({ type: 'play-unsaved' });
  const acknowledged = phone.until((_state, message) => message?.type === 'ack' && message);
  await phone.must(command);
  expect(await acknowledged).toMatchObject({ unsaved: true });
  await playToTheEnd({ table, phones });
  expect(storeIn(host.dataDir).loadGame(game).moves).toEqual([]);
});

test.each([{ isReadOnly: true }, { freeBytes: 0 }])(
  'on a disk with %o, a whole party still runs',
  async (fault) => {
    const first = await hostWith();
    await first.close();
    const { dataDir, pagesDir } = first;
    disk.fail(fault);
    const { table, phones } = await lobbyOf(await hostWith({ dataDir, pagesDir }));
    await noticeOf(table, 'disk-failing');
    await table.must({ type: 'play-unsaved' });
    await table.must({ type: 'start' });
    await playToTheEnd({ table, phones });
    await table.until(({ frame }) => frame.table.winner !== null);
    expect(table.state.frame.table.winner).not.toBeNull();
  },
);
