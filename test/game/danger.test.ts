import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withWarnings } from '../../src-main/game/danger';
import * as card from '../../src-main/game/rule-cards/registry';
import { game } from '../support/game';

const roses = ['rose', 'rose', 'rose'];
const laid = (own, rules = [], options = {}) => game({ rules, ...options }).lay(own, roses, roses);
const warning = (told) => withWarnings(told.decision(0), told.view(0)).open.danger;

test.each([
  ['only Roses down', ['rose', 'rose'], [], undefined],
  ['a Dud that leaves the table a Rose short', ['rose', 'dud'], [], { from: 8, certain: true }],
  ['a Skull on top', ['rose', 'skull'], [], { from: 2, certain: true }],
  ['a Skull under two Roses', ['skull', 'rose', 'rose'], [], { from: 3, certain: true }],
  ['a Dud gone bad', ['dud', 'rose', 'rose'], [card.goodGoneBad], { from: 3, certain: true }],
  ['a Dud that blooms', ['skull', 'dud', 'rose'], [card.lateBloomer], { from: 3, certain: true }],
  ['Roses at both ends', ['rose', 'skull', 'rose'], [card.bottomsUp], { from: 3, certain: true }],
  [
    'a Skull that can go for free',
    ['skull', 'rose', 'rose'],
    [card.marketSurplus],
    { from: 9, certain: true },
  ],
  ['a stack that can be left alone', ['skull'], [card.mysteryMode], { from: 7, certain: true }],
  ['a shuffle that may help', ['rose', 'rose', 'skull'], [card.earthquake], { from: 2, certain: false }],
  ['a shuffle that cannot help', ['skull', 'rose'], [card.earthquake], { from: 2, certain: true }],
  ['a danger above the die', ['skull'], [card.mysteryMode, card.spinToWin], undefined],
])('the warning with %s', (_, own, rules, expected) => {
  expect(warning(laid(own, rules))).toEqual(expected);
});

test('a raise is warned of too, from the lowest raise that loses', () => {
  const opened = game()
    .lay(roses, ['skull', ...roses], roses)
    .bid(0, 2);
  expect(withWarnings(opened.decision(1), opened.view(1)).raise.danger).toEqual({ from: 4, certain: true });
});

/** Whether some order of flips wins the challenge. */
function canEscape(told) {
  if (told.phase !== 'flip') return told.last('failed') === undefined;
  // The opponents hold only Roses, so the order of their flips decides nothing.
  const moves = told.moves(0).filter(({ stack }) => stack === 0);
  const elsewhere = told.moves(0).find(({ stack, use, from }) => stack !== 0 && !use && !from);
  return (elsewhere ? [elsewhere] : moves).some((move) => canEscape(told.move(0, move)));
}

const situations = fc.record({
  own: fc.shuffledSubarray([...roses, 'skull', 'dud'], { minLength: 1 }),
  rules: fc.subarray([
    card.bottomsUp,
    card.earlyBird,
    card.goodGoneBad,
    card.heavyCrown,
    card.lateBloomer,
    card.marketSurplus,
    card.mysteryMode,
    card.trustFall,
    card.underdog,
  ]),
  point: fc.nat(1),
});

function bidsAndEscapes({ own, rules, point }, seed = 0) {
  const told = laid(own, rules, { hands: { 0: own }, points: { 0: point }, seed });
  const amounts = told.moves(0).map(({ amount }) => amount);
  return { danger: warning(told), amounts, escapes: (amount) => canEscape(told.challenge(amount)) };
}

test('exactly the bids that are warned of lose among rivals’ Roses, however one flips', () => {
  const holds = (situation) => {
    const { danger, amounts, escapes } = bidsAndEscapes(situation);
    const warned = amounts.filter((amount) => danger && amount >= danger.from);
    expect(amounts.filter((amount) => !escapes(amount))).toEqual(warned);
    expect(danger?.certain).not.toBe(false);
  };
  fc.assert(fc.property(situations, holds), { seed: 1, numRuns: 200 });
});

test('after a shuffle, no unwarned bid loses, and no certain loss escapes', () => {
  const holds = (situation, seed) => {
    const rules = [...situation.rules, card.earthquake];
    const { danger, amounts, escapes } = bidsAndEscapes({ ...situation, rules }, seed);
    for (const amount of amounts) {
      if (!danger || amount < danger.from) expect(escapes(amount)).toBe(true);
      else if (danger.certain) expect(escapes(amount)).toBe(false);
    }
  };
  fc.assert(fc.property(situations, fc.nat(1000), holds), { seed: 2, numRuns: 150 });
});
