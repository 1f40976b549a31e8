import { expect, test } from 'vitest';
import { INITIAL_STATE, reduce, ruleTextsOf } from '../../src-shared/client/state';
import { game } from '../support/game';

const started = game();
const played = { type: 'played', seat: 0, count: 1 };
const nextRound = { type: 'round', round: 2, starter: 0 };

const frame = (fields = {}) => ({ type: 'frame', game: 'a', table: started.table, events: [], ...fields });
const party = (fields = {}, seat = null) => ({
  type: 'party',
  party: { game: 'a', reel: null, ...fields },
  you: { member: { id: 'm', name: 'Ana', seat, wantsSeat: false }, hosting: false, asking: false },
});
const after = (...messages) => messages.reduce(reduce, INITIAL_STATE);

test('history gathers this round’s events, and starts afresh with the next', () => {
  const first = after(frame({ events: [played] }));
  expect(reduce(first, frame({ events: [played] })).history).toEqual([played, played]);
  expect(reduce(first, frame({ events: [played, nextRound, played] })).history).toEqual([nextRound, played]);
  expect(reduce(first, frame({ events: [{ type: 'dealt' }] })).history).toEqual([{ type: 'dealt' }]);
  expect(first.history).toEqual([played]);
});

test('after a reconnect the host’s history replaces the screen’s', () => {
  expect(after(frame({ events: [played] }), frame({ history: [nextRound] })).history).toEqual([nextRound]);
});

test('a frame outlives news of the party, but not its game', () => {
  expect(after(frame(), party({ paused: true })).frame).toEqual(frame());
  expect(after(frame(), party({ game: 'b' })).frame).toBeNull();
  expect(after(frame(), party({ game: null })).frame).toBeNull();
});

test('a hand goes when its seat does, and a watcher’s frame goes when they are seated', () => {
  const hand = frame({ secrets: started.secrets(0) });
  expect(after(hand, party({}, 0)).frame).toEqual(hand);
  expect(after(hand, party({}, null)).frame).toBeNull();
  expect(after(frame(), party({}, 0)).frame).toBeNull();
});

test('a replay’s frame lasts as long as the replay', () => {
  const replayed = frame({ game: 'old', reel: { players: [], hands: [], stacks: [] } });
  expect(after(replayed, party({ reel: { kind: 'replay' } })).frame).toEqual(replayed);
  expect(after(replayed, party()).frame).toBeNull();
});

test('an exported file is dropped when the house cards change', () => {
  const exported = after({ type: 'cards-file', text: '[]' });
  expect(exported.cardsFile).toBe('[]');
  expect(reduce(exported, { type: 'welcome', rules: [], presets: [] }).cardsFile).toBeNull();
});

test('a new connection keeps the table in view, and drops old predictions', () => {
  const predicted = after(frame(), { type: 'predictions', predictions: { open: true } });
  expect(predicted.predictions).toEqual({ open: true });
  const rules = [{ id: 'x-ray' }];
  expect(reduce(predicted, { type: 'welcome', rules, presets: [] })).toMatchObject({
    frame: frame(),
    rules,
    predictions: null,
  });
});

test('a record stays with the name that it was asked under', () => {
  const record = { type: 'record', regular: { name: 'Ana' } };
  const asked = after(party(), record);
  const heldBy = (member) => ({ ...party(), you: { member } });
  expect(reduce(asked, party({ game: 'b' })).record).toBe(record);
  expect(reduce(asked, heldBy(null)).record).toBeNull();
  expect(reduce(asked, heldBy({ id: 'm', name: 'Bo' })).record).toBeNull();
});

test('a passing or unknown message leaves the very same state, so that nothing is redrawn', () => {
  const state = after(frame());
  for (const type of ['pong', 'ack', 'reaction', 'from-a-later-release'])
    expect(reduce(state, { type })).toBe(state);
});

test('the whole history grows with each frame, and is dropped after a gap', () => {
  const asked = after(frame(), { type: 'history', game: 'a', events: [played, nextRound] });
  expect(reduce(asked, frame({ events: [played] })).wholeHistory).toEqual([played, nextRound, played]);
  expect(reduce(asked, frame({ history: [nextRound] })).wholeHistory).toBeNull();
  expect(after(frame(), { type: 'history', game: 'b', events: [played] }).wholeHistory).toBeNull();
});

test('a round’s result and the new rule stay until the next bidding opens', () => {
  const news = [
    { type: 'scored', seat: 0, points: 1 },
    { type: 'rule', rule: 'x-ray' },
  ];
  const playing = after(frame({ events: [...news, nextRound] }), frame({ events: [played] }));
  expect(playing.headlines).toEqual(news);
  expect(reduce(playing, frame({ events: [{ type: 'bid', seat: 0, amount: 2 }] })).headlines).toEqual([]);
});

test('nothing is told of the last game while the next is being dealt', () => {
  const ending = [
    { type: 'scored', seat: 0, points: 2 },
    { type: 'won', seat: 0, how: 'points' },
  ];
  const over = after(party(), frame({ events: ending }), party({ stage: 'over' }));
  expect(over).toMatchObject({ history: ending, headlines: [ending[0]] });
  const dealing = [party({ game: 'b' }), frame({ game: 'b' })].reduce(reduce, over);
  expect(dealing).toMatchObject({ history: [], headlines: [] });
});

test('a hovering hand stays until it is lifted or something happens', () => {
  const aim = { type: 'aim', seat: 0, stack: 1 };
  expect(after(frame(), aim, frame()).aim).toEqual(aim);
  expect(after(frame(), aim, { ...aim, stack: null }).aim).toBeNull();
  expect(after(frame(), aim, frame({ events: [played] })).aim).toBeNull();
});

test('a house card that is edited in mid-game keeps its words until the next game', () => {
  const [asPlayed, edited] = ['Old', 'New'].map((name) => ({ id: 'house-1', name }));
  const state = after(
    party(),
    frame({ rules: [asPlayed] }),
    { type: 'welcome', rules: [edited], presets: [] },
    frame(),
  );
  expect(ruleTextsOf(state)[0]).toBe(asPlayed);
  expect(ruleTextsOf(reduce(state, party({ game: 'b' })))).toEqual([edited]);
});
