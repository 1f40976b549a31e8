/** How a challenge ends: a point, or a card lost. */
import { COLOURS } from '../../../src-shared/art/palette';
import type { FailureCause } from '../../../src-shared/events';
import { POINTS_TO_WIN } from '../../../src-shared/game';
import { type Message, msg } from '../../../src-shared/language/message';
import { say, sayName, t } from '../../../src-shared/language/page';
import { itemAt, placeOf } from '../../../src-shared/table';
import { FIGURE_SIZE, stakeId } from '../actors/centre';
import { PILE_CARD, PILE_ID } from '../actors/piles';
import { plateId } from '../actors/seat';
import { centreOf, shifted } from '../layout/geometry';
import { CARD_SIZE } from '../layout/table';
import { cardLook, iconLook, medalLook } from '../look';
import { nameOf } from '../model';
import { type Cue, commit, hide, type Key, move, prop, shake, sound } from './cue';
import { HELD_SIZE } from './flipping';
import { announce, burst, dim, halo, nudge, present, rattle, TURN_TIME, titleLook } from './flourishes';
import { colourOf, emblemOf, type Moment, plateSpot, spotOf } from './setting';

const FAILURES: Record<FailureCause, Message> = {
  'own-stack': msg('Caught by their own stack'),
  'other-stack': msg('Caught!'),
  short: msg('Not enough Roses'),
};

export const scored: Moment<'scored'> = ({ seat, points }, setting) => {
  const { middle, model, layout } = setting;
  const held = shifted(middle, 0, -70);
  const { plate } = itemAt(layout.seats, seat);
  const isMatchPoint = points === POINTS_TO_WIN - 1;
  return [
    ...dim(setting, 0.7, 0, 0.88),
    sound(0.04, 'point', points),
    halo(COLOURS.gold, held, 0.04, 0.74),
    ...burst('star', [COLOURS.gold, colourOf(setting, seat)], held, 380, 0.08, 0.6),
    prop(medalLook(points, COLOURS.gold, 260), 'spotlit', [
      { at: 0.04, ...held, scale: 0, angle: -180 },
      { at: 0.22, scale: 1, angle: 0, ease: 'Back.easeOut', still: true },
      { at: 0.7 },
      {
        at: 0.86,
        x: plate.x + plate.w - 50,
        y: plate.y + plate.h - 28,
        scale: 0.14,
        hop: 120,
        ease: 'Quad.easeIn',
      },
    ]),
    present(
      titleLook(t('{name} scores!', { name: nameOf(model, seat) }), 84),
      shifted(middle, 0, 140),
      0.1,
      0.78,
    ),
    ...(isMatchPoint
      ? [
          present(
            titleLook(t('One more point wins the game'), 48, COLOURS.gold),
            shifted(middle, 0, 226),
            0.3,
            0.78,
          ),
        ]
      : []),
    nudge(plateId(seat), 0.86, 1),
    commit(0.86),
  ];
};

export const failed: Moment<'failed'> = ({ seat, cause, pointLost }, setting) => {
  const name = nameOf(setting.model, seat);
  const who = pointLost ? t('{name} loses the point as well', { name }) : sayName(name);
  const plate = plateSpot(setting, seat);
  const stakes = setting.after.filter(({ id }) => id.startsWith('centre/stake-'));
  return [
    sound(0, 'fail'),
    rattle(plateId(seat), 0, 0.35, 16),
    ...announce(setting.middle, say(FAILURES[cause]), who, COLOURS.rose, 0, 0.72),
    // Gathered into one pile and spread again, so that no card can be followed.
    ...stakes.map(({ id, x, y }) =>
      move(id, [
        { at: 0.6, x: plate.x - x, y: plate.y - y, scale: 0.4, alpha: 0 },
        { at: 0.78, x: setting.middle.x - x, y: 0, scale: 1, alpha: 1, angle: 180 },
        { at: 1, x: 0, angle: 360, ease: 'Back.easeOut' },
      ]),
    ),
    commit(0.6),
  ];
};

