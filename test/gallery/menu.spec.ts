/** `SKRULL_LOCALE=de npm run gallery` draws these in German, into gallery/de. Each is checked as it is drawn. */
import { expect, test } from '@playwright/test';
import { PSEUDO_LOCALE } from '../../src-shared/language/locales';
import { checkPhone, checkTv } from '../overlay/checks';
import { LONGEST_NAMES, SHORT_NAMES } from '../overlay/guests';
import { phoneTour } from '../overlay/phone-tour';
import { tour } from '../overlay/tour';
import { brokenWords } from '../support/phone-layout';

const ASKED = process.env.SKRULL_LOCALE;
const LOCALE = ASKED ?? 'en';

const TV_SETS = [
  { suffix: '', names: SHORT_NAMES, width: 1920, height: 1080 },
  { suffix: '-long-720p', names: LONGEST_NAMES, width: 1280, height: 720 },
  { suffix: '-long-4x3', names: LONGEST_NAMES, width: 1024, height: 768 },
  { suffix: '-4k', names: SHORT_NAMES, width: 3840, height: 2160, only: ['cards', 'recap', 'approval'] },
  {
    suffix: '-16x10',
    names: SHORT_NAMES,
    width: 1152,
    height: 720,
    locale: ASKED ?? PSEUDO_LOCALE,
  },
];

const PHONE_SETS = [
  { suffix: '', names: SHORT_NAMES, width: 375, height: 667 },
  {
    suffix: '-small',
    names: LONGEST_NAMES,
    width: 320,
    height: 568,
    locale: ASKED ?? PSEUDO_LOCALE,
  },
];

const pathOf = (name, locale) => `gallery/${locale === 'en' ? '' : `${locale}/`}${name}.png`;

for (const { suffix, names, only, locale = LOCALE, ...viewport } of TV_SETS) {
  test(`the TV's menus at ${viewport.width} by ${viewport.height}`, ({ browser }) =>
    tour(browser, { names, viewport, locale }, async (name, tv, typed) => {
      if (only && !only.includes(name)) return;
      await tv.settled();
      await tv.page.screenshot({ path: pathOf(`menu-${name}${suffix}`, locale) });
      await checkTv(name, tv, typed);
    }));
}

for (const { suffix, names, locale = LOCALE, ...viewport } of PHONE_SETS) {
  test(`the host's menu on a phone ${viewport.width} wide`, ({ browser }) =>
    phoneTour(browser, { names, viewport, locale }, async (name, phone, typed) => {
      await phone.page.screenshot({ path: pathOf(`host-${name}${suffix}`, locale) });
      await checkPhone(name, phone, typed);
      const broken = locale === PSEUDO_LOCALE ? [] : await brokenWords(phone.page);
      expect
        .soft(
          broken.filter((word) => !names.includes(word)),
          name,
        )
        .toEqual([]);
    }));
}
