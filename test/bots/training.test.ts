import { readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bestResponse } from '../../scripts/bots/best-response';
import { Learner, newBrain } from '../../scripts/bots/learner';
import { botNamed, playMatch } from '../../scripts/bots/match';
import { paceAt } from '../../scripts/bots/pace';
import { selfPlay } from '../../scripts/bots/self-play';
import { newNetwork, Student } from '../../scripts/bots/student';
import { drawTable } from '../../scripts/bots/tables';
import { Features } from '../../src-main/bots/hard/features';
import { shippedBrain } from '../../src-main/bots/hard/hard';
import { layersOf, outputAt, run } from '../../src-main/bots/hard/network';
import { loadBrain, storeBrain } from '../../src-main/bots/hard/stored-brain';
import { seededChance } from '../../src-main/game/chance';
import { MODES } from '../../src-shared/game';

const shapeOf = ({ reader, player }) =>
  [reader, player].map((network) => layersOf(network).map(({ width, weights }) => [width, weights.length]));

test.each(MODES)('the weights for %s fit the inputs and outputs that the code has', (mode) => {
  expect(shapeOf(shippedBrain(mode))).toEqual(shapeOf(newBrain(mode, seededChance(1))));
});

test('the weights ship in at most 500 kB', () => {
  const folder = new URL('../../src-main/bots/hard/weights/', import.meta.url);
  const sizes = readdirSync(folder, { recursive: true })
    .map((file) => statSync(new URL(file, folder)))
    .filter((file) => file.isFile())
    .map(({ size }) => size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(500_000);
});

test('storing weights keeps them to four places', () => {
  const brain = newBrain('classic', seededChance(1));
  const [before, after] = [brain, loadBrain(storeBrain(brain))].map(({ player }) => player.hidden[0].weights);
  expect(Math.max(...before.map((weight, at) => Math.abs(weight - after[at])))).toBeLessThan(1e-4);
});

test('a network learns what no single layer can', () => {
  const student = new Student(newNetwork(3, 2, [16, 8], 1, seededChance(1)));
  const cases = [
    [[2], 0],
    [[0, 2], 1],
    [[1, 2], 1],
    [[0, 1, 2], 0],
  ];
  const passFor = (set) =>
    run(
      student.network,
      new Features(
        set,
        set.map(() => 1),
      ),
    );
  for (let step = 0; step < 400; step++) {
    for (const [set, wanted] of cases) {
      const pass = passFor(set);
      student.pullOutputs(pass, new Features([0], [wanted - outputAt(student.network, pass, 0)]));
    }
    student.step(0.01, 0.1);
  }
  for (const [set, wanted] of cases)
    expect(outputAt(student.network, passFor(set), 0)).toBeCloseTo(wanted, 1);
});

const SCHEDULE = {
  rate: 0.001,
  firstPull: 0.01,
  lastPull: 0.01,
  curiosity: 0.001,
  variety: 0.001,
  drift: 0.1,
  batch: 1,
  gather: 2,
};

function trained(mode, seed, games) {
  const chance = seededChance(seed);
  const learner = new Learner(mode, newBrain(mode, chance), chance, true);
  for (let game = 1; game <= games; game++) {
    const { setup, entrants } = drawTable(mode, chance);
    learner.play(setup, entrants, paceAt(SCHEDULE, game / games));
  }
  return storeBrain(learner.average);
}

test.each(MODES)(
  'training for %s gives the same weights for the same seed, and others for another',
  (mode) => {
    expect(trained(mode, 1, 4)).toEqual(trained(mode, 1, 4));
    expect(trained(mode, 2, 4)).not.toEqual(trained(mode, 1, 4));
  },
);

test('a lone learner learns the same in a process of its own, and a second one adds to it repeatably', async () => {
  // Past the first pooling.
  const games = 260;
  async function pooled(learners) {
    let last = null;
    for await (const { brain } of selfPlay(
      'classic',
      { learners, stages: [{ games, schedule: SCHEDULE }] },
      1,
    ))
      last = brain;
    return storeBrain(last);
  }
  const [alone, pair, again] = await Promise.all([pooled(1), pooled(2), pooled(2)]);
  expect(alone).toEqual(trained('classic', 1, games));
  expect(pair).toEqual(again);
  expect(pair).not.toEqual(alone);
});

test('a best response that starts from nothing learns to beat a readable bot', () => {
  const setup = { mode: 'classic', players: 4 };
  const rivals = Array(3).fill(botNamed('normal'));
  const shareAfter = (games) => {
    const response = bestResponse([setup], rivals, { from: 'nothing', games, seed: 1 });
    return Number.parseFloat(playMatch(setup, [response, ...rivals], 100, 2).share);
  };
  expect(shareAfter(0)).toBeLessThan(30);
  expect(shareAfter(700)).toBeGreaterThan(45);
});
