import { describe, expect, test } from 'vitest';
import { stakesOf, warningFor } from '../../controller/decisions/bid';
import { pagesOf } from '../../controller/decisions/numbers';
import { forcedOwnFlip } from '../../controller/decisions/own-stack';
import { toggled } from '../../controller/decisions/play';
import { questionOf } from '../../controller/decisions/question';
import { newHandOrder } from '../../controller/hand-order';
import { linesOf } from '../../controller/sheets/moment-picture';
import { seededChance } from '../../src-main/game/chance';
import { english } from '../../src-shared/language/english';
import { codeIn } from '../../src-shared/party-code';
import { partyRig } from '../support/party-rig';

describe('the party code', () => {
  test.each(['/ABCD', '/abcd/', '/ab%20cd', '/%20ABCD%20', ' a b c d ', '/AB+CD'])(
    'is read from %j',
    (text) => {
      expect(codeIn(text)).toBe('ABCD');
    },
  );

  test.each(['/', '', '/ABC', '/ABCDE', '/12CD', '/%E0%A4%A'])('is asked for after %j', (text) => {
    expect(codeIn(text)).toBeNull();
  });
});

describe('the order of a hand', () => {
  const HAND = ['rose', 'rose', 'rose', 'skull', 'dud'];
  const chance = seededChance(1);
  const random = () => chance(2 ** 30, 'card');

  test('puts the Skull in each place about as often', () => {
    const places = [0, 0, 0, 0, 0];
    for (let round = 0; round < 2000; round++) {
      places[newHandOrder(random)(HAND).findIndex(({ card }) => card === 'skull')]++;
    }
    for (const count of places) expect(Math.abs(count - 400)).toBeLessThan(70);
  });

  test('holds while cards leave it', () => {
    const order = newHandOrder(random);
    const before = order(HAND).filter(({ card }) => card !== 'skull');
    expect(order(['rose', 'rose', 'rose', 'dud'])).toEqual(before);
  });

  test.each([0, 1, 2])('holds when Rose %i of three is the one that leaves', (which) => {
    const order = newHandOrder(random);
    const before = order(HAND);
    const { key } = before.filter(({ card }) => card === 'rose')[which];
    order(HAND, [key]);
    expect(order(HAND.slice(1))).toEqual(before.filter((held) => held.key !== key));
  });
});

describe('choosing cards', () => {
  test('keeps the order of the taps, and a second tap puts a card back', () => {
    expect(toggled(['b'], 'a', 5)).toEqual(['b', 'a']);
    expect(toggled(['b', 'a', 'c'], 'a', 5)).toEqual(['b', 'c']);
  });

  test('swaps the card when only one may be played', () => {
    expect(toggled(['a'], 'b', 1)).toEqual(['b']);
  });
});

test('every bid of every range is on exactly one page, and no page overfills the grid', () => {
  for (let lowest = 1; lowest <= 50; lowest++) {
    for (let highest = lowest; highest <= 50; highest++) {
      const pages = pagesOf({ lowest, highest });
      expect(pages.flat()).toEqual(Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step));
      for (const page of pages) expect(page.length + (pages.length > 1 ? 2 : 0)).toBeLessThanOrEqual(12);
    }
  }
});

test('a warning begins at the bid that the own stack loses', () => {
  const range = { lowest: 1, highest: 6, danger: { from: 3, certain: true } };
  expect(warningFor(range, 2)).toBe('');
  expect(english(warningFor(range, 3))).toBe('Your own stack would lose a bid of 3.');
  expect(english(warningFor({ ...range, danger: { from: 3, certain: false } }, 4))).toContain('could lose');
  expect(warningFor({ lowest: 1, highest: 6 }, 6)).toBe('');
});

test('a bid says the Roses that it needs when they differ, and when it would win', () => {
  const range = { lowest: 2, highest: 4, needed: [3, 4, 4] };
  expect(english(stakesOf(range, 2))).toBe('Bid 2: you need 3 Roses.');
  expect(stakesOf(range, 4)).toBe('');
  expect(english(stakesOf({ ...range, winsFrom: 3 }, 3))).toBe('Bid 3: 4 Roses win you the game.');
});

test('only a flip of one’s own stack with no other flip allowed is made without asking', () => {
  const forced = (...moves) =>
    forcedOwnFlip(
      { kind: 'flip', stacks: moves.map((move) => ({ stack: move.stack, options: [{ move }] })) },
      0,
    );
  const own = { type: 'flip', stack: 0 };
  expect(forced(own)).toBe(own);
  expect(forced(own, { type: 'peek', stack: 1 })).toBe(own);
  expect(forced(own, { ...own, from: 'bottom' })).toBeUndefined();
  expect(forced(own, { type: 'flip', stack: 1 })).toBeUndefined();
  expect(forced({ type: 'flip', stack: 1 })).toBeUndefined();
});

test('a picture’s words break at spaces, and in Chinese anywhere but before punctuation', () => {
  const within = (most) => (line) => line.length <= most;
  expect(linesOf('Bo bluffed Maximilianna twice', within(10))).toEqual([
    'Bo bluffed',
    'Maximilianna',
    'twice',
  ]);
  expect(linesOf('小明翻开，骷髅。', within(4))).toEqual(['小明翻', '开，骷', '髅。']);
});

test.each([1, 2, 3])('a question stays the same in another language, through all of game %i', (seed) => {
  const rig = partyRig({ seed, sayIn: (locale) => (words) => `${locale}: ${english(words)}` });
  rig.start(6, { mode: 'skrull', ruleEvery: 1, ruleChoice: true });
  let reworded = 0;
  for (; rig.awaited(); rig.step()) {
    const [german, french] = ['de', 'fr'].map((locale) => {
      rig.awaited().must({ type: 'set-locale', locale });
      return rig.awaited().prompt;
    });
    expect(questionOf(german)).toBe(questionOf(french));
    if (JSON.stringify(german.decision) !== JSON.stringify(french.decision)) reworded++;
  }
  expect(reworded).toBeGreaterThan(20);
});
