/** The flip is the show. Nothing before the turn may depend on the card. */
import { COLOURS } from '../../../src-shared/art/palette';
import type { EventOf } from '../../../src-shared/events';
import { say, t } from '../../../src-shared/language/page';
import { sentences } from '../../../src-shared/language/say';
import { stakesOf } from '../../../src-shared/pace';
import { itemAt, placeOf } from '../../../src-shared/table';
import { ruleOf } from '../../../src-shared/wording/cast';
import { reachNarration } from '../../../src-shared/wording/narration';
import { foundId } from '../actors/centre';
import { countsAsPrinted, downId, flipsOf, sizeId, sizeLook, upId } from '../actors/stack';
import { ALARM } from '../actors/styles';
import { middleOf, type Point, shifted } from '../layout/geometry';
import { CARD_SIZE } from '../layout/table';
import { cardLook, iconLook } from '../look';
import { nameOf } from '../model';
import { type Cue, commit, drumRollTo, hide, type Key, move, prop, retimed, shake, sound } from './cue';
import { burst, dim, halo, present, TURN_TIME, titleLook } from './flourishes';
import { emblemOf, type Moment, plateSpot, type Setting, spotOf, stackSpot } from './setting';

export const HELD_SIZE = 340;
const BRISK_SIZE = 200;
const TURN = 0.48;
const SEEN = TURN + TURN_TIME;
const LEAVES = 0.82;
const LANDS = 0.95;
/** In a deciding flip the camera closes in before the card lifts, and the card hangs for longer. */
const DECIDING = { lifts: 0.3, held: 0.42, turns: 0.68, zoom: 1.5 };

type Flipped = EventOf<'flipped'>;

/** Where the card is held as it turns, and how large. */
interface Hold extends Point {
  size: number;
}

function lift({ stack, from }: Flipped, setting: Setting, { size, ...held }: Hold): Cue[] {
  const { down } = placeOf(setting.model.table, stack);
  const { cardSize } = setting.layout;
  const id = downId(stack, from === 'bottom' ? 0 : down);
  const badge = setting.before.find((piece) => piece.id === sizeId(stack));
  const start = spotOf(setting.before, id, stackSpot(setting, stack));
  const tremble = [0.26, 0.31, 0.35, 0.38, 0.41].map((at, index) => ({ at, angle: index % 2 ? -2 : 2 }));
  return [
    hide(id, 0, LANDS),
    hide(sizeId(stack), 0, LANDS),
    ...(badge && down > 0
      ? [prop(sizeLook(down), 'table', [{ at: 0, x: badge.x, y: badge.y, still: true }, { at: LANDS }])]
      : []),
    prop(cardLook(emblemOf(setting, stack), size), 'spotlit', [
      { at: 0, ...start, scale: cardSize / size },
      // A bottom card slides out from under the rest first.
      { at: 0.05, x: start.x + (from === 'bottom' ? -cardSize * 0.7 : 0) },
      { at: 0.2, ...held, scale: 1, still: true },
      ...(size === HELD_SIZE ? tremble : []),
      { at: TURN - TURN_TIME, angle: 0 },
      { at: TURN, turn: 0, ease: 'Quad.easeIn' },
    ]),
  ];
}

/** What happens behind the card, and how the card itself takes it. */
function outcome(event: Flipped, setting: Setting, { size, ...held }: Hold): [Cue[], Key[]] {
  if (event.counts === 'skull') {
    const cues = [
      sound(TURN, 'skull'),
      shake(SEEN, 0.72, 20),
      halo(COLOURS.rose, held, TURN, LEAVES),
      ...burst('star', [COLOURS.bone, COLOURS.rose], held, size * 1.2, SEEN, LANDS),
    ];
    return [
      cues,
      [
        { at: 0.56, scale: 1.3, ease: 'Cubic.easeOut' },
        { at: 0.68, scale: 1.05, ease: 'Bounce.easeOut' },
      ],
    ];
  }
  if (event.counts === 'nothing') {
    const wilt: Key[] = [{ at: 0.58 }, { at: 0.76, y: held.y + 26, angle: 16, scale: 0.88 }];
    return [[sound(TURN, 'dud'), ...burst('petal', [COLOURS.mist], held, size * 0.7, SEEN, LANDS)], wilt];
  }

  const found = setting.model.table.challenge?.found ?? 1;
  const slot = setting.after.find(({ id }) => id === foundId(found - 1));
  const cues = [
    sound(TURN, 'rose', found),
    ...burst('petal', [COLOURS.rose, '#ff8598'], held, size * 1.1, SEEN, LANDS),
    prop(cardLook('rose', size), 'spotlit', [
      { at: LEAVES, ...held, scale: 0.8 },
      { at: LANDS, x: slot?.x, y: slot?.y, scale: (slot?.look.w ?? 0) / size, angle: 360, hop: 90 },
    ]),
  ];
  return [
    cues,
    [
      { at: 0.62, scale: 1.14, ease: 'Back.easeOut' },
      { at: 0.76, scale: 1 },
    ],
  ];
}

/** The card lifts, turns and lands. */
function turnOver(event: Flipped, setting: Setting, hold: Hold): Cue[] {
  const { model, after, layout } = setting;
  const { size, ...held } = hold;
  const [behind, keys] = outcome(event, setting, hold);
  const rest = spotOf(after, upId(event.stack, flipsOf(model, event.stack).length - 1), held);
  return [
    ...lift(event, setting, hold),
    ...behind,
    prop(cardLook(event.card, size), 'spotlit', [
      { at: TURN, ...held, turn: 0 },
      { at: SEEN, turn: 1, ease: 'Cubic.easeOut', still: true },
      ...keys,
      { at: LEAVES },
      { at: LANDS, ...rest, scale: layout.cardSize / size, angle: 0 },
    ]),
    commit(LANDS),
  ];
}

