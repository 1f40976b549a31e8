import { describe, expect, test } from 'vitest';
import { seededChance } from '../../src-main/game/chance';
import * as card from '../../src-main/game/rule-cards/registry';
import { startGame } from '../../src-main/game/setup';
import { lastState } from '../../src-main/game/state';
import { isOnMatchPoint } from '../../src-shared/table';
import { game, outcomes } from '../support/game';

const deck = [card.xRay, card.bodyCount, card.underdog, card.openCasket, card.lateBloomer];
const choosing = (options) => game({ deck, ruleEvery: 1, ruleChoice: true, ...options });

describe('ruleChoice', () => {
  test('offers three cards to the challenger, and the others go to the end of the deck', () => {
    const offered = choosing().starterLoses('dud');
    expect(offered.story).toEqual(['lost', 'offered']);
    expect([offered.phase, offered.awaiting]).toEqual(['choose', [0]]);
    expect(offered.decision(0)).toEqual({ kind: 'choose', rules: ['x-ray', 'body-count', 'underdog'] });

    const chosen = offered.choose(0, 'body-count');
    expect(chosen.events).toEqual([
      { type: 'rule', rule: 'body-count', chooser: 0 },
      { type: 'round', round: 2, starter: 0 },
    ]);
    expect(chosen.table).toMatchObject({
      rules: ['body-count'],
      deck: ['open-casket', 'late-bloomer', 'x-ray', 'underdog'],
      meter: 0,
    });
    expect(chosen.table.offer).toBeUndefined();
  });

  test('refuses any other card, move or player', () => {
    const offered = choosing().starterLoses('dud');
    expect(() => offered.choose(0, 'open-casket')).toThrow('Choose one of the rule cards on offer.');
    expect(() => offered.play(0, 'rose')).toThrow('Choose one of the rule cards on offer.');
    expect(() => offered.choose(1, 'x-ray')).toThrow('It is not your move.');
    expect(() => choosing().choose(0, 'x-ray')).toThrow('Play a card');
  });

  test('offers two of two, and turns up a last card with no prompt', () => {
    const two = choosing({ deck: deck.slice(0, 2) }).starterLoses('dud');
    expect(two.table.offer.rules).toEqual(['x-ray', 'body-count']);
    const last = two.choose(0, 'body-count').starterLoses('rose');
    expect(last.events.slice(1, 2)).toEqual([{ type: 'rule', rule: 'x-ray' }]);
    expect(last.starterLoses('rose').story).toEqual(['lost', 'round']);
  });

  test('never offers the card at set-up', () => {
    expect(choosing({ drawsFirstRule: true }).story).toEqual(['dealt', 'rule', 'round']);
  });

  test('goes to the first player who is out, clockwise from the challenger', () => {
    const chooser = (starter) =>
      choosing({ players: 6, starter, hands: { 1: [], 4: [] } }).starterLoses('dud').awaiting;
    expect([0, 2, 3, 5].map(chooser)).toEqual([[1], [4], [4], [1]]);
  });

  test('goes to a challenger who has just gone out, once the next starter is known', () => {
    const lastCard = (own) =>
      choosing({ players: 4, hands: { 0: [own], 1: [] } })
        .lay(own, 'rose', 'skull')
        .challenge(2)
        .flip(0);
    expect(lastCard('skull').phase).toBe('appoint');
    expect(lastCard('skull').appoint(0, 2).choose(0, 'x-ray').awaiting).toEqual([2]);
    expect(lastCard('rose').flip(3).choose(0, 'x-ray').awaiting).toEqual([3]);
  });

  test('gives a card that acts in the very next round', () => {
    expect(
      choosing({ deck: [card.xRay, card.fatesHand] })
        .starterLoses('dud')
        .choose(0, 'fates-hand').down,
    ).toEqual([1, 1, 1]);
  });
});

