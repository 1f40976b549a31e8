/** What guests put on the TV of their own accord: reactions, and last round's cards. */
import { describe, expect, it } from 'vitest';
import { layoutOf, show } from '../../src-renderer/stage/actors/show';
import { posesOf } from '../../src-renderer/stage/cues/cue';
import { asidesFor } from '../../src-renderer/stage/cues/messages';
import { around } from '../../src-renderer/stage/layout/geometry';
import { modelOf } from '../../src-renderer/stage/model';
import { faultsOf, overlap } from './boxes';
import { CROWD, frameOf, LOBBY, partyMessage, playGame, reelOf, SHORT_NAMES, TEN_NAMES } from './games';
import { FULL_HD, stateAfter } from './states';

const COUNTS = [3, 4, 5, 6, 7, 8, 9, 10];
const opening = (players) => playGame({ players }, 1)[1];
const tableOf = (players, more = {}) =>
  stateAfter(partyMessage(TEN_NAMES.slice(0, players)), frameOf(opening(players), more));

function boxOf(state, wanted) {
  const piece = show(modelOf(state, state.frame), FULL_HD).find(({ id }) => id === wanted);
  return around(piece, piece.look.w, piece.look.h);
}

const propsIn = (runs) => runs.flatMap(({ cues }) => cues).filter(({ kind }) => kind === 'prop');
const propsFor = (state, message) => propsIn(asidesFor(message, state, state, FULL_HD, []));
const reactionOf = (state, seat) =>
  propsFor(state, { type: 'reaction', reaction: 'gasp', name: 'Gus', seat });

/** The reactions of 30 watchers at once, which is more than there is room for. */
function burstAt(state, size) {
  const asides = [];
  for (let guest = 0; guest < 30; guest++) {
    const message = { type: 'reaction', reaction: 'gasp', name: `Guest ${guest}`, seat: null };
    const claims = asides.map(({ claim }) => claim);
    asides.push(...asidesFor(message, state, state, size, claims));
  }
  return asides;
}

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
      const boxes = reactionOf(state, seat).flatMap(boxesOf);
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

describe.each([FULL_HD, { w: 1920, h: 1440 }, { w: 2520, h: 1080 }])(
  'a burst from the audience at %o',
  (size) => {
    const watched = (players) =>
      stateAfter(
        partyMessage(TEN_NAMES.slice(0, players), { audienceSize: 30 }),
        { type: 'predictions', predictions: CROWD },
        frameOf(opening(players)),
      );
    const lobby = stateAfter(partyMessage(TEN_NAMES, LOBBY));
    const isCovered = (box, asides) =>
      propsIn(asides)
        .flatMap(boxesOf)
        .some((other) => overlap(box, other));
    const piecesUnder = (state) => {
      const burst = burstAt(state, size);
      return show(modelOf(state, state.frame), size)
        .filter(({ layer }) => layer !== 'room' && layer !== 'light')
        .filter((piece) => isCovered(around(piece, piece.look.w, piece.look.h), burst))
        .map(({ id }) => id);
    };

    it.each(COUNTS)('covers nothing but the rack at a table of %i', (players) => {
      expect(piecesUnder(watched(players)).filter((id) => !id.startsWith('rack/'))).toEqual([]);
    });

    it('covers nothing in the lobby but the title’s two cards, which it hides', () => {
      const hidden = burstAt(lobby, size).flatMap(({ cues }) => cues.filter(({ kind }) => kind === 'move'));
      expect(piecesUnder(lobby)).toEqual(['title/skull', 'title/rose']);
      expect(hidden.map(({ id }) => id)).toEqual(piecesUnder(lobby));
    });

    it.each([
      ['a table', watched(6), 3],
      ['the lobby', lobby, 2],
    ])('at %s names the first few, and no face or name covers another’s', (_, state, named) => {
      const burst = burstAt(state, size);
      expect(burst).toHaveLength(named + 20);
      expect(propsIn(burst).flatMap(({ look }) => look.text || [])).toEqual(
        ['Guest 0', 'Guest 1', 'Guest 2'].slice(0, named),
      );
      const covered = burst.filter((aside, index) =>
        propsIn([aside])
          .flatMap(boxesOf)
          .some((box) => isCovered(box, burst.slice(index + 1))),
      );
      expect(covered).toEqual([]);
    });
  },
);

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