export const lost: Moment<'lost'> = ({ seat, index, card }, setting) => {
  const { middle, model, layout, before, after } = setting;
  // A card given up in secret has no position, so the middle one stands for it.
  const id = stakeId(index ?? Math.floor(placeOf(model.table, seat).owned / 2));
  const held = shifted(middle, 0, -30);
  const pile = spotOf(after, PILE_ID, centreOf(layout.discards));
  const turn = 0.4;
  const rise: Key[] = [
    { at: 0, ...spotOf(before, id, plateSpot(setting, seat)), scale: FIGURE_SIZE / HELD_SIZE },
    { at: 0.1, scale: (FIGURE_SIZE * 1.25) / HELD_SIZE, ease: 'Back.easeOut' },
    { at: 0.28, ...held, scale: 0.85, still: true },
  ];
  const fall: Key[] = [{ at: 0.7 }, { at: 0.9, ...pile, scale: PILE_CARD / HELD_SIZE, angle: -360, hop: 80 }];
  const back = cardLook(emblemOf(setting, seat), HELD_SIZE);
  const flight: Cue[] = card
    ? [
        prop(back, 'spotlit', [
          ...rise,
          { at: turn - TURN_TIME },
          { at: turn, turn: 0, ease: 'Quad.easeIn' },
        ]),
        prop(cardLook(card, HELD_SIZE), 'spotlit', [
          { at: turn, ...held, scale: 0.85, turn: 0 },
          { at: turn + TURN_TIME, turn: 1, ease: 'Cubic.easeOut', still: true },
          ...fall,
        ]),
        { kind: 'reveal', at: turn, teaser: t('{name} loses a card…', { name: nameOf(model, seat) }) },
      ]
    : [prop(back, 'spotlit', [...rise, ...fall])];
  const line = t(
    '{card, select, rose {A Rose is gone} skull {A Skull is gone} dud {A Dud is gone} other {A card is gone}}',
    { card: card ?? 'hidden' },
  );
  return [
    ...dim(setting, 0.62, 0.08, 0.9),
    sound(0, 'pick'),
    hide(id, 0, 0.9),
    ...flight,
    present(titleLook(line, 68), shifted(held, 0, 220), card ? turn : 0.26, 0.8),
    nudge(plateId(seat), 0.9, 1),
    commit(0.9),
  ];
};

export const out: Moment<'out'> = ({ seat }, setting) => {
  const { middle, model } = setting;
  const held = shifted(middle, 0, -70);
  return [
    ...dim(setting, 0.78, 0, 1),
    sound(0.05, 'out'),
    prop(cardLook(emblemOf(setting, seat), HELD_SIZE), 'spotlit', [
      { at: 0, ...plateSpot(setting, seat), scale: 0.2 },
      { at: 0.2, ...held, scale: 0.8, still: true },
      { at: 0.45, angle: -6 },
      { at: 0.52, angle: 10 },
      { at: 0.82, y: held.y + 150, angle: 70, scale: 0.5, alpha: 0, ease: 'Quad.easeIn' },
    ]),
    shake(0.48, 0.6, 8),
    ...burst('petal', [colourOf(setting, seat), COLOURS.mist], held, 300, 0.5, 0.95),
    present(cardLook('skull', CARD_SIZE), held, 0.66, 0.98),
    present(
      titleLook(t('{name} is out', { name: nameOf(model, seat) }), 84),
      shifted(middle, 0, 150),
      0.15,
      0.98,
    ),
  ];
};

export const appointed: Moment<'appointed'> = ({ seat, starter }, setting) => [
  sound(0, 'round'),
  prop(iconLook('star', COLOURS.gold, 96), 'spotlit', [
    { at: 0, ...plateSpot(setting, seat), scale: 0.4 },
    { at: 0.55, ...plateSpot(setting, starter), scale: 1, angle: 360, hop: 140, still: true },
    { at: 0.9, scale: 1.5, alpha: 0 },
  ]),
  nudge(plateId(starter), 0.55, 0.9),
];
