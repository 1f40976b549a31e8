/** The round cards. They are code and not files because the phone needs them with its first script. */

import type { Card } from '../game';
import type { Emblem } from '../party';
import { EMBLEM_PATHS } from './emblems';
import { COLOURS, EMBLEM_COLOURS } from './palette';
import { disc, glow, line, mirrored, placed, repeated, ring, shape, svgDocument } from './svg';

const { bone, felt, gold, ink, rose } = COLOURS;
const GREEN = '#1f9a78';
const ORANGE = '#f5771f';
const WINE = '#7d0f35';
const SLATE = '#3d3850';
const ASH = '#f1eff5';
/** Darkens whatever it lies on. */
const SHADE = '#1d112838';
/** Both point up from the origin. */
const LEAF = 'M0 0C-14-9-11-24 0-34C11-24 14-9 0 0';
const DROP = 'M0 0C-9-9-4-14 0-14S9-9 0 0';
const ROSE_PETAL = 'M0 9C-34 9-55-20-44-41Q-36-56-17-57Q-6-59 0-64Q7-59 18-57Q38-55 45-39C53-18 32 9 0 9';
const CRANIUM =
  'M0-72C36-72 58-48 58-16Q58 2 53 13C59 30 46 37 36 39L34 55Q31 74 0 74T-34 55L-36 39C-46 37-59 30-53 13Q-58 2-58-16C-58-48-36-72 0-72';

/** A rim with a scalloped, pierced edge, like cut paper, over the field. */
function card(rim: string, field: string, pierced: string, picture: string): string {
  const edge = ring(30, disc(8.8, field, -81) + disc(1.7, pierced, -94.5));
  return svgDocument(100, disc(100, rim) + disc(84, field) + edge + picture);
}

function rosePicture(): string {
  const leaf =
    shape(LEAF, GREEN, '#12594c') + line('M0 0V-28M-6-19 0-13 6-19M-4-25 0-20 4-25', '#12594c', 0.7);
  const bud =
    line('M0-55V-74M-7-70 0-62 7-70', GREEN, 1.2) +
    disc(3.4, gold, -77) +
    mirrored(disc(2.4, ORANGE, -72, 8));
  const petal =
    placed(shape(ROSE_PETAL, '#4a062440'), 0, 0, 1.07) +
    shape(ROSE_PETAL, 'url(#petal)', WINE, 1.2) +
    shape('M-43-41Q-35-55-17-56Q-6-58 0-63Q7-58 18-56Q37-54 44-39Q26-55 0-54T-43-41', '#ff7089');
  return (
    glow('petal', '#a50d38', '#ee2c54', 28, 52) +
    ring(5, bud) +
    ring(5, mirrored(placed(leaf, 0, -46, 1.15, 17)), 0.5) +
    ring(5, placed(petal, 0, -17, 0.82)) +
    ring(5, placed(petal, 0, -11, 0.72), 0.5) +
    // Each inner petal a golden angle on from the last, as a rose grows.
    repeated(13, (index) => placed(petal, 0, 0, 0.72 * 0.9 ** index, index * 137.5)) +
    disc(7, WINE) +
    line('M0 1C-4-1 0-5 3-2S1 7-4 4-5-7 2-7', '#ff8598', 1.6)
  );
}

function skullPicture(): string {
  const petals = (count: number, colour: string): string => ring(count, shape(DROP, colour));
  const eye =
    ring(12, disc(4.6, ORANGE, -18.5), 0.5) +
    ring(12, disc(4.2, gold, -16)) +
    disc(15.5, ink) +
    placed(petals(6, rose), 0, 0, 0.42) +
    disc(1.8, gold);
  const tooth = shape('M-4.5-6Q0-11 4.5-6V7Q0 12-4.5 7ZM-4.5 0H4.5', '#fff', ink, 1.3);
  const half =
    placed(eye, 26, -5) +
    line('M12-38C22-35 26-55 36-49S35-35 33-42M34 29Q44 31 46 23', GREEN, 2) +
    placed(shape(LEAF, GREEN), 21, -43, 0.4, -8) +
    repeated(3, (index) => disc(2.4 - index * 0.4, rose, -36 + index * 6, 44 + index * 3)) +
    placed(shape(DROP, rose), 25, 21, 0.65, 170) +
    repeated(3, (index) =>
      placed(tooth, 4.5 + index * 8.4, 51 - index * index * 1.3, 1 - index * 0.12, -index * 7),
    ) +
    line('M25 45Q30 43 31 38M27 37l7 2', ink, 1.6) +
    shape('M0 12C4 19 11 25 8 30Q4 35 0 30', ink, ink) +
    disc(1.6, GREEN, 66, 8);
  return (
    glow('sugar', '#fffaf0', '#e3c9a8', 44, 78) +
    ring(30, line('M0-60V-78', felt, 3) + disc(1.5, rose, -84)) +
    mirrored(
      repeated(3, (index) =>
        placed(
          placed(petals(8, index % 2 ? gold : ORANGE) + disc(3, WINE), 0, 72, index % 2 ? 0.8 : 0.55),
          0,
          0,
          1,
          41 + index * 16,
        ),
      ),
    ) +
    shape(CRANIUM, 'url(#sugar)', ink, 3) +
    mirrored(half) +
    placed(petals(8, rose) + disc(4, gold), 0, -49, 1.1) +
    disc(2.4, rose, 67)
  );
}

