/** Cards going to hands and stacks. */
import { COLOURS } from '../../../src-shared/art/palette';
import type { Seat } from '../../../src-shared/game';
import { t } from '../../../src-shared/language/page';
import { dealShare } from '../../../src-shared/pace';
import { placeOf, seatsIn } from '../../../src-shared/table';
import { plateId } from '../actors/seat';
import { downId } from '../actors/stack';
import { centreOf, type Point } from '../layout/geometry';
import { cardLook, glowLook, iconLook } from '../look';
import { nameOf } from '../model';
import { type Cue, commit, during, move, prop, sound } from './cue';
import { announce, burst, clearCentre, fade, nudge, present } from './flourishes';
import { pinnedRules } from './rule-cards';
import { emblemOf, type Moment, plateSpot, type Setting, spotOf, stackSpot } from './setting';

function toHand(setting: Setting, seat: Seat, start: Point, from: number, until: number): Cue {
  return prop(cardLook(emblemOf(setting, seat), setting.layout.cardSize), 'flying', [
    { at: from, ...start, scale: 0.8, angle: -140 },
    { at: until - 0.03, ...plateSpot(setting, seat), scale: 0.5, angle: 0, hop: 50, ease: 'Cubic.easeOut' },
    { at: until, scale: 0.3, alpha: 0 },
  ]);
}

/** Brings the top cards of a stack, already there, in from their owner's plate. */
function toStack(setting: Setting, seat: Seat, count: number, from: number, until: number): Cue[] {
  const { down } = placeOf(setting.model.table, seat);
  const plate = plateSpot(setting, seat);
  const step = ((until - from) * 0.4) / count;
  return Array.from({ length: count }, (_, order) => {
    const id = downId(seat, down - count + order);
    const rest = spotOf(setting.after, id, plate);
    const start = from + order * step;
    return move(id, [
      { at: 0, x: plate.x - rest.x, y: plate.y - rest.y, scale: 0.45, angle: -70, alpha: 0 },
      { at: start },
      { at: start + step / 4, alpha: 1 },
      { at: start + (until - from) * 0.6, x: 0, y: 0, scale: 1, angle: 0, ease: 'Back.easeOut' },
    ]);
  });
}

export const dealt: Moment<'dealt'> = (_, setting) => {
  const { table } = setting.model;
  const seats = seatsIn(table);
  const each = Math.max(...table.seats.map(({ owned }) => owned));
  const step = 0.72 / each;
  const laps = Array.from({ length: each }, (_, lap) => [
    sound(0.04 + lap * step, 'deal', lap),
    ...seats.map((seat, order) => {
      const from = 0.04 + (lap + order / seats.length) * step;
      return toHand(setting, seat, setting.middle, from, from + 1 / 6);
    }),
  ]);
  const deal = [...clearCentre(setting, 0, 1), ...laps.flat()];
  // A lesson keeps its own time, and tells of its rules in its own words.
  if (table.rules.length === 0 || setting.model.party.reel?.kind === 'lesson') return deal;
  const share = dealShare(table.rules.length);
  return [...during(0, share, deal), ...during(share, 1, pinnedRules(setting))];
};

export const round: Moment<'round'> = ({ round: number, starter }, setting) => {
  const takenBack = setting.before.flatMap(({ id, look, x, y }) => {
    const seat = /^seat-(\d)\/(down|up)-/.exec(id)?.[1];
    if (seat === undefined) return [];
    return prop(look, 'flying', [
      { at: 0, x, y },
      { at: 0.3, ...plateSpot(setting, Number(seat)), scale: 0.3, alpha: 0, ease: 'Quad.easeIn' },
    ]);
  });
  const line = t('{name} starts', { name: nameOf(setting.model, starter) });
  return [
    sound(0, 'round'),
    ...takenBack,
    ...announce(setting.middle, line, t('Round {round}', { round: number }), COLOURS.gold, 0.08, 1),
    nudge(plateId(starter), 0.6, 0.9),
  ];
};

export const returned: Moment<'returned'> = ({ seats }, setting) => [
  sound(0.1, 'return'),
  ...seats.flatMap((seat, order) => {
    const from = 0.1 + (order * 0.24) / seats.length;
    return [
      toHand(setting, seat, centreOf(setting.layout.discards), from, from + 0.42),
      ...burst('star', [COLOURS.gold], plateSpot(setting, seat), 140, 0.68, 1),
      fade(glowLook(COLOURS.gold, 320), plateSpot(setting, seat), 0.6, 1, 'light'),
    ];
  }),
  commit(0.7),
];

export const forced: Moment<'forced'> = ({ seats }, setting) =>
  seats.flatMap((seat, order) => {
    const from = 0.1 + (order * 0.45) / seats.length;
    return [
      sound(from, 'play'),
      ...toStack(setting, seat, 1, from, from + 0.45),
      present(iconLook('star', COLOURS.gold, 72), stackSpot(setting, seat), 0, from + 0.2, 'flying'),
    ];
  });

export const played: Moment<'played'> = ({ seat, count }, setting) => [
  sound(0, 'play'),
  ...toStack(setting, seat, count, 0, 1),
];

export const waited: Moment<'waited'> = ({ seat }) => [sound(0, 'pass'), nudge(plateId(seat), 0, 1)];
