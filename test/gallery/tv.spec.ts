/** `SKRULL_LOCALE=de` draws the same pictures in another language, as `gallery/de/tv-*.png`. */
import { expect, test } from '@playwright/test';
import { LOBBY, partyMessage, SHORT_NAMES } from '../stage/games';
import { clippedWords } from '../stage/legibility';
import { crowded, decidingFlip, SCENES, stagehand } from '../stage/scenes';
import { openTv } from '../stage/tv-page';

const locale = process.env.SKRULL_LOCALE;
const folder = locale ? `gallery/${locale}` : 'gallery';

function gallery(title, options, draw) {
  test(title, async ({ browser }) => {
    const tv = await openTv(browser, { locale, ...options });
    await draw(
      stagehand(tv, async (name, moment) => {
        await tv.page.screenshot({ path: `${folder}/tv-${name}.png` });
        expect.soft(await clippedWords(tv, moment, 0.7), name).toEqual([]);
      }),
    );
    expect(tv.errors).toEqual([]);
    await tv.close();
  });
}

for (const [title, draw] of Object.entries(SCENES)) gallery(title, {}, draw);

for (const [name, options] of Object.entries({
  '720p': { width: 1280, height: 720 },
  '4k': { density: 2 },
  '4x3': { width: 1440, height: 1080 },
  '16x10': { width: 1440, height: 900 },
  webgl: { renderer: 'webgl' },
})) {
  gallery(`screen ${name}`, options, async ({ still, table, moment }) => {
    await still(`${name}-lobby`, partyMessage(SHORT_NAMES.slice(0, 5), LOBBY));
    await table(`${name}-table`, crowded());
    await moment(`${name}-flip`, decidingFlip('rose'), [0.26, 0.8]);
  });
}
