import { writeFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { PNG } from 'pngjs';
import { COLOURS } from '../../src-shared/art/palette';
import { svgUrl } from '../../src-shared/art/svg';
import { DRAWINGS } from '../art/drawings';
import { pixelAt, VISIONS } from '../art/vision';

const { faces, backs, emblems, rules, house, reactions, icons } = DRAWINGS;

function strip(families, side, background) {
  const images = families
    .flatMap((family) => Object.values(family))
    .map((svg) => `<img src="${svgUrl(svg)}" width="${side}">`);
  return `<div style="display:flex;flex-wrap:wrap;gap:12px;padding:12px;background:${background}">${images.join('')}</div>`;
}

async function sheet(page, name, strips) {
  await page.setViewportSize({ width: 1572, height: 100 });
  await page.setContent(`<body style="margin:0">${strips.join('')}`);
  return page.screenshot({ path: `gallery/art-${name}.png`, fullPage: true });
}

test('contact sheets of the art, large and small', async ({ page }) => {
  for (const [name, side, families] of [
    ['cards', 500, [faces, backs]],
    ['rules', 300, [rules, house]],
    ['reactions', 300, [reactions, icons]],
  ]) {
    const small = [COLOURS.night, COLOURS.bone].map((background) => strip(families, 48, background));
    await sheet(page, name, [strip(families, side, COLOURS.felt), ...small]);
  }
});

test('cards and emblems as the colour-blind see them', async ({ page }) => {
  const families = [faces, backs, emblems];
  const strips = [strip(families, 90, COLOURS.felt), strip(families, 40, COLOURS.felt)];
  const typical = PNG.sync.read(await sheet(page, 'players', strips));
  const visions = Object.values(VISIONS);
  const stacked = new PNG({ width: typical.width, height: typical.height * visions.length });
  visions.forEach((see, row) => {
    for (let offset = 0; offset < typical.data.length; offset += 4) {
      const { r, g, b } = see(pixelAt(typical.data, offset));
      stacked.data.set([r * 255, g * 255, b * 255, 255], row * typical.data.length + offset);
    }
  });
  writeFileSync('gallery/art-colour-blindness.png', PNG.sync.write(stacked));
});
