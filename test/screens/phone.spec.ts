import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { BOT_CAST } from '../../src-main/bots/cast';
import { PSEUDO_LOCALE } from '../../src-shared/language/locales';
import { HOUSE_CARD } from '../gallery/phone-games';
import { AWKWARD_NAMES, CHAPTERS, PLAIN_NAMES, tourPhone } from '../gallery/phone-tour';
import { inspectLayout, PHONE_SIZES, untranslatedWords } from '../support/phone-layout';
import { test } from '../support/phone-party';

for (const [title, chapter] of Object.entries(CHAPTERS)) {
  test(`every screen passes axe, and fits each size with awkward names: ${title}`, async ({ party }) => {
    await tourPhone(chapter, party, AWKWARD_NAMES, async (screen, { page }) => {
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze();
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
      expect.soft(found, screen).toEqual([]);

      const bannered = await page.getByRole('complementary').isVisible();
      for (const [size, viewport] of Object.entries(PHONE_SIZES)) {
        await page.setViewportSize(viewport);
        const { faults, scroll } = await inspectLayout(page);
        expect.soft(faults, `${screen}, ${size}`).toEqual([]);
        if (viewport.height >= PHONE_SIZES.small.height && !bannered)
          expect.soft(scroll, `${screen}, ${size}, scrolls`).toBe(0);
      }
    });
  });
}

test.describe('in a language 40% longer', () => {
  test.use({ phoneOptions: { locale: PSEUDO_LOCALE, viewport: PHONE_SIZES.small } });

  for (const [title, chapter] of Object.entries(CHAPTERS)) {
    test(`no screen has a hard-coded word or clipped text: ${title}`, async ({ party }) => {
      await tourPhone(chapter, party, PLAIN_NAMES, async (screen, { page }) => {
        const bots = BOT_CAST.map(({ name }) => name);
        const typed = [...PLAIN_NAMES, ...bots, ...Object.values(HOUSE_CARD), party.program.code];
        expect.soft(await untranslatedWords(page, typed), screen).toEqual([]);
        expect.soft((await inspectLayout(page)).faults, screen).toEqual([]);
      });
    });
  }
});

test('the word check notices shown and spoken English', async ({ page }) => {
  await page.setContent('<p aria-label="Close">Ménüññ for Ana</p>');
  expect(await untranslatedWords(page, ['Ana'])).toEqual(['for', 'Close']);
});

test('the layout check notices small, overlapping and overflowing boxes', async ({ page }) => {
  await page.setViewportSize(PHONE_SIZES.medium);
  await page.setContent(
    `<main><button>a</button><p style="margin-top:-15px;width:9px">overlong</p><h1 style="width:999px">b</h1></main>`,
  );
  const { faults } = await inspectLayout(page);
  for (const fault of ['"a" is', 'overlaps', 'overflows', 'leaves']) expect(faults.join()).toContain(fault);
});
