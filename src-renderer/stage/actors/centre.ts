/** The middle of the table: a small line, a figure and a headline, which together say how the round stands. */
import { COLOURS, EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import type { Bid, Challenge, Loss, Seat } from '../../../src-shared/game';
import { directionOf } from '../../../src-shared/language/locales';
import { currentLocale, say, t } from '../../../src-shared/language/page';
import { cardsOnTable, isMatchPoint, isSuddenDeath, placeOf, rosesToFind } from '../../../src-shared/table';
import { whoseTurn } from '../../../src-shared/wording/whose-turn';
import { type Box, centreOf, rowOf } from '../layout/geometry';
import type { TableLayout } from '../layout/table';
import { cardLook, type Look, medalLook } from '../look';
import { nameOf, sitterOf, type TableModel } from '../model';
import { type Piece, pieceAt, ringAt, wordsIn } from '../piece';
import { ALARM, HEADING, QUIET, STRONG, TROUGH } from './styles';

export const FIGURE_SIZE = 112;
export const URGENT_SECONDS = 5;
export const BID_ID = 'centre/bid';
export const foundId = (index: number): string => `centre/found-${index}`;
export const stakeId = (index: number): string => `centre/stake-${index}`;

interface Standing {
  kicker: string;
  figure(box: Box): Piece[];
  headline: string | null;
}

function turnLine(model: TableModel): string | null {
  const turn = whoseTurn(model.table, model);
  return turn && say(turn);
}

/** A number on a medal, with a label before it and a note after. */
function tally(box: Box, id: string, medal: Look, label: string, note: string): Piece[] {
  const half = { ...box, w: (box.w - FIGURE_SIZE) / 2 - 18 };
  const style = { ...QUIET, size: 34 };
  const [left, right] = directionOf(currentLocale()) === 'rtl' ? [note, label] : [label, note];
  return [
    wordsIn('centre/left', half, left, { ...style, align: 'right' }),
    pieceAt(id, centreOf(box), medal, { pops: true }),
    wordsIn('centre/right', { ...half, x: box.x + box.w - half.w }, right, { ...style, align: 'left' }),
  ];
}

function playing(model: TableModel): Standing {
  const { table } = model;
  const { round } = table;
  const count = cardsOnTable(table);
  const unit = t('{count, plural, one {card} other {cards}}', { count });
  const medal = medalLook(count, COLOURS.bone, FIGURE_SIZE);
  return {
    kicker: isSuddenDeath(table)
      ? t('Round {round}: sudden death', { round })
      : t('Round {round}', { round }),
    figure: (box) => tally(box, 'centre/cards', medal, t('On the table'), unit),
    headline: turnLine(model),
  };
}

function bidLine(model: TableModel, { seat, amount }: Bid): string {
  const values = { name: nameOf(model, seat), amount, needed: rosesToFind(model.table) };
  return values.needed === amount
    ? t('{name} bid {amount}', values)
    : t('{name} bid {amount}, and needs {needed}', values);
}

function bidderLine(model: TableModel, bid: Bid): string {
  const { table } = model;
  const values = { name: nameOf(model, bid.seat), amount: bid.amount };
  if (isMatchPoint(table)) return t('{name} bids {amount} to win the game', values);
  return rosesToFind(table) === bid.amount ? t('{name} has the bid', values) : bidLine(model, bid);
}

function bidding(model: TableModel, bid: Bid): Standing {
  const { table } = model;
  const medal = medalLook(rosesToFind(table), EMBLEM_COLOURS[sitterOf(model, bid.seat).emblem], FIGURE_SIZE);
  const note = t('in {count, plural, one {# card} other {# cards}}', { count: cardsOnTable(table) });
  return {
    kicker: bidderLine(model, bid),
    figure: (box) => tally(box, BID_ID, medal, t('Roses to find'), note),
    headline: turnLine(model),
  };
}

/** In as many rows as leave them largest. */
function roses({ needed, found }: Challenge, box: Box): Piece[] {
  const sizeIn = (rows: number): number =>
    Math.floor(Math.min(100, box.h / rows - 4, box.w / Math.ceil(needed / rows) - 6));
  const rows = [1, 2, 3].reduce((best, each) => (sizeIn(each) > sizeIn(best) ? each : best));
  const perRow = Math.ceil(needed / rows);
  const size = sizeIn(rows);
  return Array.from({ length: rows }, (_, row) => {
    const middle = { x: centreOf(box).x, y: box.y + (box.h * (row + 0.5)) / rows };
    return rowOf(Math.min(perRow, needed - row * perRow), middle, size, box.w);
  })
    .flat()
    .map((spot, index) =>
      index < found
        ? pieceAt(foundId(index), spot, cardLook('rose', size), { pops: true })
        : ringAt(foundId(index), spot, size, COLOURS.gold),
    );
}

function progress({ table }: TableModel, { needed, found, flips }: Challenge): string {
  const count = needed - found;
  if (count <= 0) return t('The bid is made!');
  if (flips.some(({ counts }) => counts === 'skull') || table.phase !== 'flip') return t('The bid is lost');
  if (isMatchPoint(table))
    return t('{count, plural, one {One more} other {# more}} to win it all', { count });
  return found === 0
    ? t('Find {count, plural, one {# Rose} other {# Roses}}', { count })
    : t('{count, plural, one {One more} other {# more}} to find', { count });
}

function flipping(model: TableModel, challenge: Challenge): Standing {
  return {
    kicker: bidLine(model, challenge),
    figure: (box) => roses(challenge, box),
    headline: (model.table.phase === 'appoint' && turnLine(model)) || progress(model, challenge),
  };
}

function losing(model: TableModel, { seat, left }: Loss): Standing {
  const back = cardLook(sitterOf(model, seat).emblem, FIGURE_SIZE);
  const { owned } = placeOf(model.table, seat);
  const name = nameOf(model, seat);
  return {
    kicker:
      left === 0
        ? t('{name} is down to {count, plural, one {# card} other {# cards}}', { name, count: owned })
        : t('{name} loses {count, plural, one {# card} other {# cards}}', { name, count: left }),
    figure: (box) =>
      rowOf(owned, centreOf(box), FIGURE_SIZE, box.w).map((spot, index) =>
        pieceAt(stakeId(index), spot, back),
      ),
    headline: turnLine(model),
  };
}

function won(model: TableModel, seat: Seat): Standing {
  const back = cardLook(sitterOf(model, seat).emblem, FIGURE_SIZE);
  return {
    kicker: t('After {count, plural, one {# round} other {# rounds}}', { count: model.table.round }),
    figure: (box) => [pieceAt('centre/winner', centreOf(box), back)],
    headline: t('{name} wins!', { name: nameOf(model, seat) }),
  };
}

export function standingOf(model: TableModel): Standing {
  const { winner, loss, challenge, bid } = model.table;
  if (winner !== null) return won(model, winner);
  if (loss) return losing(model, loss);
  if (challenge) return flipping(model, challenge);
  return bid ? bidding(model, bid) : playing(model);
}

/** When only missing people hold the game up, the room needs to know that above all. */
export function absence(model: TableModel): string | null {
  const { awaiting } = model.table;
  const isMissing = (seat: Seat): boolean =>
    sitterOf(model, seat).connected === false && !sitterOf(model, seat).standIn;
  const [first] = awaiting;
  if (first === undefined || !awaiting.every(isMissing)) return null;
  return awaiting.length === 1
    ? t('Waiting for {name} to reconnect', { name: nameOf(model, first) })
    : t('Waiting for {count, plural, other {# players}} to reconnect', { count: awaiting.length });
}

export function showTimer({ timer }: TableModel, box: Box): Piece[] {
  if (!timer) return [];
  const { left, total } = timer;
  const colour = left <= URGENT_SECONDS ? ALARM : COLOURS.gold;
  const { x, y } = centreOf(box);
  const parts = [
    { share: left / total, colour },
    { share: 1 - left / total, colour: TROUGH },
  ];
  const text = t('{seconds} s', { seconds: left });
  const digits = wordsIn('timer/seconds', { ...box, x: x + 180, w: 100 }, text, { ...STRONG, colour });
  return [
    pieceAt('timer/bar', { x: x - 40, y }, { kind: 'bar', parts, w: 420, h: 16 }),
    { ...digits, pops: false },
  ];
}

export function showCentre(model: TableModel, layout: TableLayout): Piece[] {
  const { kicker, figure, headline: usual } = standingOf(model);
  // A hand over a blind pick lies across the headline, and the caption says whose it is.
  const isUnderHand = typeof model.aim?.index === 'number';
  const headline = absence(model) ?? (isUnderHand ? null : usual);
  const headlineStyle = { size: 60, font: 'title', colour: COLOURS.bone } as const;
  return [
    wordsIn('centre/kicker', layout.kicker, kicker, HEADING),
    ...figure(layout.figure),
    ...(headline ? [wordsIn('centre/headline', layout.headline, headline, headlineStyle)] : []),
    ...showTimer(model, layout.timer),
  ];
}
