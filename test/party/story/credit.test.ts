/** Each deed belongs to whoever did it, whoever holds the seat afterwards. */
import { expect, test } from 'vitest';
import { chronicleOf } from '../../../src-main/party/story/chronicle';
import { highlightsReel } from '../../../src-main/party/story/highlights';
import { ownRecap } from '../../../src-main/party/story/own-recap';
import { recapFor, sayRecap } from '../../../src-main/party/story/recap';
import { english } from '../../../src-shared/language/english';
import { beatDuration } from '../../../src-shared/pace';
import { randomGame, storyGame, toldGame } from './games';

const beats = toldGame(
  { points: [1, 1, 1] },
  `Ana play rose, Bo play skull, Chidi play rose, Ana bid 1, Bo bid 2, Chidi pass, Ana bid 3,
   Ana flip Ana, Ana flip Bo, Bo take,
   Ana play rose, Bo play rose, Chidi play rose, Ana bid 1, Bo bid 2, Chidi pass, Ana pass, Bo flip Bo, Bo flip Ana`,
);
const secondRound = beats.findLastIndex(({ event }) => event.type === 'round');
const told = (game) => sayRecap(recapFor(game), english);
const texts = (game) => told(game).moments.map(({ text }) => text);

test('a leaver keeps their bluff and their award, and the bot has only its own win', () => {
  const game = storyGame(beats, { 1: { name: 'Bones', from: secondRound } });
  expect(texts(game)).toEqual([
    'Bo bid 2 over their own Skull. Ana took the bait.',
    'Bones found 2 Roses to take the game.',
  ]);
  const pokerFace = told(game).awards.find(({ title }) => title === 'Poker Face');
  expect(pokerFace.player.name).toBe('Bo');
  expect(ownRecap(chronicleOf(game), 'Bones').map(english)).toEqual([
    'You won your only challenge.',
    'Your highest bid was 2.',
    'You never bluffed.',
  ]);
  expect(ownRecap(chronicleOf(game), 'Bo').map(english)).toEqual([
    'Your highest bid was 2.',
    'You bluffed in 1 round, and were outbid in 1.',
    'Your stack wrecked 1 challenge.',
  ]);
  expect(ownRecap(chronicleOf(game), 'Ana').map(english)).toContain('You lost your only challenge.');
});

test('a bluff that nobody outbid is told in words, with no zero', () => {
  const called = toldGame(
    { points: [1, 1, 1] },
    `Ana play skull, Bo play rose, Chidi play rose, Ana bid 1, Bo pass, Chidi pass, Ana flip Ana`,
  );
  expect(ownRecap(chronicleOf(storyGame(called)), 'Ana').map(english)).toContain(
    'You bluffed in 1 round, but nobody took the bait.',
  );
});

test('challenges that were all lost are told in words, with no zero', () => {
  const twiceCaught = toldGame(
    {},
    `Ana play rose, Bo play skull, Chidi play rose, Ana bid 3, Ana flip Ana, Ana flip Bo, Bo take,
     Ana play rose, Bo play skull, Chidi play rose, Ana bid 3, Ana flip Ana, Ana flip Bo`,
  );
  expect(ownRecap(chronicleOf(storyGame(twiceCaught)), 'Ana').map(english)).toContain(
    'You lost both of your challenges.',
  );
});

test('challenges that went both ways are told in figures', () => {
  const wonThenLost = toldGame(
    {},
    `Ana play rose, Bo play rose, Chidi play rose, Ana bid 1, Bo pass, Chidi pass, Ana flip Ana,
     Ana play rose, Bo play skull, Chidi play rose, Ana bid 3, Ana flip Ana, Ana flip Bo`,
  );
  expect(ownRecap(chronicleOf(storyGame(wonThenLost)), 'Ana').map(english)).toContain(
    'You won 1 of your 2 challenges.',
  );
});

test('a stand-in’s moves are nobody’s deeds', () => {
  const game = storyGame(beats, {}, (beat) => beats[beat].event.seat === 1);
  expect(texts(game)).toEqual(['Bo took the game, with a little help.']);
  expect(told(game).awards.map(({ player }) => player.name)).not.toContain('Bo');
  expect(ownRecap(chronicleOf(game), 'Bo')).toEqual([]);
});

test('in random games, someone who sat down for the last flip is told of nothing earlier', () => {
  for (let seed = 0; seed < 100; seed++) {
    const played = randomGame(seed);
    const from = played.findLastIndex(({ event }) => event.type === 'flipped');
    const { moments, awards } = told(storyGame(played, { 0: { name: 'Late', from } }));
    const finale = /winning flip|Last one/;
    expect(moments.filter(({ text, title }) => text.includes('Late') && !finale.test(title))).toEqual([]);
    expect(awards.filter(({ player }) => player.name === 'Late')).toEqual([]);
  }
});

test('the highlights show each moment in its own round, for about ten seconds', () => {
  for (let seed = 0; seed < 100; seed++) {
    const game = storyGame(randomGame(seed));
    const { moments } = told(game);
    const { steps } = highlightsReel(game);
    const scenes = steps.filter(({ caption }) => caption);
    expect(scenes.map(({ caption, after }) => [english(caption), after.table.round])).toEqual(
      moments.map(({ title, text, round }) => [`${title}: ${text}`, round]),
    );
    expect(scenes.every(({ cut }) => cut)).toBe(true);
    const ms = steps.reduce(
      (sum, { event, cut, holdMs = 0 }, index) =>
        sum + holdMs + (cut ? 0 : beatDuration(event, steps[index - 1].after.table, 'normal')),
      0,
    );
    expect(ms / moments.length).toBeGreaterThanOrEqual(10_000);
    expect(ms / moments.length).toBeLessThan(13_000);
  }
});
