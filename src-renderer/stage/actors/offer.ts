/** The rule cards on offer, face up across the table, with the room's cheers under them. */
import { COLOURS, EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import type { RuleId, RuleOffer } from '../../../src-shared/game';
import { t } from '../../../src-shared/language/page';
import { isIn } from '../../../src-shared/table';
import { ruleOf } from '../../../src-shared/wording/cast';
import { around, type Box, centreOf, rowOf, strips } from '../layout/geometry';
import type { TableLayout } from '../layout/table';
import { iconLook, type Look, ruleLook } from '../look';
import { nameOf, sitterOf, type TableModel } from '../model';
import { type Piece, pieceAt, wordsIn } from '../piece';
import { absence, showTimer } from './centre';
import { QUIET, STRONG, TROUGH } from './styles';

export const POSTER_WIDTH = 420;
export const GHOST_ID = 'offer/ghost';
export const posterId = (rule: RuleId): string => `offer/rule-${rule}`;

const TALLEST = 620;
const HEADLINE_HEIGHT = 72;
const CHEERS_HEIGHT = 44;
const GHOST_SIZE = 104;

export function chooserLine(model: TableModel, { chooser }: RuleOffer): string {
  const name = nameOf(model, chooser);
  return isIn(model.table, chooser)
    ? t('{name} chooses the next rule', { name })
    : t('The ghost of {name} chooses the next rule', { name });
}

export const cheersFor = ({ cheers }: TableModel, rule: RuleId): number => cheers[rule] ?? 0;

function cheering(rule: RuleId, count: number, total: number, box: Box): Piece[] {
  const { x, y, w, h } = box;
  const parts = [
    { share: count / total, colour: COLOURS.rose },
    { share: 1 - count / total, colour: TROUGH },
  ];
  const heart = iconLook('heart', count ? COLOURS.rose : TROUGH, h);
  const bar: Look = { kind: 'bar', parts, w: w - h - 92, h: 18 };
  return [
    pieceAt(`offer/heart-${rule}`, { x: x + h / 2, y: y + h / 2 }, heart, { pops: true }),
    wordsIn(`offer/cheers-${rule}`, { x: x + h, y, w: 76, h }, String(count), { ...STRONG, size: 38 }),
    pieceAt(`offer/bar-${rule}`, { x: x + w - bar.w / 2 - 8, y: y + h / 2 }, bar, { pops: true }),
  ];
}

function ghost(model: TableModel, { chooser }: RuleOffer, line: Box): Piece[] {
  if (isIn(model.table, chooser)) return [];
  const look = iconLook('ghost', EMBLEM_COLOURS[sitterOf(model, chooser).emblem], GHOST_SIZE);
  const at = { x: line.x + GHOST_SIZE / 2, y: line.y + line.h - GHOST_SIZE / 2 };
  return [pieceAt(GHOST_ID, at, look, { layer: 'flying', idle: 'hover' })];
}

export function showOffer(model: TableModel, offer: RuleOffer, { felt }: TableLayout): Piece[] {
  const box = around(centreOf(felt), felt.w, Math.min(TALLEST, felt.h));
  const strip = strips(box);
  const line = strip(HEADLINE_HEIGHT, 4);
  const timerHeight = model.timer ? 32 : 0;
  const row = strip(box.h - HEADLINE_HEIGHT - CHEERS_HEIGHT - timerHeight - 14, 10);
  const below = strip(CHEERS_HEIGHT);
  const spots = rowOf(offer.rules.length, centreOf(row), POSTER_WIDTH, row.w, 24);
  const total = offer.rules.reduce((sum, rule) => sum + cheersFor(model, rule), 0);

  const headline = absence(model) ?? chooserLine(model, offer);
  const headlineBox = around(centreOf(line), line.w - 2 * (GHOST_SIZE + 8), line.h);
  const cards = offer.rules.flatMap((rule, index) => {
    const spot = spots[index] ?? centreOf(row);
    const look = ruleLook({ w: POSTER_WIDTH, h: row.h }, ruleOf(model, rule), 'poster');
    const under = { ...below, x: spot.x - POSTER_WIDTH / 2, w: POSTER_WIDTH };
    return [
      pieceAt(posterId(rule), spot, look),
      ...(total ? cheering(rule, cheersFor(model, rule), total, under) : []),
    ];
  });
  const invitation = t('Cheer for a card on your phone');
  return [
    wordsIn('offer/headline', headlineBox, headline, { size: 56, font: 'title', colour: COLOURS.gold }),
    ...cards,
    ...ghost(model, offer, line),
    ...(total || model.reel ? [] : [wordsIn('offer/invitation', below, invitation, { ...QUIET, size: 34 })]),
    ...showTimer(model, strip(timerHeight)),
  ];
}
