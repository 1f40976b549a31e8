/** What is done to the data folder while a game is on. */
import { copyFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { firstMoves, HOUSE_CARD, partyIn, sampleGame, storeIn, tempFolder, textOf } from './sample';

const game = sampleGame('game-2', 5);
const PARTY = partyIn(game.id);

async function midGame() {
  const folder = tempFolder();
  const store = storeIn(folder);
  store.saveGame(sampleGame('game-1'));
  store.saveGame(firstMoves(game, 2));
  store.saveParty(PARTY);
  store.saveSettings({ muted: true });
  store.houseCards.save([HOUSE_CARD]);
  store.appendMove(game.id, game.moves[2]);
  await store.archiveGames(game.id);
  return { folder, store, path: join(folder, 'games', 'game-2.jsonl') };
}

function copyOverItself({ path }) {
  copyFileSync(path, `${path}.copy`);
  renameSync(`${path}.copy`, path);
}

test.each([
  ['the folder is deleted', ({ folder }) => rmSync(folder, { recursive: true })],
  ['the journal is deleted', ({ path }) => rmSync(path)],
  ['party.json is deleted', ({ folder }) => rmSync(join(folder, 'party.json'))],
  ['the journal is copied over itself', copyOverItself],
  [
    'an older copy is written into the journal',
    ({ path }) => writeFileSync(path, textOf(firstMoves(game, 1))),
  ],
])('when %s, the next move saves all that a restart needs', async (_name, meddle) => {
  const { folder, store, path } = await midGame();
  meddle({ folder, path });
  store.appendMove(game.id, game.moves[3]);
  const restarted = storeIn(folder);
  expect(restarted.loadGame(game.id)).toEqual(firstMoves(game, 4));
  expect(restarted.loadParty()).toEqual(PARTY);
  expect(restarted.loadSettings()).toEqual({ muted: true });
  expect(restarted.houseCards.load()).toEqual([HOUSE_CARD]);
  await store.close();
  expect(await restarted.club.recordOf('Ana')).toMatchObject({ games: 1 });
  expect(existsSync(`${path}.kept-1`)).toBe(false);
});

test('another game that was put in its place is kept beside it', async () => {
  const { folder, store, path } = await midGame();
  const other = textOf(sampleGame(game.id, 9, 2));
  writeFileSync(path, other);
  store.appendMove(game.id, game.moves[3]);
  expect(storeIn(folder).loadGame(game.id)).toEqual(firstMoves(game, 4));
  expect(readFileSync(`${path}.kept-1`, 'utf8')).toBe(other);
});

test('a resumed game survives the folder being deleted before its first move', async () => {
  const { folder, store: before } = await midGame();
  await before.close();
  const store = storeIn(folder);
  store.loadGame(store.loadParty().game);
  rmSync(folder, { recursive: true });
  store.appendMove(game.id, game.moves[3]);
  expect(storeIn(folder).loadGame(storeIn(folder).loadParty().game)).toEqual(firstMoves(game, 4));
});

test('a move is refused while the folder cannot be put back', async () => {
  const { folder, store } = await midGame();
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  expect(() => store.appendMove(game.id, game.moves[3])).toThrow();
  rmSync(folder);
  store.appendMove(game.id, game.moves[3]);
  expect(storeIn(folder).loadGame(game.id)).toEqual(firstMoves(game, 4));
});
