/** Copies the README's pictures out of the gallery, scaled and compressed by the browser that drew them. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser';

const PICTURES = ['tv-lobby', 'tv-choice', 'menu-recap', 'phone-play', 'phone-bid', 'phone-flip'];
const WIDEST = 1600;

/** Runs in the page. */
async function toWebp({ png, widest }: { png: string; widest: number }): Promise<string> {
  const image = new Image();
  image.src = `data:image/png;base64,${png}`;
  await image.decode();
  const resizeWidth = Math.min(widest, image.width);
  const scaled = await createImageBitmap(image, { resizeWidth, resizeQuality: 'high' });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: scaled.width,
    height: scaled.height,
  });
  canvas.getContext('2d')?.drawImage(scaled, 0, 0);
  return canvas.toDataURL('image/webp', 0.9).replace(/^.*,/, '');
}

const missing = PICTURES.filter((name) => !existsSync(`gallery/${name}.png`));
if (missing.length > 0) {
  console.error(`The gallery has no ${missing.join(', ')}.`);
  process.exit(1);
}

mkdirSync('docs/images', { recursive: true });
const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage();
for (const name of PICTURES) {
  const png = readFileSync(`gallery/${name}.png`, 'base64');
  const webp = Buffer.from(await page.evaluate(toWebp, { png, widest: WIDEST }), 'base64');
  writeFileSync(`docs/images/${name}.webp`, webp);
  console.log(`docs/images/${name}.webp: ${Math.round(webp.length / 1000)} kB`);
}
await browser.close();
