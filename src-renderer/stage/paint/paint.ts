import { cardBackSvg, cardFaceSvg } from '../../../src-shared/art/cards';
import { COLOURS, EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { reactionPicture } from '../../../src-shared/art/reaction-pictures';
import { svgUrl } from '../../../src-shared/art/svg';
import { CARDS, type Card } from '../../../src-shared/game';
import { EMBLEMS, type Emblem, REACTIONS } from '../../../src-shared/party';
import { around, type Box, middleOf, type Size } from '../layout/geometry';
import { isBack, type Look, type LookOf } from '../look';
import { flame } from './flora';
import { paintIcon } from './icons';
import { paintBanner, paintFlag, paintQr } from './paper';
import {
  circle,
  downward,
  FULL_TURN,
  fill,
  fillWithShadow,
  light,
  type Pen,
  placed,
  radially,
  rounded,
  stroke,
} from './pen';
import { paintPlate } from './plate';
import { paintRoom } from './room';
import { paintRule } from './rule-card';
import { widthOf, write } from './text';

const cardUrl = (side: Card | Emblem): string => svgUrl(isBack(side) ? cardBackSvg(side) : cardFaceSvg(side));

/** Loaded before the first frame, so that no card is ever late. */
export const commonPictures = (): string[] => [
  ...[...CARDS, ...EMBLEMS].map(cardUrl),
  ...REACTIONS.map(reactionPicture),
];

const whole = ({ w, h }: Size): Box => ({ x: 0, y: 0, w, h });

function paintCard(pen: Pen, look: LookOf<'card'>): void {
  const middle = middleOf(look);
  const radius = look.w / 2;
  fillWithShadow(pen, circle({ ...middle, y: middle.y + 2 }, radius - 0.5), '#0f0718');
  if (!look.under) {
    pen.picture(cardUrl(look.side), whole(look));
    return;
  }
  // A window in the card's back.
  pen.picture(cardUrl(look.under), whole(look));
  fill(pen.ctx, circle(middle, radius * 0.76), COLOURS.ink);
  pen.picture(cardUrl(look.side), around(middle, look.w * 0.72));
  stroke(pen.ctx, circle(middle, radius * 0.77), EMBLEM_COLOURS[look.under], 2);
}

function paintMedal(pen: Pen, look: LookOf<'medal'>): void {
  const { ctx } = pen;
  const middle = middleOf(look);
  const radius = look.w / 2;
  const isOrnate = radius > 40;
  fillWithShadow(pen, circle(middle, radius * (isOrnate ? 0.92 : 1)), look.colour);
  if (isOrnate) {
    placed(ctx, middle, radius / 100, 0, () => {
      radially(ctx, 18, () => fill(ctx, circle({ x: 0, y: -85 }, 15), look.colour));
      radially(ctx, 18, () => fill(ctx, circle({ x: 0, y: -87 }, 3.5), `${COLOURS.ink}aa`));
    });
    fill(ctx, circle(middle, radius * 0.76), downward(ctx, 0, look.h, ['#ffffff77', '#ffffff00']));
    stroke(ctx, circle(middle, radius * 0.76), `${COLOURS.ink}66`, radius / 36);
  }
  const words = {
    text: look.text,
    size: 2 * Math.round(radius * (isOrnate ? 0.6 : 0.7)),
    font: 'bold',
  } as const;
  write(pen, { ...words, colour: COLOURS.ink }, around(middle, look.w * 0.68, look.h * 0.8));
}

function paintLabel(pen: Pen, look: LookOf<'label'>): void {
  const w = look.snug
    ? Math.min(look.w, widthOf(pen.ctx, look.text, look.font, look.size) + (look.edge ? 48 : 28))
    : look.w;
  const shape = rounded(around(middleOf(look), w, look.h), 22);
  fillWithShadow(pen, shape, look.fill);
  if (look.edge) stroke(pen.ctx, shape, look.edge, 3);
  write(pen, look, around(middleOf(look), w - (look.w > 300 ? 24 : 8), look.h));
}

/** Where the pips go, on a grid from -1 to 1. Each has a twin opposite; an odd count adds the centre. */
const PIP_PAIRS = [
  { x: -1, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: 0 },
];

function paintDie(pen: Pen, look: LookOf<'die'>): void {
  const { ctx } = pen;
  fillWithShadow(pen, rounded(whole(look), look.w / 5), '#bfa583');
  fill(
    ctx,
    rounded({ ...whole(look), h: look.h * 0.95 }, look.w / 5),
    downward(ctx, 0, look.h, ['#fffaf0', '#ecd9ba']),
  );
  const pairs = PIP_PAIRS.slice(0, Math.floor(look.pips / 2)).flatMap(({ x, y }) => [
    { x, y },
    { x: -x, y: -y },
  ]);
  placed(ctx, { x: look.w / 2, y: look.h * 0.475 }, look.w * 0.26, 0, () => {
    for (const pip of pairs) fill(ctx, circle(pip, 0.36), COLOURS.ink);
    if (look.pips % 2) fill(ctx, circle({ x: 0, y: 0 }, 0.38), COLOURS.rose);
  });
}

function paintBar({ ctx }: Pen, { parts, w, h }: LookOf<'bar'>): void {
  const drawn = parts.filter(({ share }) => share > 0);
  const gap = 6;
  let x = 0;
  for (const { share, colour } of drawn) {
    const width = share * (w - gap * (drawn.length - 1));
    fill(ctx, rounded({ x, y: 0, w: width, h }, h / 2), colour);
    x += width + gap;
  }
}

function paintRing({ ctx }: Pen, look: LookOf<'ring'>): void {
  const radius = look.w / 2 - 2;
  const dash = (radius * FULL_TURN) / Math.round(radius / 2.8);
  const shape = circle(middleOf(look), radius);
  fill(ctx, shape, '#0f071844');
  stroke(ctx, shape, look.colour, 3, [dash * 0.45, dash * 0.55]);
}

function paintWords(pen: Pen, look: LookOf<'words'>): void {
  if (!look.outlined) {
    pen.ctx.shadowColor = '#0a0412cc';
    pen.ctx.shadowOffsetY = Math.ceil((look.size / 24) * pen.unit);
  }
  write(pen, look, whole(look));
}

type Painted = Exclude<Look['kind'], 'shade'>;

const PAINTERS: { [Kind in Painted]: (pen: Pen, look: LookOf<Kind>) => void } = {
  room: paintRoom,
  flag: paintFlag,
  plate: paintPlate,
  card: paintCard,
  medal: paintMedal,
  label: paintLabel,
  words: paintWords,
  ring: paintRing,
  bar: paintBar,
  die: paintDie,
  banner: paintBanner,
  rule: paintRule,
  qr: paintQr,
  flame: ({ ctx }, look) => flame(ctx, look),
  glow: ({ ctx }, look) => light(ctx, middleOf(look), look.w / 2, look.colour, 0.8),
  icon: ({ ctx }, look) => paintIcon(ctx, look.icon, look.colour, middleOf(look), look.w),
  reaction: (pen, look) => pen.picture(reactionPicture(look.reaction), whole(look)),
};

export function paint(pen: Pen, look: LookOf<Painted>): void {
  pen.ctx.lineCap = 'round';
  pen.ctx.lineJoin = 'round';
  (PAINTERS[look.kind] as (pen: Pen, look: Look) => void)(pen, look);
}
