import { expect, test } from 'vitest';
import { cardInflation, fatesHand, quickDraw, shortFuse } from '../../../src-main/game/rule-cards/registry';
import { game } from '../../support/game';

const pair = ['rose', 'rose'];
const fused = (...rules) => game({ rules: [shortFuse, ...rules] });

test('a stack takes two cards and no more', () => {
  expect(() => fused().play(0, 'rose', 'rose', 'rose')).toThrow(
    'Short Fuse: your stack has room for only 2 cards.',
  );
  expect(fused().lay('rose', pair, 'rose').decision(0).play).toEqual({ lowest: 1, highest: 1 });
});

test('a player with two cards down must open', () => {
  const full = fused().lay(pair, 'rose', 'rose');
  expect(() => full.play(0, 'dud')).toThrow('Short Fuse: your stack is full, so you must open the bidding.');
  expect(full.moves(0).map(({ type }) => type)).toEqual(['bid', 'bid', 'bid']);
});

test('a card from Fate’s Hand takes up room, and Card Inflation gives way', () => {
  expect(fused(fatesHand, cardInflation).decision(0).play).toEqual({ lowest: 1, highest: 1 });
});

test('under Quick Draw, the turn that fills a stack may still be ended', () => {
  expect(fused(quickDraw).lay('rose', 'rose', pair).pass(2).awaiting).toEqual([0]);
});
