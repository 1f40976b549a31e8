import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src-main/game/deck';
import { defaultDeck } from '../../src-main/game/rule-set';
import { GAMES_KEPT } from '../../src-main/storage/archiver';
import { INDEX } from '../../src-main/storage/game-index';
import { encodeLine } from '../../src-main/storage/lines';
import { firstMoves, folderOf, sampleGame, storeIn, tempFolder, textOf } from './sample';

const won = sampleGame('game-1');
const wonAs = (...ids) => ids.map((id) => ({ ...won, id }));
const filesIn = (folder) => readdirSync(join(folder, 'games')).sort();
const idsOf = ({ games }) => games.map(({ id }) => id);

test('a game that is over is gzipped, reads the same, and is small; the one in play is left alone', async () => {
  const six = sampleGame('game-1', Infinity, 1, { mode: 'skrull', players: 6, deck: defaultDeck(BUILT_IN) });
  const abandoned = sampleGame('game-2', 5);
  const folder = folderOf([six, abandoned, ...wonAs('game-3')]);
  const store = storeIn(folder);
  const listed = store.listFinishedGames();
  await store.archiveGames('game-3');
  expect(filesIn(folder)).toEqual(['game-1.jsonl.gz', 'game-2.jsonl.gz', 'game-3.jsonl']);
  const path = join(folder, 'games', 'game-1.jsonl.gz');
  expect(gunzipSync(readFileSync(path))).toHaveLength(Buffer.byteLength(textOf(six)));
  expect(statSync(path).size).toBeLessThan(60_000);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(['game-1', 'game-2'].map(storeIn(folder).loadGame)).toEqual([six, abandoned]);
  expect(storeIn(folder).listFinishedGames()).toEqual(listed);
  expect(await storeIn(folder).listGames()).toEqual({ games: listed, more: false });
});

test('a journal whose last line is damaged is put away up to that line, and a copy is kept', async () => {
  const folder = folderOf([]);
  const damaged = `${textOf(firstMoves(won, 3))}{"format":2,"spoilt":true}\n`;
  writeFileSync(join(folder, 'games', 'game-1.jsonl'), damaged);
  await storeIn(folder).archiveGames(null);
  expect(storeIn(folder).loadGame('game-1').moves).toHaveLength(3);
  expect(readFileSync(join(folder, 'games', 'game-1.jsonl.kept-1'), 'utf8')).toBe(damaged);
});

test('a journal that is copied under another name is a game of its own', () => {
  const folder = folderOf([won]);
  writeFileSync(join(folder, 'games', 'copy.jsonl'), textOf(won));
  expect(storeIn(folder).loadGame('copy').id).toBe('copy');
});

test('a game played on unsaved, whose end is written while its start is being put away, is kept whole', async () => {
  const folder = folderOf([firstMoves(won, 3)]);
  const store = storeIn(folder);
  void store.archiveGames(null);
  for (let turns = 0; turns < 1e6 && !filesIn(folder).includes('game-1.jsonl.gz'); turns++) await nextTurn();
  expect(filesIn(folder)).toEqual(['game-1.jsonl', 'game-1.jsonl.gz']);
  store.saveGame(won);
  await store.archiveGames(null);
  expect(filesIn(folder)).toEqual(['game-1.jsonl.gz']);
  expect(storeIn(folder).loadGame('game-1').moves).toHaveLength(won.moves.length);
  expect(idsOf(await storeIn(folder).listGames())).toEqual(['game-1']);
});

test('a game that begins while the last is being put away is not put away with it', async () => {
  const folder = folderOf([won]);
  const store = storeIn(folder);
  const archiving = store.archiveGames(null);
  store.saveGame({ ...firstMoves(won, 0), id: 'game-2' });
  await archiving;
  expect(filesIn(folder)).toEqual(['game-1.jsonl.gz', 'game-2.jsonl']);
});

test('the list comes in pages, from the index alone, and a lost index is made again', async () => {
  const folder = folderOf([...wonAs('a', 'b', 'd', 'e'), sampleGame('c', 3)]);
  await storeIn(folder).archiveGames(null);
  rmSync(join(folder, 'games-index.jsonl'));
  expect(idsOf(await storeIn(folder).listGames())).toEqual(['e', 'd', 'b', 'a']);
  await storeIn(folder).archiveGames(null);
  expect(filesIn(folder)).toEqual([...'abcde'].map((id) => `${id}.jsonl.gz`));

  for (const id of 'abcde') writeFileSync(join(folder, 'games', `${id}.jsonl.gz`), 'never read');
  const store = storeIn(folder);
  const pages = [await store.listGames({ limit: 2 }), await store.listGames({ limit: 2, before: 'd' })];
  expect(pages.map((page) => [idsOf(page), page.more])).toEqual([
    [['e', 'd'], true],
    [['b', 'a'], false],
  ]);
  expect(await store.club.recordOf('Ana')).toMatchObject({ games: 4 });
  expect(store.takeProblems()).toEqual([]);
  expect(store.loadGame('a')).toBeNull();
  expect(store.takeProblems()).toEqual([expect.stringContaining('a.jsonl.gz cannot be read')]);
});

