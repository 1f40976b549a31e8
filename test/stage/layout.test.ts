import { describe, expect, it } from 'vitest';
import { layoutOf, show } from '../../src-renderer/stage/actors/show';
import { around, centreOf, stageSize } from '../../src-renderer/stage/layout/geometry';
import { lobbyLayout } from '../../src-renderer/stage/layout/lobby';
import { tableLayout } from '../../src-renderer/stage/layout/table';
import { SMALLEST_TEXT } from '../../src-renderer/stage/look';
import { modelOf } from '../../src-renderer/stage/model';
import { faultsOf } from './boxes';
import {
  ALL_RULES,
  CROWD,
  frameOf,
  LOBBY,
  partyMessage,
  playGame,
  QUICK,
  reachMessage,
  reelOf,
  TEN_NAMES,
} from './games';
import { FULL_HD, modelAt, stateAfter } from './states';

const SCREENS = { '16:9': [1280, 720], '16:10': [2560, 1600], '4:3': [1024, 768], '21:9': [3440, 1440] };
const SEATS = [3, 4, 5, 6, 7, 8, 9, 10];
const SIZES = Object.entries(SCREENS).map(([shape, [w, h]]) => [shape, stageSize({ w, h })]);

/** Scenery, light and the crown on a plate's corner say nothing that is not said elsewhere. */
const matters = ({ id, layer, look }) =>
  !['room', 'light', 'shade'].includes(layer) && look.kind !== 'glow' && !/\/(crown|ghost)$/.test(id);

/** Pieces of one heap lie on each other by design: a stack and its badge, a plate and the hand on it. */
const heapOf = ({ id }) =>
  id
    .replace(/\/(down|up|meaning)-\d+$|\/size$/, '/stack')
    .replace(/^(seat-\d)\/(hand-\d+|tag)$/, '$1/plate')
    .replace(/^discards\/card-\d+$/, 'discards/pile')
    .replace(/^(discards\/\w+)-count$/, '$1')
    .replace(/\/tag$/, '/card');

function faultsIn(model, size) {
  const items = show(model, size)
    .filter(matters)
    .map((piece) => ({ id: piece.id, box: around(piece, piece.look.w, piece.look.h) }));
  if (model.kind === 'table') items.push({ id: 'caption', box: layoutOf(model, size).caption });
  return faultsOf(items, size, (one, other) => heapOf(one) === heapOf(other));
}

describe.each(SIZES)('on a %s screen', (_, size) => {
  it.each(SEATS)('nothing overlaps or leaves the safe area in games of %i', (players) => {
    const names = TEN_NAMES.slice(0, players);
    const crowd = [partyMessage(names, { audienceSize: 200 }), { type: 'predictions', predictions: CROWD }];
    const games = [
      playGame({ players, mode: 'classic' }, 1),
      playGame({ players, rules: ALL_RULES.slice(0, 3), deck: ALL_RULES, ruleEvery: 1 }, 2),
      playGame({ players, rules: ALL_RULES }, 3),
      playGame({ players, deck: ALL_RULES, ...QUICK }, 5),
      playGame({ players }, 4, (moves, chance) => moves[chance(moves.length, 'bot')]),
    ];
    const beats = games.flat();
    const faults = beats
      .filter(({ event }, index) => index % Math.ceil(beats.length / 30) === 0 || event.type === 'offered')
      .flatMap((beat) =>
        [
          modelAt(beat),
          { ...modelAt(beat, ...crowd), timer: { left: 60, total: 60 } },
          modelAt(beat, frameOf(beat, { reel: reelOf(beat, names) })),
        ].flatMap((model) => faultsIn(model, size)),
      );
    expect([...new Set(faults)]).toEqual([]);
  });

  it('the lobby’s table is centred on its seats, and ends where the help that covers it ends', () => {
    const { top, greeting } = lobbyLayout(size, 6, false);
    expect(centreOf(top).x).toBeCloseTo(centreOf(greeting).x);
    expect(top.x + top.w).toBeLessThanOrEqual(size.w * 0.95);
  });

  it.each([null, { name: 'Home', password: 'secret' }])('the lobby fits, with Wi-Fi %j', (wifi) => {
    for (const guests of [0, ...SEATS]) {
      const state = stateAfter(
        partyMessage(TEN_NAMES.slice(0, guests), { ...LOBBY, greeting: { name: 'Bo', text: 'Hello' } }),
        reachMessage(undefined, wifi),
      );
      const model = modelOf(state, null);
      expect(faultsIn(model, size)).toEqual([]);
      const qr = show(model, size).find(({ id }) => id === 'join/qr');
      expect(qr.look.h / size.h).toBeGreaterThanOrEqual(0.4);
    }
  });
});

it.each(SEATS)('at %i seats a long headline does not run into the words under the piles', (players) => {
  const { headline, discards, skulls } = tableLayout(FULL_HD, players, false);
  expect(headline.x - (discards.x + discards.w)).toBeGreaterThanOrEqual(SMALLEST_TEXT);
  expect(skulls.x - (headline.x + headline.w)).toBeGreaterThanOrEqual(SMALLEST_TEXT);
});

it('the stage has the shape of the screen, and is never smaller than 1080p', () => {
  expect(stageSize({ w: 3840, h: 2160 })).toEqual(FULL_HD);
  expect(stageSize({ w: 1024, h: 768 })).toEqual({ w: 1920, h: 1440 });
  expect(stageSize({ w: 2560, h: 1080 })).toEqual({ w: 2560, h: 1080 });
});

it.each(SEATS)('%i seats go once round the table and the lobby, clockwise', (count) => {
  const table = tableLayout(FULL_HD, count, false);
  const lobby = lobbyLayout(FULL_HD, count, false);
  for (const [middle, boxes] of [
    [centreOf(table.top), table.seats.map(({ plate }) => plate)],
    [centreOf(lobby.top), lobby.seats.map(({ card }) => card)],
  ]) {
    const angles = boxes.map(centreOf).map(({ x, y }) => Math.atan2(y - middle.y, x - middle.x));
    const turns = angles.map(
      (angle, seat) => (angles[(seat + 1) % count] - angle + 2 * Math.PI) % (2 * Math.PI),
    );
    expect(turns.reduce((sum, turn) => sum + turn)).toBeCloseTo(2 * Math.PI);
  }
});

it('the rack names every rule in play, and spells out the one that is acting while there is room', () => {
  const crowd = [partyMessage(TEN_NAMES, { audienceSize: 200 }), { type: 'predictions', predictions: CROWD }];
  for (let count = 1; count <= ALL_RULES.length; count++) {
    const rules = ALL_RULES.slice(0, count);
    const [dealt] = playGame({ players: 10, rules, deck: ALL_RULES }, 1);
    const model = { ...modelAt(dealt, ...crowd), lit: [rules[0]] };
    const looks = show(model, FULL_HD).flatMap(({ id, look }) => (id.startsWith('rack/') ? look : []));
    const named = looks.flatMap(
      ({ name, text }) => name ?? text?.replaceAll('\u00a0', ' ').split(' · ') ?? [],
    );
    expect(named).toEqual(expect.arrayContaining(model.rules.slice(0, count).map(({ name }) => name)));
    expect(looks.filter(({ form }) => form === 'picture')).toEqual([]);
    if (count <= 6) expect(looks).toContainEqual(expect.objectContaining({ id: rules[0], form: 'full' }));
    expect(faultsIn(model, FULL_HD)).toEqual([]);
  }
});
