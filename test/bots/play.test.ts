import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../../src-shared/party';
import { game } from '../support/game';
import { isBid, movesOf, playsSkull, rateOf } from './positions';

const classic = (options = {}) => game({ mode: 'classic', players: 4, ...options });

describe.each(BOT_LEVELS)('%s', (level) => {
  test('starts with its Skull sometimes, and not always', () => {
    for (const told of [classic(), game({ players: 4 })]) {
      const rate = rateOf(level, told, playsSkull, 150);
      expect(rate).toBeGreaterThan(0.1);
      expect(rate).toBeLessThan(0.65);
    }
  });

  test('never makes the highest bid over its own Skull for nothing', () => {
    expect(rateOf(level, classic().lay('rose', 'skull', 'rose', 'rose').bid(0, 3), isBid)).toBe(0);
  });

  test('gives up a Dud first, and keeps its last Rose', () => {
    const losing = (hand) =>
      game({ hands: { 0: hand } })
        .lay('skull', 'rose', 'rose')
        .challenge(2)
        .flip(0);
    expect(movesOf(level, losing(['rose', 'skull', 'dud']), 1)).toEqual([{ type: 'discard', card: 'dud' }]);
    expect(movesOf(level, losing(['rose', 'skull']), 1)).toEqual([{ type: 'discard', card: 'skull' }]);
  });
});

describe.each(['easy', 'normal'])('%s', (level) => {
  test('takes a bid that is sure to win the game', () => {
    const told = game({ points: { 0: 1 } }).lay(['rose', 'rose', 'rose'], 'skull', 'skull');
    const opening = rateOf(level, told, ({ amount }) => amount <= 3);
    expect(opening).toBe(1);
  });

  test('bluffs over its own Skull sometimes, and not always', () => {
    const rate = rateOf(level, classic().lay('rose', 'skull', 'rose', 'rose').bid(0, 1), isBid, 150);
    expect(rate).toBeGreaterThan(0.1);
    expect(rate).toBeLessThan(0.8);
  });
});

describe('normal', () => {
  test('blocks a player on match point, even at the cost of a card', () => {
    const lastToAnswer = (points) =>
      classic({ points }).lay('rose', 'rose', 'rose', 'skull').bid(0, 1).pass(1, 2);
    expect(rateOf('normal', lastToAnswer({ 0: 1 }), isBid)).toBe(1);
    expect(rateOf('normal', lastToAnswer({}), isBid)).toBeLessThan(0.8);
  });

  test('flips the stack of a player who bid before that of one who did not', () => {
    const told = classic({ starter: 2 })
      .lay('rose', 'rose', 'rose', 'rose')
      .bid(2, 1)
      .pass(3)
      .bid(0, 2)
      .pass(1, 2);
    expect(rateOf('normal', told.flip(0), ({ stack }) => stack === 2)).toBe(1);
  });
});

test('normal sets more traps against a player on match point', () => {
  const trapRate = (points) => rateOf('normal', classic({ points }), playsSkull, 200);
  expect(trapRate({ 1: 1 })).toBeGreaterThan(trapRate({}) + 0.08);
});

describe.each(BOT_LEVELS)('the temperament of %s', (level) => {
  const gap = (keen, loath, told, fits) =>
    rateOf(`${level}:${keen}`, told, fits, 200) - rateOf(`${level}:${loath}`, told, fits, 200);

  test('changes how often it traps', () => {
    expect(gap('spiteful', 'earnest', classic(), playsSkull)).toBeGreaterThan(0.2);
  });

  test('changes how often it bluffs', () => {
    const told = classic().lay('skull', 'rose', 'rose', 'rose');
    expect(gap('sly', 'earnest', told, isBid)).toBeGreaterThan(0.15);
  });

  test('changes the odds that it takes', () => {
    const opened = classic().lay('rose', 'rose', 'rose', 'rose').bid(0, 2);
    const positions = [
      opened.pass(1, 2),
      opened.bid(1, 3),
      opened.bid(1, 3).pass(2),
      opened.pass(1).bid(2, 3),
    ];
    const gaps = positions.map((position) => gap('bold', 'careful', position, isBid));
    expect(Math.max(...gaps)).toBeGreaterThan(0.1);
  });

  test('is neutral when it is unknown', () => {
    expect(movesOf(`${level}:constructor`, classic())).toEqual(movesOf(`${level}:steady`, classic()));
  });
});