test('beyond the bound the oldest games go, but never one that cannot be read, nor the new one, nor a record', async () => {
  const folder = folderOf(wonAs('old-00001'));
  const idOf = (number) => `old-${String(number).padStart(5, '0')}`;
  const archive = gzipSync(textOf(firstMoves(won, 0)));
  let index = '';
  for (let number = 2; number <= GAMES_KEPT + 150; number++) {
    writeFileSync(join(folder, 'games', `${idOf(number)}.jsonl.gz`), archive);
    index += encodeLine(INDEX, { id: idOf(number), summary: null });
  }
  writeFileSync(join(folder, 'games-index.jsonl'), index);
  writeFileSync(join(folder, 'games', 'old-00000.jsonl'), '{"format":3}\n');
  writeFileSync(join(folder, 'games', 'old-0.jsonl.gz'), gzipSync('{"format":3}\n'));
  const store = storeIn(folder);
  store.saveGame({ ...firstMoves(won, 0), id: 'a-clock-gone-back' });
  await store.archiveGames('a-clock-gone-back');
  const names = filesIn(folder);
  expect(names.slice(0, 4)).toEqual([
    'a-clock-gone-back.jsonl',
    'old-0.jsonl.gz',
    'old-00000.jsonl',
    'old-00152.jsonl.gz',
  ]);
  expect(names).toHaveLength(GAMES_KEPT + 2);
  expect(readFileSync(join(folder, 'games-index.jsonl'), 'utf8').trim().split('\n')).toHaveLength(
    GAMES_KEPT - 1,
  );
  expect(await storeIn(folder).club.recordOf('Ana')).toMatchObject({ games: 1 });
});

test('a journal stays until its result is saved, and is counted once the disk allows', async () => {
  const folder = folderOf([won]);
  mkdirSync(join(folder, 'club.jsonl.tmp', 'in-the-way'), { recursive: true });
  const store = storeIn(folder);
  await store.archiveGames(null);
  expect(filesIn(folder)).toEqual(['game-1.jsonl']);
  rmSync(join(folder, 'club.jsonl.tmp'), { recursive: true });
  await store.archiveGames(null);
  expect(await storeIn(folder).club.recordOf('Ana')).toMatchObject({ games: 1 });
});

/** Null if a file went while it was being read. */
function snapshotOf(folder) {
  try {
    const names = readdirSync(folder, { recursive: true }).filter((name) => name !== 'games');
    return new Map(names.sort().map((name) => [name, readFileSync(join(folder, name))]));
  } catch {
    return null;
  }
}

test('from every state that archiving passes through, a restart has each game whole and counts it once', async () => {
  const games = wonAs('game-1', 'game-2');
  const folder = folderOf(games);
  const states = new Map();
  let isDone = false;
  const archiving = storeIn(folder)
    .archiveGames(null)
    .then(() => {
      isDone = true;
    });
  while (!isDone) {
    const files = snapshotOf(folder);
    if (files) states.set([...files].map(([name, bytes]) => `${name} ${bytes.length}`).join(), files);
    await nextTurn();
  }
  await archiving;
  expect(states.size).toBeGreaterThan(10);

  for (const [state, files] of states) {
    const copy = tempFolder();
    mkdirSync(join(copy, 'games'));
    for (const [name, bytes] of files) writeFileSync(join(copy, name), bytes);
    const store = storeIn(copy);
    await store.archiveGames(null);
    expect(await storeIn(copy).club.recordOf('Ana'), state).toMatchObject({ games: 2 });
    expect(idsOf(await store.listGames()), state).toEqual(['game-2', 'game-1']);
    expect(
      games.map(({ id }) => textOf(store.loadGame(id))),
      state,
    ).toEqual(games.map(textOf));
    expect(filesIn(copy), state).toEqual(['game-1.jsonl.gz', 'game-2.jsonl.gz']);
    expect(store.takeProblems(), state).toEqual([]);
  }
});
