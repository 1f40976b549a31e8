import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { lockFolder } from '../../src-main/storage/lock';
import { disk } from '../support/failing-disk';
import { partyRig } from '../support/party-rig';
import { firstMoves, sampleGame, storeIn, tempFolder } from './sample';

vi.mock('node:fs', async (real) => (await import('../support/failing-disk')).withFaults(await real()));

const game = sampleGame('game-1', 4);

function midGame() {
  const folder = tempFolder();
  const store = storeIn(folder);
  store.saveGame(firstMoves(game, 1));
  store.appendMove(game.id, game.moves[1]);
  const path = join(folder, 'games', 'game-1.jsonl');
  return { folder, store, path, before: readFileSync(path) };
}

test.each([
  ['fills up in mid-line', { freeBytes: 100 }, 'ENOSPC'],
  ['takes the line and cannot sync it', { failsToSync: true }, 'EIO'],
  ['turns read-only', { isReadOnly: true }, 'EROFS'],
])('when the disk %s, the append throws and leaves nothing', (_name, fault, code) => {
  const { folder, store, path, before } = midGame();
  disk.fail(fault);
  expect(() => store.appendMove(game.id, game.moves[2])).toThrow(code);
  expect(readFileSync(path)).toEqual(before);
  disk.mend();
  store.appendMove(game.id, game.moves[2]);
  expect(storeIn(folder).loadGame(game.id)).toEqual(firstMoves(game, 3));
});

test('a file that does not fit leaves the old one whole, and no draft', () => {
  const { folder, store, path, before } = midGame();
  store.saveSettings({ muted: true });
  disk.fail({ freeBytes: 10 });
  expect(() => store.saveSettings({ muted: false })).toThrow('ENOSPC');
  expect(() => store.saveGame(game)).toThrow('ENOSPC');
  expect(storeIn(folder).loadSettings()).toEqual({ muted: true });
  expect(readFileSync(path)).toEqual(before);
  expect(readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

test('a save waits for a file that a virus scanner is holding, but not for ever', () => {
  const store = storeIn(tempFolder());
  disk.fail({ busyRenames: 2 });
  store.saveSettings({ muted: true });
  disk.fail({ busyRenames: Infinity });
  expect(() => store.saveSettings({ muted: false })).toThrow('EPERM');
  expect(store.loadSettings()).toEqual({ muted: true });
});

test('a read-only folder can still be locked, opened and read', async () => {
  const { folder } = midGame();
  disk.fail({ isReadOnly: true });
  const lock = await lockFolder(folder);
  lock.announce('http://127.0.0.1:1/table');
  expect(storeIn(folder).loadGame(game.id)).toEqual(firstMoves(game, 2));
  lock.release();
});

test.each([
  ['full', () => disk.fail({ freeBytes: 0 })],
  [
    'gone',
    (folder) => {
      rmSync(folder, { recursive: true });
      disk.fail({ isReadOnly: true });
    },
  ],
])('games won while the disk was %s reach the club and the replays once it is back', async (_name, fail) => {
  const folder = tempFolder();
  const store = storeIn(folder);
  const rig = partyRig({ store });
  rig.start(3, { mode: 'classic' });
  rig.step();
  fail(folder);
  rig.tv.must({ type: 'lock', locked: true });
  rig.tv.must({ type: 'play-unsaved' });
  const won = [1, 2].map(() => {
    rig.playOut();
    const { game, stage } = rig.tv.party;
    expect(stage).toBe('over');
    rig.start([]);
    return game;
  });
  expect(await store.club.recordOf('Ana')).toBeNull();

  disk.mend();
  rig.step();
  expect((await store.club.recordOf('Ana')).games).toBe(2);
  expect(
    storeIn(folder)
      .listFinishedGames()
      .map(({ id }) => id),
  ).toEqual(won.reverse());
});

test('someone who is forgotten does not come back with a game that was waiting for the disk', async () => {
  const store = storeIn(tempFolder());
  const won = sampleGame('game-1');
  const [{ name }] = won.players;
  store.saveGame(won);
  await store.archiveGames(null);
  disk.fail({ freeBytes: 0 });
  expect(() => store.saveGame({ ...won, id: 'game-2' })).toThrow('ENOSPC');
  disk.mend();
  expect(await store.club.forget(name)).toBeNull();
  await store.archiveGames(null);
  expect(store.listFinishedGames()).toHaveLength(2);
  expect(await store.club.recordOf(name)).toBeNull();
});
