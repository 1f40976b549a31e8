import { expect, test } from '@playwright/test';
import { COLOURS } from '../../src-shared/art/palette';
import { svgUrl } from '../../src-shared/art/svg';
import { DRAWINGS } from '../art/drawings';
import { difference, pairsOf, pixelAt, VISIONS } from '../art/vision';

/** The smallest that a card is shown. */
const SIDE = 40;

/** The pixels inside the disc of each drawing, as the browser paints it on the felt. */
async function paint(page, drawings) {
  const images = await page.evaluate(
    ([urls, side, felt]) =>
      Promise.all(
        urls.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
          const context = canvas.getContext('2d', { willReadFrequently: true });
          context.fillStyle = felt;
          context.fillRect(0, 0, side, side);
          context.drawImage(image, 0, 0, side, side);
          return context.getImageData(0, 0, side, side).data;
        }),
      ),
    [Object.values(drawings).map(svgUrl), SIDE, COLOURS.felt],
  );
  const middle = (SIDE - 1) / 2;
  const inside = [...Array(SIDE * SIDE).keys()].filter(
    (at) => Math.hypot((at % SIDE) - middle, Math.floor(at / SIDE) - middle) < middle,
  );
  return Object.keys(drawings).map((name, index) => ({
    name,
    pixels: inside.map((at) => pixelAt(images[index], at * 4)),
  }));
}

function meanDifference(a, b) {
  return a.reduce((sum, pixel, at) => sum + difference(pixel, b[at]), 0) / a.length;
}

test('small cards stay distinct under colour blindness, and every drawing paints', async ({ page }) => {
  const cards = await paint(page, { ...DRAWINGS.faces, ...DRAWINGS.backs });
  for (const [vision, see] of Object.entries(VISIONS)) {
    const seen = cards.map(({ name, pixels }) => ({ name, pixels: pixels.map((pixel) => see(pixel)) }));
    for (const [a, b] of pairsOf(seen)) {
      // Mistaking one face for another loses a game; a back always has a name beside it.
      const least = a.name in DRAWINGS.faces && b.name in DRAWINGS.faces ? 20 : 14;
      expect
        .soft(meanDifference(a.pixels, b.pixels), `${a.name}, ${b.name}, ${vision}`)
        .toBeGreaterThan(least);
    }
  }

  const { emblems, rules, house, reactions, icons } = DRAWINGS;
  for (const { name, pixels } of await paint(page, {
    ...emblems,
    ...rules,
    ...house,
    ...reactions,
    ...icons,
  })) {
    const painted = pixels.filter((pixel) => difference(pixel, COLOURS.felt) > 10);
    expect(painted.length / pixels.length, name).toBeGreaterThan(0.25);
  }
});