describe('mostRules', () => {
  const limited = (options) =>
    game({ deck, ruleEvery: 1, mostRules: 2, rules: [card.highStakes], ...options });

  test('retires the oldest unpinned card for good, and does not count pinned ones', () => {
    const full = limited().starterLoses('dud').starterLoses('rose');
    expect(full.table.rules).toEqual(['high-stakes', 'x-ray', 'body-count']);
    const next = full.starterLoses('rose');
    expect(next.events.slice(1, 3)).toEqual([
      { type: 'retired', rule: 'x-ray' },
      { type: 'rule', rule: 'underdog' },
    ]);
    expect(next.table).toMatchObject({
      rules: ['high-stakes', 'body-count', 'underdog'],
      deck: ['open-casket', 'late-bloomer'],
    });
  });

  test('counts the card from set-up, which stops acting when it goes', () => {
    const told = limited({ mostRules: 1, drawsFirstRule: true }).starterLoses('dud');
    expect(() => told.lay('rose', 'rose', 'rose').challenge(2).peek(1)).toThrow(
      'No rule in play allows a peek.',
    );
  });

  test('tells the chooser which card will go', () => {
    const told = limited({ mostRules: 1, drawsFirstRule: true, ruleChoice: true }).starterLoses('dud');
    expect(told.decision(0).retires).toBe('x-ray');
    expect(told.choose(0, 'underdog').story).toEqual(['retired', 'rule', 'round']);
  });

  test('retires nothing when the deck is empty', () => {
    const told = limited({ mostRules: 1, deck: [card.xRay] })
      .starterLoses('dud')
      .starterLoses('rose');
    expect(told.table.rules).toEqual(['high-stakes', 'x-ray']);
  });
});

describe('suddenDeath', () => {
  const win = (told) => told.lay('rose', 'rose', 'rose').challenge(2).flip(0, 1);

  test('is announced a round ahead and when it comes, and only then', () => {
    const { beats } = game({ suddenDeath: 3 }).starterLoses('dud').starterLoses('rose').starterLoses('rose');
    const told = beats.filter(({ event }) => event.type === 'sudden-death');
    expect(told.map(({ event, after }) => [after.table.round, event.round, event.now])).toEqual([
      [2, 3, false],
      [3, 3, true],
    ]);
  });

  test('makes a won challenge win the game, from its round on', () => {
    const first = game({ suddenDeath: 2 });
    const second = first.starterLoses('dud');
    expect(win(first).points).toEqual([1, 0, 0]);
    expect(win(second).table).toMatchObject({ winner: 0, phase: 'over' });
    expect(win(second.starterLoses('rose')).points).toEqual([2, 0, 0]);
    expect([first, second].map(({ table }) => isOnMatchPoint(table, 1))).toEqual([false, true]);
  });

  test('applies in Classic', () => {
    expect(win(game({ mode: 'classic', suddenDeath: 1 })).table.winner).toBe(0);
  });

  test('takes the credit from a card that would have done the same', () => {
    const told = game({ suddenDeath: 1, rules: [card.longShot] })
      .lay(['rose', 'rose'], 'rose', 'rose')
      .challenge(4)
      .flip(0, 0, 1, 2);
    expect(told.last('scored')).toEqual({ type: 'scored', seat: 0, points: 2 });
  });
});

describe('a card that would do nothing', () => {
  test('is never drawn at set-up', () => {
    const setup = { mode: 'skrull', players: 3, rules: ['sealed-bids'], deck: ['no-take-backs', 'x-ray'] };
    expect(outcomes((seed) => lastState(startGame(setup, seededChance(seed)).value).table.rules)).toEqual([
      ['sealed-bids', 'x-ray'],
    ]);
  });

  test('is not offered, and stays in the deck', () => {
    const { table } = choosing({
      rules: [card.shortFuse],
      deck: [card.marketSurplus, card.xRay, card.underdog],
    }).starterLoses('dud');
    expect([table.offer.rules, table.deck]).toEqual([['x-ray', 'underdog'], ['market-surplus']]);
  });

  test('is not promised by the meter when no other is left', () => {
    const told = game({ deck: [card.shortFuse, card.marketSurplus], ruleEvery: 1 });
    const next = told.starterLoses('dud');
    expect([told, next].map(({ table }) => table.deckIdle)).toEqual([undefined, true]);
    expect(next.starterLoses('rose').story).toEqual(['lost', 'round']);
  });

  test('comes up once the card in its way has retired', () => {
    const told = game({
      deck: [card.shortFuse, card.marketSurplus, card.xRay],
      ruleEvery: 1,
      mostRules: 1,
      drawsFirstRule: true,
    }).starterLoses('dud');
    expect([told, told.starterLoses('rose')].map(({ table }) => table.rules)).toEqual([
      ['x-ray'],
      ['market-surplus'],
    ]);
  });

  test('includes one about points, from the round of sudden death', () => {
    const drawn = (suddenDeath) =>
      game({ deck: [card.hailMary, card.xRay], ruleEvery: 1, suddenDeath }).starterLoses('dud').table.rules;
    expect([2, 3].map(drawn)).toEqual([['x-ray'], ['hail-mary']]);
  });
});

test.each([{ mostRules: -1 }, { suddenDeath: 1.5 }])('%j is impossible', (option) => {
  expect(() => game(option)).toThrow('must be a whole number, or 0 for off');
});
