/** What guests put on the TV of their own accord: reactions, and last round's cards. */
import { describe, expect, it } from 'vitest';
import { layoutOf, show } from '../../src-renderer/stage/actors/show';
import { posesOf } from '../../src-renderer/stage/cues/cue';
import { asidesFor } from '../../src-renderer/stage/cues/messages';
import { around } from '../../src-renderer/stage/layout/geometry';
import { modelOf } from '../../src-renderer/stage/model';
import { faultsOf, overlap } from './boxes';
import { frameOf, LOBBY, partyMessage, playGame, reelOf, SHORT_NAMES, TEN_NAMES } from './games';
import { FULL_HD, stateAfter } from './states';

const COUNTS = [3, 4, 5, 6, 7, 8, 9, 10];
const ORDERS = [...Array(12).keys()];
const opening = (players) => playGame({ players }, 1)[1];
const tableOf = (players, more = {}) =>
  stateAfter(partyMessage(TEN_NAMES.slice(0, players)), frameOf(opening(players), more));

function boxOf(state, wanted) {
  const piece = show(modelOf(state, state.frame), FULL_HD).find(({ id }) => id === wanted);
  return around(piece, piece.look.w, piece.look.h);
}

const propsFor = (state, message, order = 0) =>
  asidesFor(message, state, state, FULL_HD, order)[0].cues.filter(({ kind }) => kind === 'prop');
const reactionOf = (state, seat, order = 0) =>
  propsFor(state, { type: 'reaction', reaction: 'gasp', name: 'Gus', seat }, order);

/** Wherever a prop is at a key in which it can be seen. */
const boxesOf = ({ look, keys }) =>
  posesOf(keys)
    .filter(({ alpha }) => alpha > 0)
    .map((pose) => around(pose, look.w * pose.scale, look.h * pose.scale));

describe('a player’s reaction', () => {
  it.each(COUNTS)('of %i players is on their own plate, and hides no card or bid', (players) => {
    const state = tableOf(players);
    const { seats } = layoutOf(modelOf(state, state.frame), FULL_HD);
    for (const seat of seats.keys()) {
      const boxes = ORDERS.flatMap((order) => reactionOf(state, seat, order)).flatMap(boxesOf);
      const seatsUnder = (part) =>
        [...seats.keys()].filter((each) => boxes.some((box) => overlap(box, seats[each][part])));
      expect([seatsUnder('plate'), seatsUnder('cards'), seatsUnder('answer')]).toEqual([[seat], [], []]);
    }
  });

  it('is on their card in the lobby', () => {
    const state = stateAfter(partyMessage(SHORT_NAMES, LOBBY));
    const card = boxOf(state, `guest-${state.party.players[2].id}/card`);
    const boxes = reactionOf(state, 2).flatMap(boxesOf);
    expect([...new Set(boxes.map((box) => overlap(box, card)))]).toEqual([true]);
  });

  it('comes from the audience, with a name, while a replay has other people at the table', () => {
    const state = tableOf(6, { reel: reelOf(opening(6), TEN_NAMES.slice(4)) });
    expect(reactionOf(state, 2)).toEqual(reactionOf(state, null));
    expect(reactionOf(state, 2).map(({ look }) => look.text)).toContain('Gus');
  });
});

it('the audience’s reactions keep off the QR code', () => {
  const state = tableOf(6);
  const boxes = ORDERS.flatMap((order) => reactionOf(state, null, order)).flatMap(boxesOf);
  expect([...new Set(boxes.map((box) => overlap(box, boxOf(state, 'join/qr'))))]).toEqual([false]);
});

it.each(COUNTS)('the audience’s reactions, with the widest name, hide no card of %i players', (players) => {
  const state = tableOf(players);
  const { seats } = layoutOf(modelOf(state, state.frame), FULL_HD);
  const boxes = ORDERS.flatMap((order) => reactionOf(state, null, order)).flatMap(boxesOf);
  const hidden = seats.map(({ cards }) => boxes.some((box) => overlap(box, cards)));
  expect(hidden).toEqual(Array(players).fill(false));
});

it.each(COUNTS)('the cards that one of %i players shows hide nobody else’s', (players) => {
  const state = tableOf(players);
  const { seats } = layoutOf(modelOf(state, state.frame), FULL_HD);
  const cards = ['skull', 'rose', 'dud', 'rose', 'rose'];
  const boxes = [...seats.keys()].flatMap((seat) =>
    propsFor(state, { type: 'shown', seat, cards })
      .flatMap(boxesOf)
      .map((box) => ({ id: `Seat ${seat}`, box })),
  );
  expect(new Set(boxes.map(({ id }) => id)).size).toBe(players);
  expect(faultsOf(boxes, FULL_HD, (one, other) => one.id === other.id)).toEqual([]);
});
