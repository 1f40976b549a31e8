import { expect, test } from 'vitest';
import { answerFor, shortcutFor } from '../../src-renderer/overlay/input/shortcuts';

const party = (changes) => ({
  stage: 'game',
  screen: 'table',
  paused: false,
  reel: null,
  recap: null,
  requests: [],
  notices: [],
  ...changes,
});
const reel = { kind: 'replay', playing: true, round: 3, rounds: 3 };
const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyz ',
  'enter',
  'escape',
  'arrowleft',
  'arrowright',
  'arrowup',
  'arrowdown',
];
const PARTIES = [party({}), party({ stage: 'lobby' }), party({ stage: 'over', recap: {} }), party({ reel })];

const commandsOf = (hosting) =>
  PARTIES.flatMap((view) => KEYS.flatMap((key) => shortcutFor(key, view, hosting)?.type ?? []));

test('no key sends a command from a table that only watches', () => {
  expect(commandsOf(false)).toEqual([]);
});

test('no single key starts, ends or removes anything', () => {
  expect(new Set(commandsOf(true))).toEqual(new Set(['show', 'pause', 'add-bot', 'reel', 'reel-to']));
});

test('Escape takes away whatever is on top, and then opens the menu', () => {
  const escaped = (changes) => shortcutFor('escape', party(changes), true);
  expect(escaped({ screen: 'qr', reel })).toEqual({ type: 'show', screen: 'table' });
  expect(escaped({ screen: 'recap', reel })).toEqual({ type: 'reel', action: 'close' });
  expect(escaped({})).toBe('menu');
});

test('Space pauses a reel, and not the game behind it', () => {
  expect(shortcutFor(' ', party({ reel, paused: true }), true)).toEqual({ type: 'reel', action: 'pause' });
});

test('the arrows move a replay by a round, and ask for no round of the highlights', () => {
  const jumps = (kind) =>
    ['arrowup', 'arrowdown'].map(
      (key) => shortcutFor(key, party({ reel: { ...reel, kind, round: 2 } }), true)?.round,
    );
  expect(jumps('replay')).toEqual([1, 3]);
  expect(jumps('highlights')).toEqual([undefined, undefined]);
});

test('Y and N answer the oldest request, and nothing when there is none', () => {
  const asked = party({ requests: [{ id: 'old' }, { id: 'new' }] });
  expect(answerFor('y', asked)).toEqual({ type: 'answer-request', request: 'old', approved: true });
  expect(answerFor('n', asked).approved).toBe(false);
  expect(answerFor('y', party({}))).toBeNull();
});

test('X answers a failing disk before plain news', () => {
  const notices = [
    { id: 'news', kind: 'info' },
    { id: 'disk', kind: 'disk-failing' },
  ];
  expect(answerFor('x', party({ notices }))).toEqual({ type: 'dismiss', notice: 'disk' });
});

test('closing the scores goes back to what they covered, by either key', () => {
  for (const key of ['escape', 's']) {
    const view = party({ stage: 'over', screen: 'scores', recap: {} });
    expect(shortcutFor(key, view, true, 'recap')).toEqual({ type: 'show', screen: 'recap' });
  }
});

test('E skips to the end only when bots alone are left', () => {
  expect(shortcutFor('e', party({ canSkip: true }), true)).toEqual({ type: 'skip-to-end' });
  expect(shortcutFor('e', party({}), true)).toBeNull();
});
