/** Each effect of a house card does what its label says, and the plain game does not. */
import { expect, test } from 'vitest';
import { HOUSE_EFFECT_IDS } from '../../src-shared/house-cards';
import { game, outcomes } from '../support/game';

const pair = ['rose', 'rose'];
const laid = (start) => start().lay(pair, pair, pair);
const flipsOf = (told) => told.moves(0).map(({ stack, from = 'top' }) => `${stack} ${from}`);
const afterOwnDud = (start) => start().lay('dud', 'rose', 'rose').challenge(2).flip(0);

/** The effect, its amount, what to look at, and what is then seen. */
const EFFECTS = [
  ['fewest-cards-played', 3, (start) => start().decision(0).play.lowest, 3],
  ['tallest-stack', 2, (start) => start().decision(0).play.highest, 2],
  ['random-card', undefined, (start) => start().down, [1, 1, 1]],
  ['follow-up', undefined, (start) => laid(start).awaiting, [2]],
  ['lowest-opening', 5, (start) => laid(start).decision(0).open.lowest, 5],
  ['opening-die', undefined, (start) => laid(start).decision(0).open.die, 6],
  ['count-skulls', undefined, (start) => start().lay('rose', 'skull', 'skull').bid(0, 2).table.skulls, 2],
  ['smallest-raise', 3, (start) => laid(start).bid(0, 2).decision(1).raise.lowest, 5],
  ['final-pass', undefined, (start) => laid(start).bid(0, 2).pass(1).bid(2, 3).pass(0).phase, 'flip'],
  ['sealed-raises', undefined, (start) => laid(start).bid(0, 2).awaiting, [1, 2]],
  [
    'shuffle-stacks',
    undefined,
    (start) =>
      outcomes(
        (seed) =>
          start({ seed }).lay(['skull', 'rose'], pair, pair).challenge(2).flip(0).last('flipped').card,
      ),
    ['rose', 'skull'],
  ],
  ['more-roses', 2, (start) => laid(start).challenge(3).table.challenge.needed, 5],
  ['fewer-roses', 2, (start) => laid(start).challenge(5).table.challenge.needed, 3],
  ['any-stack-first', undefined, (start) => flipsOf(laid(start).challenge(3)), ['0 top', '1 top', '2 top']],
  ['bottom-flips', undefined, (start) => flipsOf(laid(start).challenge(3)), ['0 top', '0 bottom']],
  ['finish-stacks', undefined, (start) => flipsOf(laid(start).challenge(5).flip(0, 0, 1)), ['1 top']],
  ['duds-are-skulls', undefined, (start) => afterOwnDud(start).last('flipped').counts, 'skull'],
  ['own-duds-are-roses', undefined, (start) => afterOwnDud(start).last('flipped').counts, 'rose'],
  ['own-loss-cost', 2, (start) => start().starterLoses('dud').phase, 'lose'],
  ['point-lost', undefined, (start) => start({ points: { 0: 1 } }).starterLoses('dud').points, [0, 0, 0]],
  ['losses-shown', undefined, (start) => start().starterLoses('dud').last('lost').card, 'dud'],
  ['return-lost-card', 4, (start) => start().starterLoses('dud').cards, [5, 5, 5]],
];

test('no effect is left out', () => {
  expect(EFFECTS.map(([effect]) => effect)).toEqual(HOUSE_EFFECT_IDS);
});

test.each(EFFECTS)('%s', (effect, amount, look, seen) => {
  const cards = [
    { id: 'house-0', name: 'Ours', text: 'So.', picture: 'house', effects: [{ effect, amount }] },
  ];
  expect(look((setup) => game({ houseCards: cards, rules: cards, ...setup }))).toEqual(seen);
  expect(look(game)).not.toEqual(seen);
});
