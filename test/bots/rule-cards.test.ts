import { describe, expect, test } from 'vitest';
import * as card from '../../src-main/game/rule-cards/registry';
import { BOT_LEVELS } from '../../src-shared/party';
import { game } from '../support/game';
import { isBid, movesOf, rateOf } from './positions';

function expectAlways(level, told, move) {
  for (const made of movesOf(level, told, 20)) expect(made).toEqual(move);
}

describe.each(BOT_LEVELS)('%s', (level) => {
  const afterOwnRose = (rules, ...others) =>
    game({ rules })
      .lay('rose', ...others)
      .challenge(2)
      .flip(0);

  test('peeks before taking a risk, and acts on what it sees', () => {
    const told = afterOwnRose([card.xRay], 'skull', 'rose');
    expect(rateOf(level, told, ({ type }) => type === 'peek')).toBe(1);
    expectAlways(level, told.peek(1), { type: 'flip', stack: 2 });
    expectAlways(level, told.peek(2), { type: 'flip', stack: 2 });
  });

  test('calls a Skull that it has seen', () => {
    const told = afterOwnRose([card.xRay, card.goldenGun], 'skull', 'rose').peek(1);
    expectAlways(level, told, { type: 'flip', stack: 1, use: card.goldenGun.id });
  });

  test('calls a Skull when the count leaves nothing else', () => {
    const told = afterOwnRose([card.bodyCount, card.goldenGun], 'skull', 'skull');
    expect(rateOf(level, told, ({ use }) => use === card.goldenGun.id)).toBe(1);
  });

  test('clears its own Skull with a free flip', () => {
    const told = game({ rules: [card.marketSurplus] })
      .lay(['skull', 'rose', 'rose'], 'rose', 'rose')
      .challenge(3);
    expectAlways(level, told, { type: 'flip', stack: 0, from: 'bottom', use: card.marketSurplus.id });
  });

  test('reaches its Roses from under its own Skull', () => {
    const told = game({ rules: [card.bottomsUp] })
      .lay(['rose', 'rose', 'skull'], 'rose', 'rose')
      .challenge(2);
    expectAlways(level, told, { type: 'flip', stack: 0, from: 'bottom' });
  });

  test('leaves its own Skull alone when it may', () => {
    const told = game({ rules: [card.mysteryMode] })
      .lay('skull', 'rose', 'rose')
      .challenge(2);
    expect(rateOf(level, told, ({ stack }) => stack === 0)).toBe(0);
  });

  test('does not bid for every card when a Skull has been counted', () => {
    const told = game({ rules: [card.bodyCount] })
      .lay('skull', 'rose', 'rose')
      .bid(0, 2);
    expect(rateOf(level, told, isBid)).toBe(0);
  });

  test('counts on Roses above its Skull, unless the stack will be shuffled', () => {
    const asked = (rules) => game({ rules }).lay('rose', ['skull', 'rose', 'rose', 'rose'], 'rose').bid(0, 2);
    expect(rateOf(level, asked([]), isBid)).toBeGreaterThan(0.9);
    // `hard` raises here all the same, which among its own kind does as well as a pass.
    if (level !== 'hard') expect(rateOf(level, asked([card.earthquake]), isBid)).toBeLessThan(0.8);
  });

  test('counts on Roses above its Skull and its Dud, unless the stack will be shuffled', () => {
    const stack = ['skull', 'dud', 'rose', 'rose', 'rose'];
    const asked = (rules) => game({ rules }).lay('rose', 'rose', stack).bid(0, 2).pass(1);
    expect(rateOf(level, asked([]), isBid)).toBeGreaterThan(0.9);
    expect(rateOf(level, asked([card.earthquake]), isBid)).toBeLessThan(0.8);
  });

  test('trusts a player whose Skull was seen to go', () => {
    const told = game({ rules: [card.openCasket], starter: 2 })
      .starterLoses('skull')
      .lay('rose', 'rose', 'rose')
      .bid(2, 2)
      .bid(0, 3);
    expect(rateOf(level, told.flip(0), ({ stack }) => stack === 2)).toBeGreaterThan(0.9);
  });
});

describe.each(['easy', 'normal'])('%s', (level) => {
  test('does not roll for a bid over its own Skull', () => {
    expect(rateOf(level, game({ rules: [card.spinToWin] }).lay('skull', 'rose', 'rose'), isBid)).toBe(0);
  });
});

describe('normal', () => {
  test('bids for every card when no Skull has been counted', () => {
    const told = game({ rules: [card.bodyCount], points: { 1: 1 } });
    expect(rateOf('normal', told.lay('rose', 'rose', 'rose').bid(0, 2), isBid)).toBe(1);
  });

  test('seals all that it is sure of, having no second chance', () => {
    const told = game({ rules: [card.sealedBids, card.lateBloomer] });
    const asked = told.lay('rose', ['dud', 'rose', 'rose', 'rose'], ['rose', 'rose', 'rose']).bid(0, 2);
    expect(rateOf('normal', asked, ({ amount }) => amount >= 4)).toBeGreaterThan(0.9);
  });
});
