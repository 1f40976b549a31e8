import { appendFileSync, copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN } from '../../src-main/game/deck';
import { defaultDeck } from '../../src-main/game/rule-set';
import { beatsOf } from '../../src-main/party/model/journal';
import { applyPatch, patchBetween } from '../../src-main/storage/patch';
import {
  FIGURES,
  firstMoves,
  HOUSE_CARD,
  readingOf,
  sampleGame,
  storeIn,
  tempFolder,
  textOf,
} from './sample';

const game = sampleGame('game-1');

function saved(moves) {
  const folder = tempFolder();
  storeIn(folder).saveGame(firstMoves(game, moves));
  return { folder, path: join(folder, 'games', 'game-1.jsonl') };
}

function editLines(path, edit) {
  const lines = readFileSync(path, 'utf8').split('\n');
  edit(lines);
  writeFileSync(path, lines.join('\n'));
}

test('a game appended move by move is the same file as one saved whole, and reads back', () => {
  const { folder, path } = saved(0);
  const store = storeIn(folder);
  for (const move of game.moves) store.appendMove(game.id, move);
  expect(readFileSync(path, 'utf8')).toBe(textOf(game));
  expect(storeIn(folder).loadGame(game.id)).toEqual(game);
});

test('moves go to the new file after a journal is saved whole again', () => {
  const { folder } = saved(0);
  const store = storeIn(folder);
  store.appendMove(game.id, game.moves[0]);
  store.saveGame(firstMoves(game, 3));
  store.appendMove(game.id, game.moves[3]);
  expect(store.loadGame(game.id)).toEqual(firstMoves(game, 4));
});

test.skipIf(process.platform === 'win32')('only the owner can read a journal', () => {
  const { folder, path } = saved(1);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(statSync(join(folder, 'games')).mode & 0o777).toBe(0o700);
});

test('an id cannot name a file outside the folder of games', () => {
  const { folder, path } = saved(1);
  copyFileSync(path, join(folder, 'outside.jsonl'));
  const store = storeIn(folder);
  expect(store.loadGame('../outside')).toBeNull();
  expect(() => store.saveGame({ ...game, id: '../outside' })).toThrow('Not a game id');
});

describe('a torn last line', () => {
  test('is dropped, wherever it is cut', () => {
    const renamed = { ...game.moves[2], players: FIGURES };
    const whole = Buffer.from(textOf({ ...game, moves: [...game.moves.slice(0, 2), renamed] }));
    const lineStart = Buffer.byteLength(textOf(firstMoves(game, 2)));
    for (let cut = lineStart; cut <= whole.length; cut++) {
      const { status, game: read } = readingOf(whole.subarray(0, cut));
      expect([status, read.moves.length]).toEqual(['sound', cut >= whole.length - 1 ? 3 : 2]);
    }
  });

  test('of a won game loses neither the game nor its place in the list', () => {
    const { folder, path } = saved(Infinity);
    const whole = readFileSync(path);
    const listed = storeIn(folder).listFinishedGames();
    expect(listed).toHaveLength(1);
    for (let cut = whole.lastIndexOf('\n', -2); cut < whole.length; cut += 7) {
      writeFileSync(path, whole.subarray(0, cut));
      expect(storeIn(folder).listFinishedGames()).toEqual(listed);
    }
  });

  test.each([
    ['half a line', (text) => `${text}{"format":1,"crc":"12`],
    ['zeros from a power cut', (text) => text + '\0'.repeat(5000)],
    ['no final line break', (text) => text.trimEnd()],
  ])('leaves no trace once play goes on: %s', (_name, tear) => {
    const { folder, path } = saved(2);
    writeFileSync(path, tear(readFileSync(path, 'utf8')));
    const store = storeIn(folder);
    expect(store.loadGame(game.id)).toEqual(firstMoves(game, 2));
    store.appendMove(game.id, game.moves[2]);
    expect(readFileSync(path, 'utf8')).toBe(textOf(firstMoves(game, 3)));
    expect(store.takeProblems()).toEqual([]);
  });

  test('that had been finished is reported, and a copy is kept', () => {
    const { folder, path } = saved(2);
    appendFileSync(path, 'nonsense\n');
    const before = readFileSync(path);
    const store = storeIn(folder);
    expect(store.loadGame(game.id)).toEqual(firstMoves(game, 2));
    expect(store.takeProblems()).toEqual([expect.stringContaining('damaged last line')]);
    store.appendMove(game.id, game.moves[2]);
    expect(readFileSync(`${path}.kept-1`)).toEqual(before);
    expect(store.loadGame(game.id)).toEqual(firstMoves(game, 3));
  });
});

