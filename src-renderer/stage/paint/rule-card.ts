/** A rule card, from a row of the rack to a poster on the table. */
import { COLOURS } from '../../../src-shared/art/palette';
import { rulePicture } from '../../../src-shared/art/pictures';
import { around, type Box, middleOf, strips } from '../layout/geometry';
import { heightOfText, type LookOf } from '../look';
import { circle, downward, fillWithShadow, type Pen, rounded, stroke } from './pen';
import { write } from './text';

const NAME = { font: 'title', colour: '#a0153e' } as const;
const SUMMARY = { font: 'plain', colour: COLOURS.ink } as const;
/** Of a card in the rack: its picture and its name. */
const HEAD = 68;

function paintPoster(pen: Pen, { picture, name, summary, w, h }: LookOf<'rule'>): void {
  stroke(pen.ctx, rounded({ x: 9, y: 9, w: w - 18, h: h - 18 }, 10), `${NAME.colour}55`, 2, [9, 8]);
  // A long text takes the picture's room, down to a thumbnail.
  const side = Math.max(48, Math.min(200, h - 96 - Math.max(118, heightOfText(summary, w - 40))));
  const strip = strips({ x: 20, y: 16, w: w - 40, h });
  const top = strip(side);
  if (picture) pen.picture(rulePicture(picture), around({ x: w / 2, y: top.y + side / 2 }, side));
  write(pen, { text: name, size: 44, ...NAME }, strip(64));
  write(pen, { text: summary, size: 34, ...SUMMARY }, strip(h - side - 96));
}

function paintRow(pen: Pen, { picture, name, summary, form, w, h }: LookOf<'rule'>): void {
  const fromStart = (box: Box): Box => (pen.isRightToLeft ? { ...box, x: w - box.x - box.w } : box);
  const isFull = form === 'full';
  const head = isFull ? HEAD : h;
  const middle = { x: head / 2 + 4, y: head / 2 + (isFull ? 2 : 0) };
  if (picture) pen.picture(rulePicture(picture), fromStart(around(middle, Math.max(30, head - 8))));
  const start = picture ? head + 10 : 14;
  const title = { text: name, size: isFull ? 34 : head > 40 ? 30 : 28, ...NAME, align: 'start' } as const;
  write(
    pen,
    title,
    fromStart({ x: start, y: isFull ? 3 : 0, w: w - start - 10, h: isFull ? head - 4 : head }),
  );
  if (!isFull) return;
  const words = { text: summary, size: 28, ...SUMMARY, align: 'start' } as const;
  write(pen, words, fromStart({ x: 14, y: head, w: w - 24, h: h - head - 8 }));
}

export function paintRule(pen: Pen, look: LookOf<'rule'>): void {
  const { picture, form, lit, w, h } = look;
  const whole = { x: 0, y: 0, w, h };
  const shape = form === 'picture' ? circle(middleOf(look), w / 2 - 1) : rounded(whole, 16);
  if (lit) {
    for (const width of [26, 18]) stroke(pen.ctx, shape, `${COLOURS.gold}44`, width);
    stroke(pen.ctx, shape, COLOURS.gold, 10);
  }
  if (form === 'picture') {
    if (picture) pen.picture(rulePicture(picture), whole);
    return;
  }
  fillWithShadow(
    pen,
    shape,
    downward(pen.ctx, 0, h, lit ? ['#fff3c4', '#ffd873'] : [COLOURS.bone, '#e9d7ba']),
  );
  (form === 'poster' ? paintPoster : paintRow)(pen, look);
}