function verdict(event: Flipped): string {
  const { card, counts } = event;
  if (countsAsPrinted(event))
    return t('{card, select, rose {A Rose!} skull {A Skull!} other {A Dud}}', { card });
  if (counts === 'nothing')
    return t('{card, select, rose {This Rose does nothing} other {This Skull does nothing}}', { card });
  return counts === 'rose'
    ? t('{card, select, skull {This Skull counts as a Rose!} other {This Dud counts as a Rose!}}', { card })
    : t('{card, select, rose {This Rose counts as a Skull!} other {This Dud counts as a Skull!}}', { card });
}

/** The card is held up in the middle, for the whole room. */
function showpiece(event: Flipped, setting: Setting, held: Point): Cue[] {
  const { counts, use } = event;
  const call = use === undefined ? undefined : ruleOf(setting.model, use).call;
  const colour = { rose: COLOURS.bone, skull: ALARM, nothing: COLOURS.mist }[counts];
  return [
    drumRollTo(TURN),
    halo(COLOURS.gold, held, 0.08, TURN),
    ...(counts === 'rose' ? [halo(COLOURS.gold, held, TURN, LEAVES)] : []),
    ...(call ? [present(titleLook(`…${call}!`, 72, COLOURS.gold), shifted(held, 0, 240), 0.1, TURN)] : []),
    ...turnOver(event, setting, { ...held, size: HELD_SIZE }),
    ...(counts === 'nothing' || countsAsPrinted(event)
      ? []
      : [present(cardLook(counts, CARD_SIZE), shifted(held, 150, 110), 0.58, LEAVES + 0.03)]),
    present(titleLook(verdict(event), 80, colour), shifted(held, 0, 260), SEEN, 0.92),
  ];
}

const reachLine = (event: Flipped, { model }: Setting): string => `${say(reachNarration(event, model))}…`;

function decidingFlip(event: Flipped, setting: Setting, held: Point, endsGame: boolean): Cue[] {
  const { lifts, turns, zoom } = DECIDING;
  const screen = middleOf(setting.layout.size);
  const stakes = endsGame
    ? t('The game hangs on this card')
    : t('This card could knock {name} out', { name: nameOf(setting.model, event.seat) });
  const slowed = (time: number): number =>
    time < TURN
      ? lifts + (time / TURN) * (turns - lifts)
      : turns + ((time - TURN) / (1 - TURN)) * (1 - turns);
  return [
    { kind: 'hush', at: lifts },
    ...dim(setting, 0.86, 0, 1),
    {
      kind: 'camera',
      keys: [
        { at: 0, ...screen },
        { at: lifts - 0.06, ...stackSpot(setting, event.stack), scale: zoom },
        { at: lifts },
        { at: DECIDING.held, ...screen, scale: 1 },
      ],
    },
    ...[0.03, 0.2, 0.37].map((at) => sound(at, 'heartbeat')),
    present(titleLook(stakes, 68, COLOURS.gold), shifted(held, 0, -250), DECIDING.held - 0.04, turns),
    ...retimed(showpiece(event, setting, held), slowed),
    { kind: 'reveal', at: turns, teaser: sentences([reachLine(event, setting), stakes]) },
  ];
}

export const flipped: Moment<'flipped'> = (event, setting) => {
  const stakes = stakesOf(event, setting.earlier);
  const held = shifted(setting.middle, 0, -30);
  if (stakes === 'game' || stakes === 'knockout')
    return decidingFlip(event, setting, held, stakes === 'game');
  const reveal: Cue = { kind: 'reveal', at: TURN, teaser: reachLine(event, setting) };
  if (stakes !== 'own') return [...dim(setting, 0.7, 0, LANDS), ...showpiece(event, setting, held), reveal];
  const above = shifted(
    stackSpot(setting, event.stack),
    0,
    -24 * itemAt(setting.layout.seats, event.stack).edge,
  );
  return [sound(0, 'play'), ...turnOver(event, setting, { ...above, size: BRISK_SIZE }), reveal];
};

/** The card tilts towards the challenger alone: the room sees only its back. */
export const peeked: Moment<'peeked'> = ({ seat, stack }, setting) => {
  const id = downId(stack, placeOf(setting.model.table, stack).down - 1);
  const card = spotOf(setting.after, id, stackSpot(setting, stack));
  const plate = plateSpot(setting, seat);
  return [
    sound(0.1, 'peek'),
    move(id, [
      { at: 0.25 },
      { at: 0.4, y: -18, turn: 0.55, angle: -12 },
      { at: 0.7 },
      { at: 0.85, y: 0, turn: 1, angle: 0 },
    ]),
    halo(COLOURS.mist, card, 0.25, 0.85),
    prop(iconLook('eye', COLOURS.bone, 132), 'spotlit', [
      { at: 0, ...plate, scale: 0.3, alpha: 0 },
      { at: 0.28, ...shifted(card, 70, -30), scale: 1, alpha: 1, hop: 60, still: true },
      { at: 0.74 },
      { at: 1, ...plate, scale: 0.3, alpha: 0, hop: 60 },
    ]),
  ];
};
