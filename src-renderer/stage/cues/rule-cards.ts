/** Rule cards coming and going. */
import { COLOURS } from '../../../src-shared/art/palette';
import type { RuleId } from '../../../src-shared/game';
import { sayName, t } from '../../../src-shared/language/page';
import { sentences } from '../../../src-shared/language/say';
import { ruleOf } from '../../../src-shared/wording/cast';
import { GHOST_ID, POSTER_WIDTH, posterId } from '../actors/offer';
import { RULE_LIST_ID, rackId } from '../actors/rack';
import { plateId } from '../actors/seat';
import { centreOf, middleOf, type Point, rowOf, shifted } from '../layout/geometry';
import { type Lettering, type Look, labelLook, ruleLook, wordsLook } from '../look';
import { nameOf } from '../model';
import type { Piece } from '../piece';
import { type Cue, commit, during, hide, move, prop, sound } from './cue';
import { burst, dim, fade, nudge, present, titleLook } from './flourishes';
import { type Moment, plateSpot, type Setting, spotOf } from './setting';

const PICTURE_SIZE = 460;
const POSTER = { w: POSTER_WIDTH, h: 460 };
const POSTERS_ABREAST = 3;

const poster = ({ model }: Setting, id: RuleId): Look => ruleLook(POSTER, ruleOf(model, id), 'poster');

const posterSpot = ({ middle }: Setting): Point => shifted(middle, 0, 40);

/** Just over the posters, since a lit plate may be close above. */
const headingSpot = (setting: Setting): Point => shifted(posterSpot(setting), 0, -POSTER.h / 2 - 46);

/** A rule's row in the rack, or the list that stands for them all. */
const inRack = (pieces: readonly Piece[], id: RuleId): Piece | undefined =>
  pieces.find((piece) => piece.id === rackId(id) || piece.id === RULE_LIST_ID);

function rackSpot({ layout }: Setting, pieces: readonly Piece[], id: RuleId): Point {
  const { x, y } = inRack(pieces, id) ?? centreOf(layout.side);
  return { x, y };
}

function landing(setting: Setting, id: RuleId, at: number): Cue[] {
  const row = inRack(setting.after, id);
  return [...(row ? [nudge(row.id, at, 1)] : []), commit(at)];
}

function posters(setting: Setting, ids: readonly RuleId[]): Cue[] {
  const spots = rowOf(ids.length, posterSpot(setting), POSTER.w, 1400, 24);
  return ids.flatMap((id, order) => [
    sound(order * 0.04, 'play'),
    prop(poster(setting, id), 'spotlit', [
      { at: order * 0.04, ...spots[order], turn: 0 },
      { at: 0.08 + order * 0.04, turn: 1, ease: 'Cubic.easeOut', still: true },
      { at: 0.92 },
      { at: 1, ...rackSpot(setting, setting.after, id), scale: 0.2, alpha: 0, ease: 'Quad.easeIn' },
    ]),
  ]);
}

/** The rules that the host pinned: a few are shown in full, three at a time, and more by name. */
export function pinnedRules(setting: Setting): Cue[] {
  const { model } = setting;
  const { rules } = model.table;
  const pages = Math.ceil(rules.length / POSTERS_ABREAST);
  const names = rules.map((id) => sayName(ruleOf(model, id).name)).join('\u00a0· ');
  const list = labelLook({ w: 1300, h: POSTER.h }, names, 56, COLOURS.ink, COLOURS.bone);
  const page = (index: number): Cue[] => {
    const ids = rules.slice(index * POSTERS_ABREAST, (index + 1) * POSTERS_ABREAST);
    return during(index / pages, (index + 1) / pages, posters(setting, ids));
  };
  return [
    ...dim(setting, 0.8, 0, 1),
    sound(0, 'rule'),
    fade(titleLook(t('In play from the start'), 68, COLOURS.gold), headingSpot(setting), 0, 0.96),
    ...(pages > 2 ? [fade(list, posterSpot(setting), 0.02, 0.96)] : [0, 1].slice(0, pages).flatMap(page)),
  ];
}

export const offered: Moment<'offered'> = ({ seat, rules }, setting) => {
  const { after, layout } = setting;
  const deck = centreOf(layout.side);
  const dealing = rules.flatMap((id, order) => {
    const rest = spotOf(after, posterId(id), deck);
    const from = 0.08 + order * 0.2;
    return [
      sound(from + 0.1, 'play'),
      move(posterId(id), [
        { at: 0, x: deck.x - rest.x, y: deck.y - rest.y, scale: 0.3, angle: 40, alpha: 0 },
        { at: from },
        { at: from + 0.04, alpha: 1 },
        { at: from + 0.24, x: 0, y: 0, scale: 1, angle: 0, ease: 'Cubic.easeOut' },
      ]),
    ];
  });
  const ghost = after.find(({ id }) => id === GHOST_ID);
  if (!ghost) return [sound(0, 'round'), ...dealing, nudge(plateId(seat), 0.7, 1)];
  const plate = plateSpot(setting, seat);
  return [
    sound(0, 'ghost'),
    ...dealing,
    move(GHOST_ID, [
      { at: 0, x: plate.x - ghost.x, y: plate.y - ghost.y, scale: 0.4, alpha: 0 },
      { at: 0.35, y: plate.y - ghost.y - 40 * Math.sign(plate.y - setting.middle.y), scale: 2, alpha: 1 },
      { at: 0.5 },
      { at: 1, x: 0, y: 0, scale: 1, hop: 60 },
    ]),
  ];
};