function dudPicture(): string {
  const petal = shape(LEAF, ASH, SLATE, 2) + line('M0-4V-20', '#aaa3ba', 1.4);
  const head =
    mirrored(placed(petal, 7, 4, 1, 160)) +
    placed(petal, 0, 7, 1.1, 180) +
    shape('M-17 13C-17-12 17-12 17 13L8 8 0 15-8 8Z', SLATE);
  return (
    // A cobweb has had time to grow.
    ring(
      10,
      line(
        'M0 0V-84' +
          repeated(
            4,
            (index) =>
              `M0 ${-26 - index * 18}q${7 + index * 5} ${8 + index * 5} ${15.3 + index * 10.6} ${5 + index * 3.4}`,
          ),
        '#ffffff70',
        0.8,
      ),
    ) +
    shape('M-48 63Q0 48 48 63Q0 76-48 63', SHADE) +
    line('M-14 61C-4 30-34-4-29-38S24-76 26-32', SLATE, 6) +
    placed(shape(LEAF, SLATE), -23, 2, 1.15, -140) +
    placed(shape(LEAF, SLATE), -13, 32, 0.85, 112) +
    placed(head, 26, -27, 1.15, -6) +
    placed(petal, 47, 24, 0.55, 155) +
    placed(petal, 14, 60, 0.7, 84)
  );
}

export function cardFaceSvg(face: Card): string {
  if (face === 'rose') return card(rose, bone, bone, rosePicture());
  if (face === 'skull') return card(gold, ink, ink, skullPicture());
  return card('#5d5773', '#b1adbf', '#b1adbf', dudPicture());
}

/** What is cut out of each player's paper, between radii 55 and 88. */
function backPattern(emblem: Emblem): string {
  const small = (scale: number, y: number): string => placed(shape(EMBLEM_PATHS[emblem], ink), 0, y, scale);
  switch (emblem) {
    case 'moon':
      return (
        ring(8, small(0.36, -71)) + ring(8, disc(5, ink, -71) + disc(2, ink, -83) + disc(2, ink, -60), 0.5)
      );
    case 'sun':
      return ring(16, shape('M-7-56 0-88 7-56', ink)) + ring(16, line('M0-68q-4-4 0-8t0-8', ink, 2), 0.5);
    case 'leaf':
      return ring(
        12,
        line('M-18-68Q0-73 18-68', ink, 1.6) +
          placed(shape(LEAF, ink), -12, -70, 0.68, 52) +
          placed(shape(LEAF, ink), -2, -70, 0.58, 128) +
          disc(2.4, ink, -78, 15),
      );
    case 'star':
      return (
        ring(10, small(0.3, -76) + disc(2.4, ink, -59)) +
        ring(10, line('M-19-58Q0-76 19-58M0-72V-85', ink, 2.2), 0.5)
      );
    case 'flame':
      return ring(12, small(0.38, -71) + disc(2, ink, -78, 21) + disc(2, ink, -57, 15));
    case 'gem':
      return (
        ring(12, shape('M0-88 12-71 0-56-12-71ZM0-78-5-71 0-65 5-71Z', ink)) +
        ring(12, shape('M-8-86H8L0-76ZM-6-57H6L0-65Z', ink), 0.5)
      );
    case 'drop':
      return ring(9, line('M-29-78Q-14-66 0-83Q14-66 29-78M-22-60Q-11-53 0-66Q11-53 22-60', ink, 4.5));
    case 'bolt':
      return ring(7, shape('M-37-77-17-68 0-86 17-68 37-77 26-54 14-52 0-67-14-52-26-54Z', ink));
    case 'crown':
      return ring(6, small(0.5, -71)) + ring(6, disc(4, ink, -79) + disc(4, ink, -64), 0.5);
    case 'shell':
      return ring(30, line('M0-59V-84', ink, 2.4));
  }
}

export function cardBackSvg(emblem: Emblem): string {
  const colour = EMBLEM_COLOURS[emblem];
  return svgDocument(
    100,
    // A dark edge parts the cards of a stack.
    disc(100, ink) +
      disc(98, colour) +
      glow('sheen', '#ffffff60', '#ffffff00', 50, 80) +
      disc(98, 'url(#sheen)') +
      ring(24, shape('M-12.8-97A13 11 0 0 0 12.8-97Q0-99-12.8-97', SHADE)) +
      ring(24, disc(2, bone, -92.5)) +
      backPattern(emblem) +
      disc(52, ink) +
      ring(36, disc(1, colour, -47)) +
      placed(shape(EMBLEM_PATHS[emblem], colour), 0, 0, 0.96),
  );
}
