import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MOST_DEVICES } from '../../src-main/club/devices';
import { regularsOf } from '../../src-main/club/figures';
import { addResult, emptyStandings } from '../../src-main/club/standings';
import { english } from '../../src-shared/language/english';
import { storeIn, tempFolder } from '../storage/sample';
import { clubOf, NOW, scriptedGame } from './games';

const THREE = ['Ana', 'Bo', 'Cy'];
const everyone = (club) => club.regulars('all', NOW);
const nextWeek = (folder) => everyone(storeIn(folder).club);

async function playOneMore(store) {
  store.saveGame({ ...scriptedGame(THREE), id: 'game-999' });
  await store.archiveGames(null);
}

test('a rename keeps every figure, and reaches rivals’ pages and the phone', async () => {
  const { folder, club } = await clubOf([THREE, THREE]);
  club.noteName('phone', 'ANA');
  club.noteName('other', 'Bo');
  const before = JSON.stringify(await everyone(club));
  expect(await club.rename('ana', 'Anabel')).toBeNull();
  expect(JSON.stringify(await everyone(club))).toBe(before.replaceAll('"Ana"', '"Anabel"'));
  expect(await nextWeek(folder)).toEqual(await everyone(club));
  expect(['phone', 'other'].map(storeIn(folder).club.lastNameOn)).toEqual(['Anabel', 'Bo']);
  expect(await club.rename('Anabel', 'ANABEL')).toBeNull();
  expect((await everyone(club))[0].name).toBe('ANABEL');
});

test('a merge gives the record that one name would have had', async () => {
  const { folder, club } = await clubOf([THREE, ['Bo', 'Annie', 'Cy'], ['Annie', 'Cy', 'Bo']]);
  const asOne = await clubOf([THREE, ['Bo', 'Ana', 'Cy'], ['Ana', 'Cy', 'Bo']]);
  expect(await club.merge('Annie', 'ana')).toBeNull();
  expect(await nextWeek(folder)).toEqual(await everyone(asOne.club));
});

test('two who are merged after sharing a game have played it once, and are not their own nemesis', async () => {
  const { club } = await clubOf([THREE]);
  await club.merge('Ana', 'Bo');
  expect(await club.recordOf('Bo')).toMatchObject({ games: 1, wins: 1, bids: 4, nemesis: null });
});

test('a merge adds up the deeds of a shared game, and makes no win out of two losses', () => {
  const play = (who) => ({ who, won: false, bids: 3, bluffs: 2, worked: 1, hit: [] });
  const standings = emptyStandings();
  addResult(standings, { game: 'one', at: NOW, seats: 3, plays: [play('Ana'), play('ana')] });
  expect(regularsOf(standings, 'all', NOW)).toMatchObject([
    { games: 1, wins: 0, bids: 6, bluffs: 4, bluffSuccess: 0.5 },
  ]);
});

test('forgetting takes the name out of the club’s files for good, and changes no rating', async () => {
  const { folder, store, club } = await clubOf([THREE, THREE]);
  club.noteName('phone', 'Ana');
  const [, ...others] = await everyone(club);
  expect(await club.forget('Ana')).toBeNull();
  const expected = others.map((regular) => ({ ...regular, nemesis: null, nemesisHits: 0 }));
  expect(await everyone(club)).toEqual(expected);
  expect([club.greetingFor('Ana'), club.lastNameOn('phone')]).toEqual([null, null]);
  for (const file of ['club.jsonl', 'devices.json'])
    expect(readFileSync(join(folder, file), 'utf8')).not.toContain('Ana');

  rmSync(join(folder, 'games-index.jsonl'));
  await storeIn(folder).archiveGames(null);
  expect(await nextWeek(folder)).toEqual(expected);
  await playOneMore(store);
  expect(await club.recordOf('Ana')).toMatchObject({ games: 1 });
});

test('forgetting two who played together leaves everyone else’s record as it was', async () => {
  const four = ['Ana', 'Bo', 'Cy', 'Dee'];
  const { folder, club } = await clubOf([four, ['Cy', 'Dee', 'Bo'], four]);
  const others = (await everyone(club)).filter(({ name }) => name === 'Ana' || name === 'Bo');
  await club.forget('Cy');
  await club.forget('Dee');
  expect(await nextWeek(folder)).toEqual(others);
  expect(others[1].nemesis).toBe('Ana');
});

test('a change that is refused says why, and changes nothing', async () => {
  const { folder, club } = await clubOf([THREE]);
  const before = await everyone(club);
  mkdirSync(join(folder, 'club.jsonl.tmp', 'in-the-way'), { recursive: true });
  const refusals = await Promise.all([
    club.rename('Ana', 'bo'),
    club.rename('Zed', 'Z'),
    club.merge('Ana', 'Zed'),
    club.merge('Ana', 'ANA'),
    club.forget('Ana'),
  ]);
  expect(refusals.map(english)).toEqual([
    'bo is already a regular. If they are one person, merge them.',
    'No regular is called Zed.',
    'No regular is called Zed.',
    'Pick two different people to merge.',
    'The disk refused to save, so nothing was changed.',
  ]);
  expect([await everyone(club), await nextWeek(folder)]).toEqual([before, before]);
});

test('a torn last line is dropped without a word; a damaged one costs its game, and the file is kept', async () => {
  const { folder } = await clubOf([THREE, THREE]);
  const path = join(folder, 'club.jsonl');
  appendFileSync(path, '{"format":1,"crc":"12');
  const torn = storeIn(folder);
  await playOneMore(torn);
  expect([(await nextWeek(folder))[0].games, torn.takeProblems()]).toEqual([3, []]);

  const damaged = readFileSync(path, 'utf8').replace('"won":true', '"won":false');
  writeFileSync(path, damaged);
  const store = storeIn(folder);
  expect(await store.club.recordOf('Ana')).toMatchObject({ games: 2, wins: 2 });
  expect(store.takeProblems()).toEqual([expect.stringContaining('Damaged lines of club.jsonl')]);
  await store.club.rename('Cy', 'Cyd');
  expect(readFileSync(`${path}.kept-1`, 'utf8')).toBe(damaged);
});

test('a club file that something else has changed is kept before the next result is written', async () => {
  const { folder, store } = await clubOf([THREE]);
  const path = join(folder, 'club.jsonl');
  writeFileSync(path, 'from a backup\n');
  await playOneMore(store);
  expect((await nextWeek(folder))[0].games).toBe(2);
  expect(readFileSync(`${path}.kept-1`, 'utf8')).toBe('from a backup\n');
});

test('a newer release’s club is left untouched, and this one keeps its own', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'club.jsonl'), '{"format":2}\n');
  const store = storeIn(folder);
  await playOneMore(store);
  expect(store.takeProblems()).toEqual([expect.stringContaining('from a newer Skrull')]);
  expect(await nextWeek(folder)).toHaveLength(3);
  expect(readFileSync(join(folder, 'club.jsonl'), 'utf8')).toBe('{"format":2}\n');
});

test('phones keep their last names, and the longest unused go first', async () => {
  const folder = tempFolder();
  const store = storeIn(folder);
  for (let phone = 0; phone <= MOST_DEVICES; phone++) store.club.noteName(`phone-${phone}`, `Guest ${phone}`);
  store.club.noteName('phone-0', 'Ana');
  await store.close();
  expect(['phone-0', 'phone-1', 'phone-2'].map(storeIn(folder).club.lastNameOn)).toEqual([
    'Ana',
    null,
    'Guest 2',
  ]);
});