export const retired: Moment<'retired'> = ({ rule: id }, setting) => {
  const { before } = setting;
  const held = posterSpot(setting);
  const row = before.find((piece) => piece.id === rackId(id));
  return [
    ...dim(setting, 0.8, 0, 1),
    sound(0.1, 'retire'),
    ...(row ? [hide(row.id, 0, 0.9)] : []),
    prop(poster(setting, id), 'spotlit', [
      { at: 0, ...rackSpot(setting, before, id), scale: 0.3 },
      { at: 0.16, ...held, scale: 1, ease: 'Cubic.easeOut', still: true },
      { at: 0.66 },
      { at: 0.92, y: held.y + 420, angle: 35, scale: 0.6, alpha: 0, ease: 'Quad.easeIn' },
    ]),
    ...burst('petal', [COLOURS.bone, COLOURS.mist], held, 420, 0.66, 1),
    fade(titleLook(t('This rule leaves the game'), 68, COLOURS.mist), headingSpot(setting), 0.06, 0.92),
    commit(0.9),
  ];
};

/** The table has read the offer, so the card needs only to be picked out from the others. */
function chosen(id: RuleId, name: string, setting: Setting): Cue[] {
  const { before } = setting;
  const held = posterSpot(setting);
  const start = spotOf(before, posterId(id), held);
  const offer = before.filter((piece) => piece.id.startsWith('offer/'));
  return [
    ...dim(setting, 0.8, 0, 1),
    sound(0, 'rule'),
    ...offer.map((piece) =>
      piece.id === posterId(id)
        ? hide(piece.id, 0, 0.97)
        : move(piece.id, [{ at: 0 }, { at: 0.12, y: 120, alpha: 0, ease: 'Quad.easeIn' }, { at: 0.97 }]),
    ),
    ...burst('star', [COLOURS.gold, COLOURS.bone], held, 480, 0.14, 0.5),
    prop(poster(setting, id), 'spotlit', [
      { at: 0, ...start, scale: 0.9 },
      { at: 0.16, ...held, scale: 1, ease: 'Back.easeOut', still: true },
      { at: 0.85 },
      { at: 0.97, ...rackSpot(setting, setting.after, id), scale: 0.2, hop: 100, ease: 'Quad.easeIn' },
    ]),
    present(titleLook(t('{name}’s choice', { name }), 68, COLOURS.gold), headingSpot(setting), 0.1, 0.9),
    ...landing(setting, id, 0.97),
  ];
}

/** A card that nobody has seen takes the whole screen. */
function turnedUp(id: RuleId, setting: Setting): Cue[] {
  const { model, layout, after } = setting;
  const text = ruleOf(model, id);
  const middle = middleOf(layout.size);
  const pictureSpot = shifted(middle, -530, -4);
  const gone = 0.93;
  const line = (words: string, down: number, h: number, style: Omit<Lettering, 'text'>): Cue =>
    fade(
      wordsLook({ w: 1040, h }, words, { ...style, align: 'start' }),
      shifted(middle, 280, down),
      0.03,
      gone,
    );
  const note =
    sentences(text.effects ?? []) || (model.reel || text.house ? '' : t('The full ruling is on your phone.'));
  return [
    ...dim(setting, 0.86, 0, 1),
    sound(0, 'rule'),
    fade({ kind: 'banner', colour: COLOURS.gold, w: 1728, h: 700 }, middle, 0, gone),
    ...burst('star', [COLOURS.gold, COLOURS.bone], pictureSpot, 380, 0.07, 0.3),
    prop(ruleLook({ w: PICTURE_SIZE, h: PICTURE_SIZE }, text, 'picture'), 'spotlit', [
      { at: 0.02, ...pictureSpot, scale: 0.2, turn: 0 },
      { at: 0.11, scale: 1, turn: 1, ease: 'Back.easeOut', still: true },
      { at: 0.89 },
      { at: 0.97, ...rackSpot(setting, after, id), scale: 0.12, hop: 100, ease: 'Quad.easeIn' },
    ]),
    line(text.house ? t('A house rule') : t('A new rule'), -220, 70, {
      size: 54,
      font: 'title',
      colour: COLOURS.gold,
    }),
    line(text.name, -110, 150, { size: 116, font: 'title', colour: COLOURS.bone }),
    line(text.summary, 66, 200, { size: 62, font: 'plain', colour: COLOURS.bone }),
    ...(note ? [line(note, 222, 96, { size: 34, font: 'plain', colour: COLOURS.mist })] : []),
    ...landing(setting, id, 0.97),
  ];
}

export const rule: Moment<'rule'> = ({ rule: id, chooser }, setting) =>
  chooser === undefined ? turnedUp(id, setting) : chosen(id, nameOf(setting.model, chooser), setting);
