/** From the opening bid to the challenge. */
import { COLOURS } from '../../../src-shared/art/palette';
import { t } from '../../../src-shared/language/page';
import { isMatchPoint, itemAt } from '../../../src-shared/table';
import { BID_ID, FIGURE_SIZE } from '../actors/centre';
import { PILE_CARD } from '../actors/piles';
import { answerId, plateId } from '../actors/seat';
import { centreOf, rowOf, scatter, shifted } from '../layout/geometry';
import { cardLook, iconLook, type Look, labelLook, medalLook } from '../look';
import { nameOf } from '../model';
import { type Cue, commit, drumRollTo, hide, type Key, move, prop, shake, sound } from './cue';
import { announce, burst, dim, halo, nudge, present, TURN_TIME, titleLook } from './flourishes';
import { colourOf, type Moment, plateSpot, spotOf, stackSpot } from './setting';

const DIE_SIZE = 200;
const TUMBLES = [3, 6, 2, 5, 1, 4];

export const bid: Moment<'bid'> = ({ seat, amount }, setting) => {
  const plate = plateSpot(setting, seat);
  const rest = spotOf(setting.after, BID_ID, plate);
  return [
    sound(0, 'bid', amount),
    move(BID_ID, [
      { at: 0, x: plate.x - rest.x, y: plate.y - rest.y, scale: 0.6 },
      { at: 0.65, x: 0, y: 0, scale: 1.3, hop: 40, ease: 'Cubic.easeOut' },
      { at: 1, scale: 1 },
    ]),
  ];
};

export const passed: Moment<'passed'> = ({ seat }) => [
  sound(0, 'pass'),
  move(plateId(seat), [{ at: 0 }, { at: 0.4, scale: 0.95 }, { at: 1, scale: 1 }]),
];

export const sealed: Moment<'sealed'> = ({ seat }) => [sound(0, 'seal'), nudge(plateId(seat), 0, 1)];

export const rolled: Moment<'rolled'> = ({ seat, roll, amount }, setting) => {
  const { middle, model } = setting;
  const die = (pips: number): Look => ({ kind: 'die', pips, w: DIE_SIZE, h: DIE_SIZE });
  const start = plateSpot(setting, seat);
  const landing = shifted(middle, 0, -50);
  const stop = 0.5;
  const along = (step: number): Key => {
    const left = 1 - step / TUMBLES.length;
    const far = left * left;
    const spot = shifted(landing, (start.x - landing.x) * far, (start.y - landing.y) * far);
    return {
      at: stop * (1 - left),
      ...spot,
      angle: -540 * left,
      scale: 1 - far / 2,
      hop: 70 * left,
      ease: 'Linear',
    };
  };
  const line =
    roll === amount
      ? t('Opens at {amount}', { amount })
      : t('Rolls {roll}, so opens at {amount}', { roll, amount });
  return [
    ...dim(setting, 0.7, 0, 1),
    { kind: 'sound', at: stop, name: 'die', leadMs: 780 },
    halo(colourOf(setting, seat), landing, stop, 0.95),
    ...TUMBLES.map((pips, step) => prop(die(pips), 'spotlit', [along(step), along(step + 1)])),
    prop(die(roll), 'spotlit', [
      { at: stop, ...landing, scale: 1.2 },
      { at: stop + 0.08, scale: 1, ease: 'Bounce.easeOut', still: true },
      { at: 0.88 },
      { at: 0.97, scale: 0.5, alpha: 0 },
    ]),
    present(titleLook(line, 72), shifted(middle, 0, 130), stop, 0.97),
    { kind: 'reveal', at: stop, teaser: t('{name} rolls the die.', { name: nameOf(model, seat) }) },
    sound(0.66, 'bid', amount),
    commit(0.9),
  ];
};

export const counted: Moment<'counted'> = ({ skulls }, setting) => {
  const { middle, layout } = setting;
  const size = 180;
  const spots = rowOf(skulls, shifted(middle, 0, -60), size, 1200, 16);
  const line = t(
    '{count, plural, =0 {Not one Skull is down} one {# Skull on the table} other {# Skulls on the table}}',
    { count: skulls },
  );
  return [
    ...dim(setting, 0.72, 0, 1),
    ...(skulls === 0 ? [sound(0.15, 'count', 0)] : []),
    ...spots.flatMap((spot, order) => {
      const from = 0.12 + order * Math.min(0.06, 0.4 / skulls);
      return [
        sound(from, 'count', order + 1),
        prop(cardLook('skull', size), 'spotlit', [
          { at: from, ...spot, scale: 0 },
          { at: from + 0.1, scale: 1, ease: 'Back.easeOut', still: true },
          { at: 0.82 },
          { at: 0.95, ...shifted(centreOf(layout.skulls), 0, -36), scale: PILE_CARD / size },
        ]),
      ];
    }),
    present(titleLook(line, 76), shifted(middle, 0, skulls ? 110 : 0), 0.15, 0.9),
    commit(0.93),
  ];
};

