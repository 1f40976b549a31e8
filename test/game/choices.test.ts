import { expect, test } from 'vitest';
import { apply } from '../../src-main/game/apply';
import { choicesFor } from '../../src-main/game/choices';
import * as card from '../../src-main/game/rule-cards/registry';
import { sayDecision, sayEvent } from '../../src-main/game/say';
import { english } from '../../src-shared/language/english';
import { isMatchPoint, rosesToFind } from '../../src-shared/table';
import { game } from '../support/game';

const pair = ['rose', 'rose'];
const laid = (rule, options) => game({ rules: rule ? [rule] : [], ...options }).lay(pair, pair, pair);
const named = (told) => told.choices(told.awaiting[0]).because?.map(({ rule }) => rule);

test.each([
  [card.bottomsUp, (told) => told.challenge(3)],
  [card.mysteryMode, (told) => told.challenge(3)],
  [card.xRay, (told) => told.challenge(3)],
  [card.goldenGun, (told) => told.challenge(3).flip(0, 0)],
  [card.socialButterfly, (told) => told.challenge(4).flip(0, 0, 1)],
  [card.spinToWin, (told) => told],
  [card.tallOrder, (told) => told],
  [card.cardInflation, (told) => told],
  [card.shortFuse, (told) => told],
  [card.longShot, (told) => told],
  [card.quickDraw, (told) => told],
  [card.sealedBids, (told) => told.bid(0, 2)],
  [card.highStakes, (told) => told.bid(0, 2)],
  [card.noTakeBacks, (told) => told.bid(0, 2)],
  [card.doubleJeopardy, (told) => told.play(0, 'skull').bid(1, 2).pass(2).bid(0, 7).flip(0)],
])('a decision that $0.id has changed names it', (rule, reach) => {
  expect(named(reach(laid(rule)))).toEqual([rule.id]);
});

test('a card is not named while it changes nothing', () => {
  expect(named(laid(card.bottomsUp))).toBeUndefined();
  expect(named(laid(card.heavyCrown))).toBeUndefined();
  expect(named(game({ rules: [card.shortFuse], hands: { 0: pair } }))).toBeUndefined();
  expect(named(game({ rules: [card.spinToWin] }))).toBeUndefined();
  expect(named(game({ rules: [card.longShot] }))).toBeUndefined();
  expect(named(laid(card.xRay).challenge(3).peek(1))).toBeUndefined();
  expect(named(laid(card.mysteryMode).challenge(3).flip(0, 0))).toBeUndefined();
});

test('the true Roses needed are known before a bid, during it and in the challenge', () => {
  const told = laid(card.heavyCrown, { points: { 0: 1 } });
  expect(told.choices(0)).toMatchObject({
    open: { lowest: 2, needed: [3, 4, 5, 6, 6], winsFrom: 2 },
    because: [{ rule: 'heavy-crown', text: 'Heavy Crown: With a point, you need one Rose more.' }],
  });
  const opened = told.bid(0, 2);
  const raised = opened.bid(1, 4);
  expect([told, opened, raised, opened.pass(1, 2)].map(({ table }) => rosesToFind(table))).toEqual([
    0, 3, 4, 3,
  ]);
  expect([told, opened, raised].map(({ table }) => isMatchPoint(table))).toEqual([false, true, false]);
});

test('a bid that wins a first point is never shown as a match point', () => {
  const { beats } = laid(null).challenge(2).flip(0, 0);
  expect(beats.filter(({ after }) => isMatchPoint(after.table))).toEqual([]);
});

test('a Long Shot bid is a match point, unless the bidder knows that their own stack will make it', () => {
  const told = laid(card.longShot);
  expect([3, 4].map((amount) => isMatchPoint(told.bid(0, amount).table))).toEqual([false, true]);
  expect(told.choices(0).open.winsFrom).toBe(4);
  const tall = game({ rules: [card.longShot, card.lateBloomer] }).lay(['dud', 'rose', ...pair], pair, pair);
  expect(tall.choices(0).open.winsFrom).toBe(5);
});

const stakes = (told) =>
  told.beats.filter(({ event }) => event.type === 'flipped').map(({ event }) => event.atStake);

test('a flip says what it could have decided, whatever card it turned out to be', () => {
  expect(
    stakes(
      laid(null, { points: { 0: 1 } })
        .challenge(2)
        .flip(0, 0),
    ),
  ).toEqual([undefined, 'game']);
  expect(
    stakes(
      laid(card.doubleJeopardy, { hands: { 0: pair } })
        .challenge(3)
        .flip(0, 0, 1),
    ),
  ).toEqual(['knockout', 'knockout', undefined]);
});

test('a last card is at stake in every flip, and the game only in one that could end it', () => {
  const lastCard = { hands: { 0: ['rose'] }, points: { 0: 1 } };
  const flipped = (options, amount) =>
    stakes(game(options).lay('rose', pair, pair).challenge(amount).flip(0, 1));
  expect(flipped(lastCard, 2)).toEqual(['knockout', 'game']);
  expect(flipped(lastCard, 3)).toEqual(['knockout', 'knockout']);
});

test('every word of a decision, a refusal and a call goes through the caller’s language', () => {
  const say = (words) => `«${english(words)}»`;
  const told = laid(card.goldenGun).challenge(3);
  expect(sayDecision(choicesFor(told.view(0)), say).stacks.slice(0, 2)).toMatchObject([
    { options: [{ label: '«Top card»' }] },
    { blocked: '«Your own stack comes first.»' },
  ]);
  expect(say(apply(told.state, 1, { type: 'pass' }, () => 0).message)).toBe('«It is not your move.»');
  const called = told.flip(0, 0).flipWith(1, { use: 'golden-gun' }).last('flipped');
  expect([called.call, sayEvent(called, say).call]).toEqual(['calls Skull', '«calls Skull»']);
});
