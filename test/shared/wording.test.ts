import { expect, test } from 'vitest';
import { RULE_CARDS, RULE_TEXTS } from '../../src-main/game/deck';
import * as card from '../../src-main/game/rule-cards/registry';
import { awaited } from '../../src-shared/wording/awaited';
import { gistOf } from '../../src-shared/wording/cast';
import { narrate, narrateReach } from '../../src-shared/wording/narrate';
import { counted, isolate, listed } from '../../src-shared/wording/words';
import { game } from '../support/game';
import { playOut } from '../support/playout';

const cast = { players: ['Ana', 'Bo', 'Chidi', 'Dee'].map((name) => ({ name })), rules: RULE_TEXTS };
const said = (told) => told.events.map((event) => narrate(event, cast));

test('a round is told from its deal to the lost card', () => {
  const told = game()
    .lay(['dud', 'rose'], 'skull', 'rose')
    .bid(0, 2)
    .pass(1)
    .bid(2, 3)
    .pass(0, 1)
    .flip(2, 0, 0, 1)
    .take(1);
  expect(told.beats.map(({ event }) => narrate(event, cast))).toEqual([
    'The cards are dealt.',
    'Round 1. Ana starts.',
    'Ana plays 2 cards.',
    'Bo plays 1 card.',
    'Chidi plays 1 card.',
    'Ana opens at 2.',
    'Bo passes.',
    'Chidi raises to 3.',
    'Ana passes.',
    'Bo passes.',
    'Chidi must find 3 Roses.',
    'Chidi flips their own card: a Rose.',
    'Chidi flips Ana’s card: a Rose.',
    'Chidi flips Ana’s card: a Dud, which does nothing.',
    'Chidi flips Bo’s card: a Skull!',
    'Chidi is caught by Bo.',
    'Bo takes a card from Chidi.',
    'Round 2. Chidi starts.',
  ]);
});

test('a rule card that acts is credited by name', () => {
  const called = game({ rules: [card.goldenGun, card.bottomsUp] })
    .lay('rose', ['skull', 'rose'], 'rose')
    .challenge(3)
    .flip(0)
    .flipWith(1, { use: 'golden-gun', from: 'bottom' });
  expect(said(called)).toEqual([
    'Ana calls Skull and flips Bo’s bottom card: a Skull, which counts as a Rose! (Golden Gun, Bottoms Up)',
  ]);
  expect(narrateReach(called.last('flipped'), cast)).toBe('Ana calls Skull and flips Bo’s bottom card');
});

test('a lost card is named only when a rule shows it', () => {
  expect(said(game().starterLoses('dud'))[0]).toBe('Ana gives up a card.');
  expect(said(game({ rules: [card.openCasket] }).starterLoses('dud'))[0]).toBe(
    'Ana gives up a Dud. (Open Casket)',
  );
});

test('sealed answers are told only when they are shown', () => {
  const opened = game({ rules: [card.sealedBids] })
    .lay(['rose', 'rose'], 'rose', 'rose')
    .bid(0, 2);
  expect(said(opened.bid(2, 4))).toEqual(said(opened.pass(2)));
  expect(said(opened.bid(2, 4).bid(1, 3))[1]).toBe('Bo bids 3 and Chidi bids 4. (Sealed Bids)');
  expect(said(opened.pass(1, 2))[1]).toBe('Everyone passes. (Sealed Bids)');
});

test('every event of random games makes a whole sentence', () => {
  const deck = RULE_CARDS.map(({ id }) => id);
  const events = Array.from({ length: 20 }, (_, seed) =>
    playOut({ mode: 'skrull', players: 4, deck, ruleEvery: 1 }, seed),
  ).flatMap(({ beats }) => beats.map(({ event }) => event));
  const isBroken = (text) => !/^[A-Z].*[.!)]$/.test(text) || /undefined|null|NaN|Someone| {2}/.test(text);
  expect(events.map((event) => narrate(event, cast)).filter(isBroken)).toEqual([]);
  expect(new Set(events.map(({ type }) => type)).size).toBe(23);
});

test('a card or a seat that a screen does not know still reads', () => {
  expect(narrate({ type: 'passed', seat: 5, by: ['from-a-later-release'] }, cast)).toBe(
    'Someone passes. (from-a-later-release)',
  );
});

test('Body Count says in words that the table hides no Skulls', () => {
  const opened = (third) =>
    said(
      game({ rules: [card.bodyCount] })
        .lay('rose', 'rose', third)
        .bid(0, 2),
    ).at(-1);
  expect(['rose', 'skull'].map(opened)).toEqual([
    'The table hides no Skulls. (Body Count)',
    'The table hides 1 Skull. (Body Count)',
  ]);
});

test.each([
  ['Take a sip', 'Take a sip. A pass is final.'],
  ['Take a sip!', 'Take a sip! A pass is final.'],
  ['Say “boo.”', 'Say “boo.” A pass is final.'],
  ['Cheers 🍻', 'Cheers 🍻. A pass is final.'],
  ['唱一首歌', '唱一首歌。A pass is final.'],
])('the house rule "%s" does not run into its effect, and stays as typed with none', (summary, gist) => {
  expect(gistOf({ summary, effects: ['A pass is final.'] })).toBe(gist);
  expect(gistOf({ summary, effects: [] })).toBe(summary);
});

test('the awaited players are named, or counted when there are many', () => {
  const start = game({ mode: 'classic' });
  const last = start.play(1, 'rose').play(0, 'skull');
  const opened = last.play(2, 'rose').bid(0, 1);
  const stages = [start, start.play(1, 'rose'), last, opened, opened.pass(1, 2), opened.pass(1, 2).flip(0)];
  expect(stages.map(({ table }) => awaited(table, cast))).toEqual([
    '3 players to play',
    'Ana and Chidi to play',
    'Chidi to play',
    'Bo to raise or pass',
    'Ana to flip',
    'Ana to pick a card',
  ]);
  expect(awaited({ ...start.table, awaiting: [] }, cast)).toBeNull();
});

test('only a right-to-left name is isolated', () => {
  expect(['ليلى', 'דנה'].map(isolate)).toEqual(['\u2068ليلى\u2069', '\u2068דנה\u2069']);
  expect(['Zoë', '小明', '👩‍🚀'].map(isolate)).toEqual(['Zoë', '小明', '👩‍🚀']);
  expect(narrate({ type: 'out', seat: 0 }, { ...cast, players: [{ name: 'ليلى' }] })).toBe(
    '\u2068ليلى\u2069 is out.',
  );
});

test('counts and lists read as English', () => {
  expect([0, 1, 2].map((count) => counted(count, 'Rose'))).toEqual(['0 Roses', '1 Rose', '2 Roses']);
  expect([[], ['A'], ['A', 'B'], ['A', 'B', 'C']].map(listed)).toEqual(['', 'A', 'A and B', 'A, B and C']);
});