export const unsealed: Moment<'unsealed'> = ({ answers }, setting) => {
  const turn = 0.42;
  const leader = setting.model.table.bid?.seat;
  const envelopes = answers.flatMap(({ seat, amount }): Cue[] => {
    const spot = stackSpot(setting, seat);
    const from = itemAt(setting.layout.seats, seat).answer;
    const answer =
      amount === null
        ? labelLook({ w: 224, h: 84 }, t('Passed'), 52, COLOURS.ink, COLOURS.mist)
        : medalLook(amount, colourOf(setting, seat), FIGURE_SIZE * 1.4);
    return [
      hide(answerId(seat), 0, 0.9),
      prop(iconLook('envelope', COLOURS.bone, 168), 'spotlit', [
        { at: 0, ...centreOf(from), scale: from.h / 168 },
        { at: 0.15, ...spot, scale: 1, still: true },
        { at: turn - TURN_TIME },
        { at: turn, turn: 0, ease: 'Quad.easeIn' },
      ]),
      ...(seat === leader ? burst('star', [COLOURS.gold], spot, 190, 0.55, 0.9) : []),
      prop(answer, 'spotlit', [
        { at: turn, ...spot, turn: 0 },
        { at: turn + TURN_TIME, turn: 1, ease: 'Cubic.easeOut', still: true },
        { at: 0.55 },
        { at: 0.65, scale: seat === leader ? 1.25 : 0.9, ease: 'Back.easeOut' },
        { at: 0.9 },
        { at: 1, alpha: 0 },
      ]),
    ];
  });
  const verdict =
    leader === undefined ? [] : [t('{name} has the bid', { name: nameOf(setting.model, leader) })];
  return [
    ...dim(setting, 0.66, 0, 1),
    drumRollTo(turn),
    sound(turn, 'unseal'),
    ...envelopes,
    present(titleLook(t('The answers are in'), 76), setting.middle, 0.04, turn),
    ...verdict.map((line) => present(titleLook(line, 76, COLOURS.gold), setting.middle, 0.55, 0.98)),
    { kind: 'reveal', at: turn, teaser: t('The secret answers turn over together.') },
    commit(0.9),
  ];
};

/** Shuffles the pieces as they were, so that in a reel the new order shows only once they settle. */
export const shuffled: Moment<'shuffled'> = (_, { before }) => [
  sound(0, 'quake'),
  shake(0, 0.75, 12),
  ...before
    .filter(({ id }) => id.includes('/down-'))
    .map(({ id }, card) => {
      const jolts = [1, 2, 3, 4, 5].map((jolt) => ({
        at: jolt * 0.14,
        x: ((card + jolt) % 2 ? 1 : -1) * (24 + 40 * scatter(card * 5 + jolt)),
        y: -36 * scatter(card * 3 + jolt * 7),
        angle: 120 * scatter(card + jolt * 11) - 60,
        alpha: jolt % 2 ? 0.8 : 1,
      }));
      return move(id, [
        { at: 0 },
        ...jolts,
        { at: 0.88, x: 0, y: 0, angle: 0, alpha: 1, ease: 'Bounce.easeOut' },
      ]);
    }),
  commit(0.72),
];

export const challenge: Moment<'challenge'> = ({ seat, needed }, setting) => {
  const { middle, model } = setting;
  const canWin = isMatchPoint(model.table);
  const line = t('{name} must find {count, plural, one {# Rose} other {# Roses}}', {
    name: nameOf(model, seat),
    count: needed,
  });
  const colour = canWin ? COLOURS.rose : colourOf(setting, seat);
  return [
    ...dim(setting, canWin ? 0.72 : 0.45, 0, 1),
    sound(0, canWin ? 'match-point' : 'challenge'),
    ...announce(middle, line, canWin ? t('Match point!') : t('The challenge'), colour, 0.03, 0.97),
    // Two beats of a heart.
    ...(canWin ? [shake(0.14, 0.22, 8), shake(0.3, 0.38, 8)] : []),
    nudge(plateId(seat), 0, 0.2),
    commit(0.3),
  ];
};
