import { expect, test } from 'vitest';
import { NO_WISHES, occasionOf, whoseScreen, withoutSecrets } from '../../controller/sharing';
import { INITIAL_STATE } from '../../src-shared/client/state';

const PARTY = { stage: 'game', requests: [], players: [] };

/** Someone in a game, whose seat is their slot. */
function person(slot, { prompt = undefined, challenger = undefined } = {}) {
  const table = { round: 1, challenge: challenger === undefined ? null : { seat: challenger } };
  const frame = { game: 'a', table, secrets: { stack: ['skull'] }, prompt: prompt && { id: prompt } };
  return { slot, state: { party: PARTY, you: { member: { seat: slot } }, frame } };
}
const stranger = (slot, asking = false) => ({ slot, state: { party: PARTY, you: { member: null, asking } } });
const claimedBy = (holder) => ({ ...NO_WISHES, claim: occasionOf(holder) });
const outcome = (people, wishes) => {
  const { shown, covered, handOver } = whoseScreen(people, wishes);
  return `${shown.slot} ${handOver ? 'hand-over' : covered ? 'covered' : 'open'}`;
};

test('a lone player never has to say who they are', () => {
  expect(outcome([person(0, { prompt: 'p' })], NO_WISHES)).toBe('0 open');
});

test('after a reload no card shows while another link has yet to answer', () => {
  expect(outcome([person(0, { prompt: 'p' }), { slot: 1, state: INITIAL_STATE }], NO_WISHES)).toBe(
    '0 hand-over',
  );
});

test('when both owe a move, each says who they are in turn', () => {
  const [ana, kit] = [person(0, { prompt: 'p' }), person(1, { prompt: 'q' })];
  expect(outcome([ana, kit], NO_WISHES)).toBe('0 hand-over');
  expect(outcome([ana, kit], claimedBy(ana))).toBe('0 open');
  expect(outcome([person(0), kit], claimedBy(ana))).toBe('1 hand-over');
  expect(outcome([ana, kit], claimedBy(kit))).toBe('1 open');
  expect(outcome([person(0), person(1)], claimedBy(kit))).toBe('0 covered');
});

test('a challenger keeps the phone from flip to flip, until the other has to pick', () => {
  const claim = claimedBy(person(1, { prompt: 'p', challenger: 1 }));
  const idle = person(0, { challenger: 1 });
  expect(outcome([idle, person(1, { challenger: 1 })], claim)).toBe('1 open');
  expect(outcome([idle, person(1, { prompt: 'q', challenger: 1 })], claim)).toBe('1 open');
  expect(outcome([person(0, { prompt: 'r', challenger: 1 }), person(1, { challenger: 1 })], claim)).toBe(
    '0 hand-over',
  );
});

test('in another’s challenge, each decision asks again who is holding the phone', () => {
  const [ana, idle] = [person(0, { prompt: 'p', challenger: 2 }), person(1, { challenger: 2 })];
  expect(outcome([person(0, { prompt: 'q', challenger: 2 }), idle], claimedBy(ana))).toBe('0 hand-over');
});

test('a look between turns gives way to the other’s turn', () => {
  expect(outcome([person(0), person(1)], { ...NO_WISHES, asked: 1 })).toBe('1 hand-over');
  expect(outcome([person(0), person(1)], claimedBy(person(1)))).toBe('1 open');
  expect(outcome([person(0, { prompt: 'p' }), person(1)], claimedBy(person(1)))).toBe('0 hand-over');
});

test('until a name is picked the screen is the host’s, whoever had the phone first', () => {
  const host = person(1);
  host.state.you.hosting = true;
  expect(outcome([person(0), host], NO_WISHES)).toBe('1 covered');
  expect(outcome([person(0), host], { ...NO_WISHES, picked: 0 })).toBe('0 covered');
});

test('cards stay covered between the news that the game is over and its last frame', () => {
  const people = [person(0), person(1)];
  for (const { state } of people) {
    state.party = { ...PARTY, stage: 'over' };
    state.frame.table.winner = null;
  }
  expect(outcome(people, NO_WISHES)).toBe('0 covered');
  for (const { state } of people) state.frame.table.winner = 2;
  expect(outcome(people, NO_WISHES)).toBe('0 open');
});

test('someone who is asking for a seat on this phone may be the one holding it', () => {
  expect(outcome([person(0, { prompt: 'p' }), stranger(1, true)], NO_WISHES)).toBe('0 hand-over');
});

test('once the other has gone, whoever is left says who they are, and only once', () => {
  const kit = person(1);
  const { handBack } = whoseScreen([person(0), kit], NO_WISHES);
  const left = [stranger(0), kit];
  expect(outcome(left, { ...NO_WISHES, handBack })).toBe('1 hand-over');
  expect(whoseScreen(left, { ...NO_WISHES, handBack }).handBack).toBe(true);
  expect(whoseScreen(left, { ...claimedBy(kit), handBack })).toMatchObject({
    shared: false,
    handBack: false,
  });
});

test('a link that is slow to answer after a reload costs a lone player no tap', () => {
  expect(whoseScreen([{ slot: 0, state: INITIAL_STATE }, person(1)], NO_WISHES)).toMatchObject({
    covered: true,
    handOver: false,
    handBack: false,
  });
});

test('a covered phone holds nothing that is one player’s alone', () => {
  const { frame } = person(0, { prompt: 'p' }).state;
  const covered = withoutSecrets({ frame: { ...frame, canShow: true, coaching: 'Your Skull was on top.' } });
  expect(covered.frame).toEqual({ game: 'a', table: frame.table });
});
