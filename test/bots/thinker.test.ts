import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { answer, fallbackMove } from '../../src-main/bots/request';
import { openThinker } from '../../src-main/thinker/thinker';
import { WEIGHTS_FOLDER } from '../../src-main/weight-files';
import { game } from '../support/game';
import { makeTempDir, removeDir } from '../support/program';
import { historyOf } from './positions';

const folder = makeTempDir();
const worker = join(folder, 'worker.mjs');
beforeAll(() => {
  cpSync(WEIGHTS_FOLDER, join(folder, 'bots/hard/weights'), { recursive: true });
  return build({
    entryPoints: [fileURLToPath(new URL('../../src-main/thinker/worker.ts', import.meta.url))],
    outfile: worker,
    bundle: true,
    platform: 'node',
    format: 'esm',
  });
});
afterAll(() => removeDir(folder));

const houseCards = [
  {
    id: 'house-1',
    name: 'Big hands',
    text: 'Four at once.',
    picture: 'house',
    effects: [{ effect: 'fewest-cards-played', amount: 4 }],
  },
];
const told = game({ houseCards, rules: houseCards });
const request = (seed = 1) => ({
  level: 'hard',
  temperament: 'sly',
  view: told.view(0),
  history: historyOf(told),
  seed,
  houseCards,
});

function open(file, options = {}) {
  const faults = [];
  const thinker = openThinker(file, {
    lateMs: 60_000,
    ...options,
    onFault: ({ message }) => faults.push(message),
  });
  onTestFinished(() => thinker.close());
  return { ...thinker, faults };
}

function workerThat(name, code) {
  const file = join(folder, `${name}.cjs`);
  writeFileSync(file, `require('node:worker_threads').parentPort.on('message', () => { ${code} });`);
  return file;
}

test('the thread gives each question the move that the bot gives here, house cards and all', async () => {
  const { think, faults } = open(worker);
  const requests = Array.from({ length: 20 }, (_, seed) => request(seed));
  const moves = await Promise.all(requests.map(think));
  expect(moves).toEqual(requests.map(answer));
  for (const move of moves) expect(told.moves(0)).toContainEqual(move);
  expect(faults).toEqual([]);
});

test.each([
  ['throws', () => workerThat('throws', 'throw new Error("Dropped a card")'), {}, 'Dropped a card'],
  ['exits', () => workerThat('exits', 'process.exit(3)'), {}, 'code 3'],
  ['never answers', () => workerThat('silent', ''), { lateMs: 50 }, 'over 50 ms'],
  ['is missing', () => join(folder, 'missing.cjs'), {}, 'Cannot find module'],
])('when the thread %s, every question still gets a legal move', async (_, file, options, fault) => {
  const { think, faults } = open(file(), options);
  for (const move of await Promise.all([think(request(1)), think(request(2))]))
    expect(told.moves(0)).toContainEqual(move);
  expect(faults).toEqual([expect.stringContaining(fault)]);
});

test('a new thread takes over after a fault', async () => {
  const { think, faults } = open(worker);
  expect(told.moves(0)).toContainEqual(await think({ ...request(), history: null }));
  expect(await think(request(7))).toEqual(answer(request(7)));
  expect(faults).toHaveLength(1);
});

test('closing answers what was asked, and whatever is asked later', async () => {
  const { think, close, faults } = open(workerThat('waits', ''));
  const asked = think(request());
  await close();
  expect([await asked, await think(request())]).toEqual([fallbackMove(request()), fallbackMove(request())]);
  expect(faults).toEqual([]);
});
