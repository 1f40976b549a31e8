import { COLOURS } from '../../../src-shared/art/palette';
import type { RuleId, Table } from '../../../src-shared/game';
import { say, sayName, t } from '../../../src-shared/language/page';
import { lossesUntilRule } from '../../../src-shared/rule-meter';
import { isSuddenDeath, itemAt } from '../../../src-shared/table';
import { ruleOf } from '../../../src-shared/wording/cast';
import { modeName } from '../../../src-shared/wording/words';
import { type Box, centreOf, strips } from '../layout/geometry';
import { rackLayout } from '../layout/rack';
import { heightOfText, type Look, labelLook, type RuleCard, ruleLook } from '../look';
import type { TableModel } from '../model';
import { type Piece, pieceAt, wordsIn } from '../piece';
import { HEADING, QUIET, TROUGH, WINE } from './styles';

const TITLE_HEIGHT = 58;
const METER_HEIGHT = 70;
const SUDDEN_DEATH_HEIGHT = 76;
/** Of a card in full: all but its summary. */
const CARD_HEAD = 80;

export const RULE_LIST_ID = 'rack/list';
export const SUDDEN_DEATH_ID = 'rack/sudden-death';
export const rackId = (rule: RuleId): string => `rack/rule-${rule}`;

/** What the rack needs besides its cards. */
export const rackMargins = (table: Table): number =>
  TITLE_HEIGHT +
  (lossesUntilRule(table) === null ? 0 : METER_HEIGHT) +
  (table.suddenDeath ? SUDDEN_DEATH_HEIGHT : 0);

/** With no rule cards in play, the rack reminds newcomers how the game goes. */
function reminders(table: Table): RuleCard[] {
  const lines = [
    { name: t('Bid on Roses'), summary: t('The highest bidder flips cards to find that many.') },
    { name: t('Dodge the Skull'), summary: t('Flip one and you lose a card for good.') },
    { name: t('Two points win'), summary: t('Make your bid twice, or be the last with cards.') },
  ];
  return lines
    .slice(0, isSuddenDeath(table) ? 2 : 3)
    .map((line) => ({ ...line, id: null, picture: null, form: 'full', lit: false }));
}

export function suddenDeathLine(table: Table): string | null {
  if (!table.suddenDeath) return null;
  return isSuddenDeath(table)
    ? t('Sudden death: make one bid to win')
    : t('Sudden death from round {round}', { round: table.suddenDeath });
}

export function meterLine(table: Table): string | null {
  const count = lossesUntilRule(table);
  if (count === null) return null;
  return count > 0
    ? t('New rule in {count, plural, one {# lost card} other {# lost cards}}', { count })
    : t('A new rule is coming');
}

function meter(table: Table, box: Box): Piece[] {
  const line = meterLine(table);
  if (!line) return [];
  const strip = strips(box);
  const parts = Array.from({ length: table.ruleEvery }, (_, index) => ({
    share: 1 / table.ruleEvery,
    colour: index < table.meter ? COLOURS.gold : TROUGH,
  }));
  return [
    wordsIn('rack/meter-text', strip(36, 2), line, { ...QUIET, align: 'start' }),
    pieceAt('rack/meter-bar', centreOf(strip(16)), { kind: 'bar', parts, w: box.w, h: 16 }, { pops: true }),
  ];
}

function suddenDeath(table: Table, box: Box): Piece[] {
  const line = suddenDeathLine(table);
  if (!line) return [];
  const look = labelLook(box, line, 28, COLOURS.bone, isSuddenDeath(table) ? WINE : TROUGH);
  return [pieceAt(SUDDEN_DEATH_ID, centreOf(box), look, { pops: true })];
}

/** With more rules than rows, their names run on. A line ends inside a short one only when they crowd. */
function list(cards: readonly RuleCard[], box: Box): Piece {
  const names = cards.map(({ name }) =>
    name.length > 20 || cards.length > 24 ? name : name.replace(/ /g, '\u00a0'),
  );
  const look = labelLook(box, names.map(sayName).join('\u00a0· '), 30, COLOURS.ink, COLOURS.bone);
  return pieceAt(RULE_LIST_ID, centreOf(box), { ...look, font: 'plain' });
}

function shelf(model: TableModel, box: Box): Piece[] {
  const { table, lit } = model;
  const cards = table.rules.length
    ? table.rules.map((id) => ruleLook(box, ruleOf(model, id), 'full', lit.includes(id)))
    : reminders(table);
  const acting = cards.findIndex((card) => card.lit);
  const heights = cards.map(({ summary }) => CARD_HEAD + heightOfText(summary, box.w - 24));
  const slots = rackLayout(box, heights, acting < 0 ? cards.length - 1 : acting);
  if (!slots) return [list(cards, box)];
  return slots.map(({ form, box: slot }, index) => {
    const card = itemAt(cards, index);
    const look: Look = { ...card, kind: 'rule', form, w: slot.w, h: slot.h };
    const isSpent = card.id !== null && !card.lit && table.spent?.includes(card.id);
    return pieceAt(rackId(card.id ?? String(index)), centreOf(slot), look, {
      pops: card.lit,
      layer: card.lit ? 'spotlit' : 'table',
      alpha: isSpent ? 0.6 : 1,
    });
  });
}

export function showRack(model: TableModel, box: Box): Piece[] {
  const { table } = model;
  const strip = strips(box);
  const notice = table.suddenDeath ? suddenDeath(table, strip(SUDDEN_DEATH_HEIGHT - 8, 8)) : [];
  const title = table.rules.length ? t('Rules in play') : say(modeName(table.mode));
  const heading = wordsIn('rack/title', strip(TITLE_HEIGHT - 8, 8), title, { ...HEADING, align: 'start' });
  const cards = shelf(model, strip(box.h - rackMargins(table)));
  const end = Math.max(...cards.map(({ y, look }) => y + look.h / 2));
  return [...notice, heading, ...cards, ...meter(table, { ...box, y: end + 12 })];
}
