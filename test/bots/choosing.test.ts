import { describe, expect, test } from 'vitest';
import * as card from '../../src-main/game/rule-cards/registry';
import { BOT_LEVELS } from '../../src-shared/party';
import { game } from '../support/game';
import { movesOf } from './positions';

/** Seat 0 loses `lost` on its own Skull, and is offered the cards of `deck`. */
const offered = (deck, options = {}, lost = 'rose') =>
  game({ deck, ruleChoice: true, ruleEvery: 1, ...options }).starterLoses(lost);

describe.each(BOT_LEVELS)('as chooser, %s', (level) => {
  const picks = (told) => [...new Set(movesOf(level, told, 30).map(({ rule }) => rule))];

  test('takes help for a short hand only when its own is the short one', () => {
    const deck = [card.underdog, card.quickDraw, card.highStakes];
    const short = ['rose', 'rose', 'skull'];
    expect(picks(offered(deck, { hands: { 0: short } }))).toEqual([card.underdog.id]);
    expect(picks(offered(deck, { hands: { 1: ['rose', 'skull'] } }))).not.toContain(card.underdog.id);
  });

  test.each([card.heavyCrown, card.fallFromGrace, card.hailMary])(
    'turns $id on a leader, never on itself',
    (rule) => {
      const deck = [rule, card.quickDraw, card.highStakes];
      expect(picks(offered(deck, { points: { 1: 1 } }))).toEqual([rule.id]);
      expect(picks(offered(deck, { points: { 0: 1 } }))).not.toContain(rule.id);
    },
  );

  test('makes Duds count only while it has one', () => {
    const deck = [card.lateBloomer, card.quickDraw, card.highStakes];
    const hands = { 1: ['rose', 'skull'], 2: ['rose', 'skull'] };
    expect(picks(offered(deck, { hands }))).toEqual([card.lateBloomer.id]);
    expect(picks(offered(deck, {}, 'dud'))).not.toContain(card.lateBloomer.id);
  });

  test('hinders the leader once it is out', () => {
    const told = game({
      players: 4,
      deck: [card.quickDraw, card.heavyCrown, card.highStakes],
      ruleChoice: true,
      ruleEvery: 1,
      hands: { 3: [] },
      points: { 1: 1 },
    })
      .lay('skull', 'rose', 'rose')
      .challenge(2)
      .flip(0)
      .discard(0, 'rose');
    expect(told.awaiting).toEqual([3]);
    expect(picks(told)).toEqual([card.heavyCrown.id]);
  });
});
