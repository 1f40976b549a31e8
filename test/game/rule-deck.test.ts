import { expect, test } from 'vitest';
import { BUILT_IN, RULE_TEXTS } from '../../src-main/game/deck';
import { PRESETS } from '../../src-main/game/rule-cards/presets';
import { bodyCount, doubleJeopardy, underdog, xRay } from '../../src-main/game/rule-cards/registry';
import { defaultDeck } from '../../src-main/game/rule-set';
import { bidStakes } from '../../src-main/game/stakes';
import { game } from '../support/game';

const deck = [xRay, bodyCount, underdog];

test.each([
  [1, [1, 2, 3, 3]],
  [2, [0, 1, 1, 2]],
  [undefined, [0, 1, 1, 2]],
  [4, [0, 0, 0, 1]],
])('with ruleEvery %s, four lost cards leave %j rules in play', (ruleEvery, expected) => {
  let told = game({ deck, ruleEvery });
  const inPlay = ['dud', 'rose', 'rose', 'rose'].map((card) => {
    told = told.starterLoses(card);
    return told.table.rules.length;
  });
  expect(inPlay).toEqual(expected);
});

test('cards stay in play, in order of arrival, and leave the deck', () => {
  const { table } = game({ deck, ruleEvery: 1 }).starterLoses('dud').starterLoses('rose');
  expect(table).toMatchObject({ rules: ['x-ray', 'body-count'], deck: ['underdog'], meter: 0 });
});

test('a won round leaves the meter alone', () => {
  const won = game({ deck }).starterLoses('dud').lay('rose', 'rose', 'rose').challenge(2).flip(0, 1);
  expect(won.table).toMatchObject({ rules: [], meter: 1 });
});

test('a meter that overshoots turns up one card, and returns to 0', () => {
  const told = game({ rules: [doubleJeopardy], deck, ruleEvery: 1 }).starterLoses('dud');
  expect(told.table.rules).toEqual(['double-jeopardy']);
  expect(told.discard(0, 'rose').table).toMatchObject({ rules: ['double-jeopardy', 'x-ray'], meter: 0 });
});

test('a new card turns up only once the next starter is known', () => {
  const out = game({ deck, ruleEvery: 1, hands: { 0: ['skull'] } })
    .lay('skull', 'rose', 'rose')
    .challenge(2)
    .flip(0);
  expect(out.table.rules).toEqual([]);
  expect(out.appoint(0, 2).story).toEqual(['appointed', 'rule', 'round']);
});

test('no card turns up when the game is over', () => {
  const over = game({ deck, ruleEvery: 1, hands: { 0: ['skull'], 1: [] } })
    .lay('skull', 'rose')
    .challenge(2)
    .flip(0);
  expect(over.table).toMatchObject({ phase: 'over', rules: [] });
});

test('the original eight are those of Skrull’s designers', () => {
  expect(PRESETS.find(({ name }) => name === 'Original eight').deck).toEqual([
    'bottoms-up',
    'card-inflation',
    'go-green',
    'golden-gun',
    'good-gone-bad',
    'market-surplus',
    'mystery-mode',
    'spin-to-win',
  ]);
});

test('the default deck has at least 28 cards, the original eight among them', () => {
  const standard = defaultDeck(BUILT_IN);
  expect(standard.length).toBeGreaterThanOrEqual(28);
  expect(standard).toEqual(
    expect.arrayContaining(PRESETS.find(({ name }) => name === 'Original eight').deck),
  );
  expect(standard).not.toContain('long-shot');
});

// Round 1 can put only one player out, so only a bid that wins outright could end the game there.
test.each([3, 4, 5, 6, 7, 8, 9, 10])(
  'among %i players, only Long Shot lets a bid win the game in round 1',
  (players) => {
    const stacks = [
      ['rose', 'rose'],
      ['skull', 'dud', 'rose', 'rose', 'rose'],
    ];
    const canWin = (card, stack) => {
      const { table } = game({ players }).lay(...Array(players).fill(stack));
      const amounts = Array.from({ length: players * stack.length }, (_, step) => step + 1);
      return amounts.some(
        (amount) => bidStakes({ ...table, rules: [card.id] }, { seat: 0, amount }).matchPoint,
      );
    };
    const winning = RULE_TEXTS.filter((card) => stacks.some((stack) => canWin(card, stack)));
    expect(winning.map(({ id }) => id)).toEqual(['long-shot']);
  },
);

test('every card has its own id and name, and a summary short enough for the TV', () => {
  expect(new Set(RULE_TEXTS.map(({ id }) => id)).size).toBe(RULE_TEXTS.length);
  expect(new Set(RULE_TEXTS.map(({ name }) => name)).size).toBe(RULE_TEXTS.length);
  expect(RULE_TEXTS.filter(({ summary }) => summary.length > 52)).toEqual([]);
});
