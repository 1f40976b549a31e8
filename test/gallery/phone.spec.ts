/** `SKRULL_LOCALE=de npm run gallery` takes the tour in another language, into gallery/de. */
import { expect } from '@playwright/test';
import { brokenWords, inspectLayout, PHONE_SIZES } from '../support/phone-layout';
import { test } from '../support/phone-party';
import { AWKWARD_NAMES, CHAPTERS, PLAIN_NAMES, tourPhone } from './phone-tour';

const locale = process.env.SKRULL_LOCALE;
const folder = locale ? `gallery/${locale}` : 'gallery';
test.use({ phoneOptions: { locale } });

for (const [title, chapter] of Object.entries(CHAPTERS)) {
  test(`phone screens, plain names: ${title}`, async ({ party }) => {
    await tourPhone(chapter, party, PLAIN_NAMES, async (screen, { page }) => {
      await page.screenshot({ path: `${folder}/phone-${screen}.png` });
      await page.setViewportSize(PHONE_SIZES.small);
      const faults = [...(await inspectLayout(page)).faults, ...(await brokenWords(page))];
      expect.soft(faults, screen).toEqual([]);
      await page.setViewportSize(PHONE_SIZES.medium);
    });
  });

  test(`phone screens, awkward names at each size: ${title}`, async ({ party }) => {
    await tourPhone(chapter, party, AWKWARD_NAMES, async (screen, { page }) => {
      for (const [size, viewport] of Object.entries(PHONE_SIZES)) {
        await page.setViewportSize(viewport);
        await page.screenshot({ path: `${folder}/phone-${size}-${screen}.png` });
        expect.soft((await inspectLayout(page)).faults, `${screen}, ${size}`).toEqual([]);
      }
    });
  });
}
