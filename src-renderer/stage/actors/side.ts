/** The column beside the table. The join code and predictions take what they need; the rack has the rest. */
import { COLOURS, EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { sayName, t } from '../../../src-shared/language/page';
import type { Predictions } from '../../../src-shared/party';
import { type Box, centreOf, strips } from '../layout/geometry';
import { roomForNames } from '../layout/rack';
import type { TableModel } from '../model';
import { type Piece, pieceAt, wordsIn } from '../piece';
import { rackMargins, showRack } from './rack';
import { ALARM, HEADING, QUIET, STRONG, TROUGH } from './styles';

const QR_SIZE = 168;
const GAP = 14;
const LINE = 34;
const SPLIT_HEIGHT = 56;
const MOST_LEADERS = 3;

export const audienceLine = (count: number): string => t('{count, plural, other {# watching}}', { count });

function join({ joinUrl, party }: TableModel, box: Box): Piece[] {
  const lines = strips({ ...box, w: box.w - QR_SIZE - GAP });
  const right = { align: 'right' } as const;
  const invitation = !joinUrl ? t('No network') : party.locked ? t('Party locked') : t('Scan to join in');
  const pieces = [
    wordsIn('join/invitation', lines(66), invitation, { ...QUIET, ...right }),
    wordsIn('join/code', lines(62), party.code, { ...STRONG, ...right, size: 52 }),
  ];
  if (party.audienceSize > 0) {
    pieces.push(
      wordsIn('join/audience', lines(40), audienceLine(party.audienceSize), { ...QUIET, ...right }),
    );
  }
  if (joinUrl) {
    const at = { x: box.x + box.w - QR_SIZE / 2, y: centreOf(box).y };
    pieces.push(pieceAt('join/qr', at, { kind: 'qr', text: joinUrl, w: QR_SIZE, h: QR_SIZE }));
  }
  return pieces;
}

function split({ wins, loses }: Predictions, box: Box): Piece[] {
  const strip = strips(box);
  const line = strip(LINE, 2);
  const half = { ...line, w: line.w / 2 };
  const votes = wins + loses;
  const parts = votes
    ? [
        { share: wins / votes, colour: EMBLEM_COLOURS.leaf },
        { share: loses / votes, colour: ALARM },
      ]
    : [{ share: 1, colour: TROUGH }];
  return [
    wordsIn('crowd/wins', half, t('Yes {count}', { count: wins }), {
      ...STRONG,
      colour: EMBLEM_COLOURS.leaf,
      align: 'left',
    }),
    wordsIn('crowd/loses', { ...half, x: half.x + half.w }, t('No {count}', { count: loses }), {
      ...STRONG,
      colour: ALARM,
      align: 'right',
    }),
    pieceAt('crowd/bar', centreOf(strip(14)), { kind: 'bar', parts, w: box.w, h: 14 }, { pops: true }),
  ];
}

function predictions({ table }: TableModel, tally: Predictions, leaders: number, box: Box): Piece[] {
  const strip = strips(box);
  const isAsked = table.bid !== null || tally.wins + tally.loses > 0;
  const waiting = table.phase === 'over' ? t('That’s the game') : t('Open once someone bids');
  return [
    wordsIn('crowd/title', strip(42), isAsked ? t('Will they make it?') : t('Predictions'), {
      ...HEADING,
      size: 34,
      align: 'start',
    }),
    ...(isAsked
      ? split(tally, strip(SPLIT_HEIGHT))
      : [
          wordsIn('crowd/closed', strip(40, SPLIT_HEIGHT - 40), waiting, {
            ...QUIET,
            align: 'start',
          }),
        ]),
    ...tally.leaders.slice(0, leaders).flatMap(({ name, right, made }, rank) => {
      const line = strip(LINE);
      const score = { ...line, x: line.x + line.w - 84, w: 84 };
      const colour = rank === 0 ? COLOURS.bone : COLOURS.mist;
      return [
        wordsIn(`crowd/name-${rank}`, { ...line, w: line.w - 88 }, sayName(name), {
          ...QUIET,
          colour,
          align: 'left',
        }),
        wordsIn(`crowd/score-${rank}`, score, `${right}/${made}`, { ...STRONG, colour, align: 'right' }),
      ];
    }),
  ];
}

const heightOfCrowd = (leaders: number): number => 42 + SPLIT_HEIGHT + leaders * LINE + GAP;

/** The part of the column that is the rack's, however long the predictions grow. */
export const aboveCrowd = (side: Box): Box => ({
  ...side,
  h: side.h - QR_SIZE - GAP - heightOfCrowd(MOST_LEADERS),
});

export function showSide(model: TableModel, side: Box): Piece[] {
  const tally = model.predictions;
  const hasCrowd =
    tally !== null && model.party.audienceSize + tally.wins + tally.loses + tally.leaders.length > 0;
  const shared = side.h - QR_SIZE - GAP - (hasCrowd ? heightOfCrowd(0) : 0);
  // The best predictors give way to the rules' names.
  const spare = shared - rackMargins(model.table) - roomForNames(model.table.rules.length + 1);
  const leaders = hasCrowd
    ? Math.max(0, Math.min(MOST_LEADERS, tally.leaders.length, Math.floor(spare / LINE)))
    : 0;
  const crowdHeight = hasCrowd ? heightOfCrowd(leaders) : 0;
  const strip = strips(side);
  const rack = strip(side.h - QR_SIZE - crowdHeight - GAP, GAP);
  const crowd = strip(crowdHeight);
  return [
    ...showRack(model, rack),
    ...(hasCrowd ? predictions(model, tally, leaders, crowd) : []),
    ...join(model, strip(QR_SIZE)),
  ];
}
