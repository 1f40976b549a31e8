import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FINGERPRINT_FILE, fingerprintOf, pinnedAlone, trainSpecialist } from '../../scripts/bots/specialist';
import { storeSpecialist } from '../../scripts/bots/stored-specialist';
import { layersOfBrain } from '../../src-main/bots/hard/brain';
import { brainFor, shippedBrain } from '../../src-main/bots/hard/hard';
import { pack, unpack } from '../../src-main/bots/hard/packing';
import { loadSpecialist, specialityOf } from '../../src-main/bots/hard/specialists';
import { BUILT_IN, ruleSetWith } from '../../src-main/game/deck';
import * as card from '../../src-main/game/rule-cards/registry';
import { fileNameOf, SPECIALISTS_FOLDER } from '../../src-main/weight-files';
import { game } from '../support/game';

const general = shippedBrain('skrull');
const brainUnder = (rules, ruleSet, changes = {}) =>
  brainFor({ ...game({ players: 4 }).table, rules, ...changes }, ruleSet);
const weightsOf = (brain) => layersOfBrain(brain).flatMap(({ weights }) => [...weights]);
const fingerprint = readFileSync(FINGERPRINT_FILE, 'utf8').trim();

function furthest(one, other) {
  const others = weightsOf(other);
  return weightsOf(one).reduce((most, weight, at) => Math.max(most, Math.abs(weight - others[at])), 0);
}

test('packing keeps every number that is stored', () => {
  const numbers = [0, 1, -1, 127, 128, -128, -129, 255, 256, 32_639, 32_640, 32_767, -32_767];
  expect([...unpack(pack(numbers))]).toEqual(numbers);
});

test('the specialists were trained from the general brain that ships', () => {
  expect(fingerprint).toBe(fingerprintOf(general));
});

test('thirty cards have a specialist each, and nothing else is stored', () => {
  const names = BUILT_IN.cards.map(({ id }) => fileNameOf(specialityOf([id], BUILT_IN)));
  const stored = readdirSync(SPECIALISTS_FOLDER).filter((name) => name.endsWith('.bin'));
  expect(stored).toHaveLength(30);
  expect(names).toEqual(expect.arrayContaining(stored));
});

test('a house card gets the specialist in what it does', () => {
  const house = {
    id: 'house-1',
    name: 'Cellar',
    text: '',
    picture: 'house',
    effects: [{ effect: 'bottom-flips' }],
  };
  const brain = brainUnder([house.id], ruleSetWith([house]));
  expect(brain).toBe(brainUnder([card.bottomsUp.id], BUILT_IN));
  expect(brain).not.toBe(general);
});

test('rules that no specialist knows get the general brain', () => {
  expect(brainUnder([card.bottomsUp.id, card.xRay.id], BUILT_IN)).toBe(general);
  expect(brainUnder([card.longShot.id], BUILT_IN)).toBe(general);
});

test('a bigger table gets the general brain, and so does one with cards to come', () => {
  const brainAt = (changes) => brainUnder([card.xRay.id], BUILT_IN, changes);
  expect(brainAt({ seats: game({ players: 3 }).table.seats })).not.toBe(general);
  expect(brainAt({ seats: game({ players: 5 }).table.seats })).toBe(general);
  expect(brainAt({ deck: [card.underdog.id] })).toBe(general);
  expect(brainAt({ offer: { chooser: 0, rules: [card.underdog.id] } })).toBe(general);
});

test('a stored specialist comes back to within its rounding', () => {
  const specialist = brainUnder([card.mysteryMode.id], BUILT_IN);
  expect(furthest(specialist, general)).toBeGreaterThan(0.2);
  const stored = storeSpecialist(specialist, general, pinnedAlone(card.mysteryMode.id), 5);
  expect(furthest(loadSpecialist(stored, general), specialist)).toBeLessThan(1e-5);
});

test('a seed repeats the training of a specialist, which leaves the general brain alone', () => {
  const [first, again, other] = [1, 1, 2].map((seed) =>
    trainSpecialist(general, pinnedAlone(card.xRay.id), { games: 20, bouts: 1, seed }),
  );
  expect(furthest(first, again)).toBe(0);
  expect(furthest(first, other)).toBeGreaterThan(0);
  expect(fingerprintOf(general)).toBe(fingerprint);
});

test('each bout of sparring moves a specialist on', () => {
  const [none, one, two] = [0, 1, 2].map((bouts) =>
    trainSpecialist(general, pinnedAlone(card.xRay.id), { games: 20, bouts, seed: 1 }),
  );
  expect(furthest(one, none)).toBeGreaterThan(0);
  expect(furthest(two, one)).toBeGreaterThan(0);
});
