import { expect, test } from 'vitest';
import { allowingForHabits } from '../../src-main/bots/hard/habits';
import { shippedBrain } from '../../src-main/bots/hard/hard';
import { readingOf } from '../../src-main/bots/hard/reading';
import { BUILT_IN } from '../../src-main/game/deck';
import * as card from '../../src-main/game/rule-cards/registry';
import { game } from '../support/game';
import { historyOf } from './positions';

const read = (told, brain = shippedBrain(told.table.mode)) =>
  readingOf(brain, told.view(0).table, historyOf(told), BUILT_IN);
const ownsSkull = (told, seat) => read(told).settingOf(seat).reputation.skull;
const chanceThat = (told, seat, fits, brain) =>
  read(told, brain)
    .piles()
    [seat].filter(({ cards }) => fits(cards))
    .reduce((sum, { weight }) => sum + weight, 0);
const hasSkull = (cards) => cards.includes('skull');

test('a card taken blind is any of those owned', () => {
  expect(ownsSkull(game().lay('rose', 'skull', 'rose').challenge(2).flip(0, 1).take(1), 0)).toBeCloseTo(
    4 / 5,
  );
});

test('a card given up by choice is seldom the Skull', () => {
  expect(ownsSkull(game().starterLoses('skull'), 0)).toBeGreaterThan(0.85);
});

test('a Skull that was seen to go is in no stack', () => {
  const told = game({ rules: [card.openCasket] })
    .starterLoses('skull')
    .lay('rose', 'rose', 'rose');
  expect(chanceThat(told, 0, hasSkull)).toBe(0);
});

test('a Skull that turns up later was not the card lost', () => {
  const told = game()
    .starterLoses('rose')
    .lay('skull', 'rose', 'rose')
    .bid(0, 2)
    .bid(1, 3)
    .flip(1, 0)
    .take(0);
  expect(ownsSkull(told, 0)).toBe(1);
});

test('a whole hand holds its Skull', () => {
  const told = game().lay(['rose', 'rose', 'rose', 'skull', 'dud'], 'rose', 'rose');
  expect(chanceThat(told, 0, hasSkull)).toBeCloseTo(1);
});

test('a bid makes a stack look safer than a pass does', () => {
  const told = game({ mode: 'classic', players: 4 }).lay('rose', 'rose', 'rose', 'rose').bid(0, 1);
  expect(chanceThat(told.bid(1, 2), 1, hasSkull)).toBeLessThan(chanceThat(told.pass(1), 1, hasSkull));
});

test('a shuffle forgets the order', () => {
  const told = game({ rules: [card.earthquake] })
    .lay('rose', ['rose', 'skull'], 'rose')
    .challenge(2);
  const skullAt = (index) => chanceThat(told, 1, (cards) => cards[index] === 'skull');
  expect(skullAt(0)).toBeGreaterThan(0.1);
  expect(skullAt(0)).toBeCloseTo(skullAt(1));
});

function afterTrapsBy(trapper) {
  const safe = 3 - trapper;
  const lay = (told) => told.lay('rose', ...[1, 2].map((seat) => (seat === trapper ? 'skull' : 'rose')));
  const caught = (told) => lay(told).bid(0, 3).flip(0, safe, trapper).take(trapper);
  return lay(caught(caught(game()))).challenge(2);
}

// A seat is compared with itself, since its place in the turn also moves the odds.
test.each([1, 2])('seat %i is trusted less after setting traps than after showing Roses', (seat) => {
  expect(chanceThat(afterTrapsBy(seat), seat, hasSkull)).toBeGreaterThan(
    chanceThat(afterTrapsBy(3 - seat), seat, hasSkull),
  );
});

test.each([
  ['on top', ['rose', 'skull'], [1]],
  ['under a Rose', ['skull', 'rose'], [1, 1]],
])('a seat that keeps laying its Skull %s is expected to do so again', (_, stack, flips) => {
  const lay = (told) => told.lay('rose', stack, 'rose');
  let told = game();
  for (let trap = 0; trap < 4; trap++)
    told = lay(told)
      .bid(0, 4)
      .flip(0, ...flips)
      .take(1);
  const isTrap = (cards) => cards[stack.indexOf('skull')] === 'skull';
  const next = lay(told).challenge(2);
  const byNetworkAlone = chanceThat(next, 1, isTrap, { reader: shippedBrain('skrull').reader });
  expect(chanceThat(next, 1, isTrap)).toBeGreaterThan(Math.max(0.45, byNetworkAlone + 0.1));
});

test('a shuffled stack shows no habit, unless it is one card', () => {
  function depthsNoted(rules) {
    const told = game({ rules }).lay('rose', ['rose', 'rose'], 'rose').bid(0, 4).flip(0, 1, 1, 2);
    return [1, 2].map((seat) => read(told).settingOf(seat).reputation.finds.length);
  }
  expect(depthsNoted([])).toEqual([2, 1]);
  expect(depthsNoted([card.earthquake])).toEqual([0, 1]);
});

test('no habit brings back a Skull that cannot be there, and the chances still add up', () => {
  const orders = [{ cards: ['rose'] }, { cards: ['dud'] }, { cards: ['skull'] }];
  const finds = [{ skulls: 9, others: 0 }];
  expect(allowingForHabits(orders, [0.5, 0.5, 0], finds)).toEqual([0.5, 0.5, 0]);
  const [rose, dud, skull] = allowingForHabits(orders, [0.6, 0.3, 0.1], finds);
  expect(skull).toBeGreaterThan(0.7);
  expect(rose / dud).toBeCloseTo(2);
  expect(rose + dud + skull).toBeCloseTo(1);
});