test.each([
  ['a line of nonsense', (lines) => lines.splice(2, 1, '{"form'), 'damaged at line 3'],
  [
    'one changed digit',
    (lines) => lines.splice(2, 1, lines[2].replace('"down":1', '"down":2')),
    'damaged at line 3',
  ],
  ['a missing line', (lines) => lines.splice(2, 1), 'damaged at line 3'],
  ['a repeated last line', (lines) => lines.splice(4, 0, lines[4]), 'damaged at line 6'],
  ['no start', (lines) => lines.shift(), 'damaged at line 1'],
  ['nothing in it', (lines) => lines.splice(0), 'damaged at line 1'],
  ['a newer format', (lines) => lines.unshift('{"format":3}'), 'from a newer Skrull'],
  ['a newer last line', (lines) => lines.push('{"format":3}'), 'from a newer Skrull'],
])('a journal with %s is reported once and never written to', (_name, damage, problem) => {
  const { folder, path } = saved(4);
  editLines(path, damage);
  const before = readFileSync(path);
  const store = storeIn(folder);
  expect(store.loadGame(game.id)).toBeNull();
  expect(store.listFinishedGames()).toEqual([]);
  expect(store.takeProblems()).toEqual([expect.stringContaining(problem)]);
  expect(() => store.appendMove(game.id, game.moves[4])).toThrow('cannot be continued');
  expect(readFileSync(path)).toEqual(before);
  store.saveGame(game);
  expect(readFileSync(`${path}.kept-1`)).toEqual(before);
});

test('a journal still reads after a copy gave it a byte-order mark and CRLF', () => {
  const { folder, path } = saved(3);
  writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`);
  const store = storeIn(folder);
  store.appendMove(game.id, game.moves[3]);
  expect(store.loadGame(game.id)).toEqual(firstMoves(game, 4));
});

test('the list has won games only, newest first, under the names that they ended with', () => {
  const store = storeIn(tempFolder());
  const players = FIGURES.with(0, { name: 'Gus', emblem: 'gem' });
  const last = game.moves.at(-1);
  store.saveGame(game);
  store.saveGame({
    ...game,
    id: 'game-2',
    moves: game.moves.with(1, { ...game.moves[1], players }).slice(0, -1),
  });
  const { mode, winner, round } = last.beats.at(-1).after.table;
  const summary = { id: 'game-1', startedAt: game.startedAt, mode, players: FIGURES, winner, rounds: round };
  expect(store.listFinishedGames()).toEqual([summary]);
  store.appendMove('game-2', last);
  expect(store.listFinishedGames()).toEqual([{ ...summary, id: 'game-2', players }, summary]);
});

test('under any cards a journal gives back every beat, who made each move and the house cards, and holds no words', () => {
  const rules = ['golden-gun', 'market-surplus'];
  let calls = 0;
  for (let seed = 1; seed <= 8; seed++) {
    const played = sampleGame('game-1', 300, seed, {
      mode: 'skrull',
      players: 2 + seed,
      rules,
      deck: defaultDeck(BUILT_IN),
      ruleEvery: 1,
      ruleChoice: seed % 2 === 0,
    });
    const players = played.players.map((figure, seat) => ({
      ...figure,
      id: `m${seat}`,
      ...(seat === 1 && { bot: true }),
    }));
    const whole = {
      ...played,
      players,
      houseCards: [HOUSE_CARD],
      moves: played.moves.with(1, { ...played.moves[1], by: 'timer' }),
    };
    const text = textOf(whole);
    expect(readingOf(Buffer.from(text)).game).toEqual(whole);
    expect(text).not.toContain('"call"');
    calls += beatsOf(whole).filter(({ event }) => event.call).length;
  }
  expect(calls).toBeGreaterThan(0);
});

test('a patch turns any JSON value into any other, and leaves the first as it was', () => {
  const key = fc.constantFrom('a', 'b', '0');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, '', false),
      fc.array(tie('json'), { maxLength: 2 }),
      fc.dictionary(key, tie('json'), { noNullPrototype: true }),
    ),
  }));
  const property = fc.property(json, json, (before, after) => {
    const copy = structuredClone(before);
    const { patch } = JSON.parse(JSON.stringify({ patch: patchBetween(before, after) }));
    expect(applyPatch(before, patch)).toStrictEqual(after);
    expect(before).toStrictEqual(copy);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
