import { expect, test } from 'vitest';
import { seededChance } from '../../src-main/game/chance';
import { startGame } from '../../src-main/game/setup';
import { lastState } from '../../src-main/game/state';
import { outcomes } from '../support/game';

const start = (setup, seed = 0) => startGame({ mode: 'skrull', players: 3, ...setup }, seededChance(seed));
const stateOf = (setup, seed) => lastState(start(setup, seed).value);

test.each([3, 4, 5, 6, 7, 8, 9, 10])(
  'each of %i players gets three Roses and a Skull, and in Skrull a Dud',
  (players) => {
    const hands = (mode) => stateOf({ mode, players }).secrets.seats.map(({ hand }) => hand);
    expect(hands('skrull')).toEqual(Array(players).fill({ rose: 3, skull: 1, dud: 1 }));
    expect(hands('classic')).toEqual(Array(players).fill({ rose: 3, skull: 1, dud: 0 }));
  },
);

test('the starter is the one named, or anyone by lot', () => {
  expect(stateOf({ starter: 2 }).table).toMatchObject({ starter: 2, awaiting: [2] });
  expect(outcomes((seed) => stateOf({ mode: 'classic' }, seed).table.starter)).toEqual([0, 1, 2]);
});

test('one random rule card turns up at set-up, after the pinned ones and before the first round', () => {
  const setup = { rules: ['x-ray'], deck: ['underdog', 'x-ray', 'long-shot'] };
  expect(start(setup).value.map(({ event }) => event.type)).toEqual(['dealt', 'rule', 'round']);
  expect(outcomes((seed) => stateOf(setup, seed).table.rules)).toEqual([
    ['x-ray', 'long-shot'],
    ['x-ray', 'underdog'],
  ]);
});

test('a card that turns up at set-up already acts in the first round', () => {
  expect(stateOf({ deck: ['fates-hand'] }).table.seats.map(({ down }) => down)).toEqual([1, 1, 1]);
});

test('a card named twice is in play once', () => {
  const { table } = stateOf({ rules: ['x-ray', 'x-ray'], deck: ['underdog', 'underdog'] });
  expect(table).toMatchObject({ rules: ['x-ray', 'underdog'], deck: [] });
});

test.each([
  [{ players: 2 }, '3 to 10 players, not 2'],
  [{ players: 11 }, '3 to 10 players, not 11'],
  [{ starter: 3 }, 'no seat 3'],
  [{ starter: -1 }, 'no seat -1'],
  [{ rules: ['golden-goose'] }, 'no rule card "golden-goose"'],
  [{ deck: ['constructor'] }, 'no rule card "constructor"'],
  [{ mode: 'classic', rules: ['x-ray'] }, 'no rule cards'],
  [{ mode: 'classic', deck: ['x-ray'] }, 'no rule cards'],
  [{ points: [0, 0] }, 'each of the 3 seats'],
  [{ points: [2, 0, 0] }, 'no point or with one'],
  [{ points: [-1, 0, 0] }, 'no point or with one'],
  [{ hands: [['rose'], ['rose']] }, 'each of the 3 seats'],
  [{ hands: [Array(6).fill('rose'), ['rose'], ['rose']] }, 'more than 5 cards'],
  [{ mode: 'classic', hands: [Array(5).fill('rose'), ['rose'], ['rose']] }, 'more than 4 cards'],
  [{ mode: 'classic', hands: [['dud'], ['rose'], ['rose']] }, 'no Duds'],
  [{ hands: [['rose'], [], []] }, 'two players must own cards'],
  [{ starter: 1, hands: [['rose'], [], ['rose']] }, 'starter owns no cards'],
])('%j is impossible', (setup, reason) => {
  expect(start(setup)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
});
