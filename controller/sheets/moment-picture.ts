/** Draws one moment of the recap as a square picture for a group chat. */
import { cardBackSvg, cardFaceSvg } from '../../src-shared/art/cards';
import { COLOURS, EMBLEM_COLOURS } from '../../src-shared/art/palette';
import { svgUrl } from '../../src-shared/art/svg';
import { directionOf } from '../../src-shared/language/locales';
import { currentLocale, t } from '../../src-shared/language/page';
import type { Recap } from '../../src-shared/party';

type Pen = CanvasRenderingContext2D;

const SIDE = 1080;
const MIDDLE = SIDE / 2;
const TEXT_WIDTH = 920;
const serif = (size: number): string => `700 ${size}px "Young Serif", Georgia, serif`;
const sans = (size: number): string => `${size}px "Atkinson Hyperlegible", system-ui, sans-serif`;
const FLAGS = [COLOURS.rose, COLOURS.gold, EMBLEM_COLOURS.leaf, EMBLEM_COLOURS.moon, EMBLEM_COLOURS.star];

/** Chinese has no spaces, so a line may end after any of its characters, with the punctuation that follows. */
const PIECES = /\p{sc=Han}\p{P}*\s*|[^\s\p{sc=Han}]+\s*/gu;

export function linesOf(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const piece of text.match(PIECES) ?? []) {
    const last = lines.pop() ?? '';
    if (last === '' || fits((last + piece).trim())) lines.push(last + piece);
    else lines.push(last, piece);
  }
  return lines.map((line) => line.trim());
}

interface Block {
  middle: number;
  height: number;
  size: number;
  font(size: number): string;
  colour: string;
}

/** Writes at the largest size, up to the block's, at which the text fits. */
async function write(pen: Pen, text: string, { middle, height, size, font, colour }: Block): Promise<void> {
  await document.fonts.load(font(size), text).catch(() => []);
  let lines: string[] = [];
  let step = 0;
  for (let tried = size; tried > 12; tried -= 2) {
    pen.font = font(tried);
    lines = linesOf(text, (line) => pen.measureText(line).width <= TEXT_WIDTH);
    step = tried * 1.25;
    if (lines.length * step <= height) break;
  }
  pen.fillStyle = colour;
  for (const [index, line] of lines.entries()) {
    pen.fillText(line, MIDDLE, middle + (index - (lines.length - 1) / 2) * step, TEXT_WIDTH);
  }
}

function drawRoom(pen: Pen): void {
  const light = pen.createRadialGradient(MIDDLE, 480, 60, MIDDLE, 480, 760);
  light.addColorStop(0, '#5a2a6e');
  light.addColorStop(1, COLOURS.night);
  pen.fillStyle = light;
  pen.fillRect(0, 0, SIDE, SIDE);
  for (let flag = 0; flag < 12; flag++) {
    pen.fillStyle = FLAGS[flag % FLAGS.length] ?? COLOURS.gold;
    pen.fill(new Path2D(`M${flag * 90 + 5} 0h80l-40 76z`));
  }
}

async function drawCards(pen: Pen, drawings: readonly string[]): Promise<void> {
  const size = Math.min(320, (TEXT_WIDTH / drawings.length) * 1.1);
  const pictures = drawings.map((svg) => Object.assign(new Image(), { src: svgUrl(svg) }));
  await Promise.all(pictures.map((picture) => picture.decode()));
  // The top card comes first in the list, and is drawn last.
  for (const [index, picture] of [...pictures.entries()].reverse()) {
    const offset = index - (pictures.length - 1) / 2;
    pen.save();
    pen.translate(MIDDLE + offset * size * 0.84, 470 + offset * offset * 10);
    pen.rotate(offset * 0.12);
    pen.shadowColor = '#000a';
    pen.shadowBlur = 30;
    pen.drawImage(picture, -size / 2, -size / 2, size, size);
    pen.restore();
  }
}

/** As a data URL, which every phone can save from a long press. */
export async function drawMoment({
  title,
  text,
  cards,
  player,
  round,
}: Recap['moments'][number]): Promise<string> {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser has no canvas.');
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.direction = directionOf(currentLocale());

  drawRoom(pen);
  await drawCards(pen, cards.length > 0 ? cards.map(cardFaceSvg) : [cardBackSvg(player.emblem)]);
  await write(pen, title, { middle: 190, height: 190, size: 96, font: serif, colour: COLOURS.gold });
  await write(pen, text, { middle: 800, height: 260, size: 54, font: sans, colour: COLOURS.bone });
  const date = new Intl.DateTimeFormat(currentLocale(), { dateStyle: 'long' }).format();
  const footer = t('Skrull · round {round} · {date}', { round, date });
  await write(pen, footer, { middle: 1005, height: 60, size: 36, font: sans, colour: COLOURS.mist });
  return canvas.toDataURL('image/png');
}
