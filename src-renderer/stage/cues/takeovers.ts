/** The moments that change what the game is played for. */
import { COLOURS, EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { t } from '../../../src-shared/language/page';
import { SUDDEN_DEATH_ID } from '../actors/rack';
import { ALARM } from '../actors/styles';
import { middleOf, shifted } from '../layout/geometry';
import { cardLook, iconLook } from '../look';
import { nameOf } from '../model';
import { commit, prop, shake, sound } from './cue';
import { HELD_SIZE } from './flipping';
import {
  announce,
  burst,
  confetti,
  dim,
  fade,
  halo,
  heartbeat,
  nudge,
  present,
  titleLook,
} from './flourishes';
import { colourOf, emblemOf, type Moment } from './setting';

export const suddenDeath: Moment<'sudden-death'> = ({ now }, setting) => {
  const { middle, layout } = setting;
  if (!now) {
    return [
      ...dim(setting, 0.6, 0, 1),
      ...heartbeat(0.04),
      ...heartbeat(0.4),
      ...announce(
        middle,
        t('Sudden death next round'),
        t('Last chance to play it safe'),
        COLOURS.rose,
        0.03,
        0.9,
      ),
      nudge(SUDDEN_DEATH_ID, 0.85, 1),
    ];
  }
  const screen = middleOf(layout.size);
  const held = shifted(screen, 0, -130);
  const lands = 0.16;
  return [
    ...dim(setting, 0.92, 0, 1),
    sound(lands, 'sudden-death'),
    shake(lands, 0.42, 30),
    halo(COLOURS.rose, held, lands, 0.94),
    ...burst('star', [COLOURS.rose, COLOURS.bone], held, 560, lands, 0.55),
    prop(cardLook('skull', HELD_SIZE), 'spotlit', [
      { at: 0.04, ...shifted(held, 0, -620), angle: -40 },
      { at: lands, ...held, angle: 0, ease: 'Quad.easeIn', still: true },
      { at: 0.88 },
      { at: 0.96, alpha: 0 },
    ]),
    present(titleLook(t('Sudden death'), 148, ALARM), shifted(screen, 0, 160), lands, 0.96),
    fade(titleLook(t('The next challenge won takes the game'), 56), shifted(screen, 0, 300), 0.3, 0.96),
  ];
};

export const won: Moment<'won'> = ({ seat, how }, setting) => {
  const { model, layout } = setting;
  const middle = middleOf(layout.size);
  const held = shifted(middle, 0, -90);
  const colour = colourOf(setting, seat);
  const reason = how === 'points' ? t('Two points, and the game') : t('The last one standing');
  return [
    ...dim(setting, 0.86, 0, 1),
    sound(0.02, 'win'),
    halo(colour, held, 0.04, 0.98),
    ...burst('star', [COLOURS.gold, colour], held, 480, 0.1, 0.45),
    prop(cardLook(emblemOf(setting, seat), HELD_SIZE), 'spotlit', [
      { at: 0.02, ...held, scale: 0, angle: -360 },
      { at: 0.18, scale: 1, angle: 0, ease: 'Back.easeOut', still: true },
      { at: 0.92 },
      { at: 0.98, alpha: 0 },
    ]),
    prop(iconLook('crown', COLOURS.gold, 220), 'spotlit', [
      { at: 0.14, ...shifted(held, 0, -480), alpha: 0 },
      { at: 0.3, y: held.y - 214, alpha: 1, ease: 'Bounce.easeOut', still: true },
      { at: 0.92 },
      { at: 0.98, alpha: 0 },
    ]),
    present(
      titleLook(t('{name} wins!', { name: nameOf(model, seat) }), 132),
      shifted(middle, 0, 200),
      0.1,
      0.98,
    ),
    fade(titleLook(reason, 52, COLOURS.gold), shifted(middle, 0, 326), 0.22, 0.98),
    ...confetti(layout.size, [colour, ...Object.values(EMBLEM_COLOURS).slice(0, 6), COLOURS.rose], 0.08),
    commit(0.5),
  ];
};
