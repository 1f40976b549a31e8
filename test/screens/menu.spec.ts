import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { PSEUDO_LOCALE } from '../../src-shared/language/locales';
import { checkDirections, checkPhone, checkTv } from '../overlay/checks';
import { LONGEST_NAMES, SHORT_NAMES } from '../overlay/guests';
import { layoutFaults } from '../overlay/layout-faults';
import { phoneTour } from '../overlay/phone-tour';
import { tour } from '../overlay/tour';
import { directionFaults } from '../support/direction-faults';

/** 16:10 leaves the overlay least room: 16:9 is wider, and 4:3 is taller. */
const TIGHTEST = { width: 1152, height: 720 };

const SHOWING_THE_CODE = ['notice', 'help-no-page', 'qr'];
const JOIN_URL = /^http:\/\/192\.168\.1\.23:\d+\/[A-Z]{4}$/;

async function scan(tv) {
  await tv.settled();
  const { data, width, height } = PNG.sync.read(await tv.page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

async function checkWithAxe(name, page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const broken = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(broken, `axe on ${name}`).toEqual([]);
}

test('every TV menu passes axe, fits the safe area, and can be walked by arrow keys', ({ browser }) =>
  tour(browser, { names: LONGEST_NAMES, viewport: TIGHTEST }, async (name, tv, typed) => {
    await checkWithAxe(name, tv.page);
    await checkTv(name, tv, typed);
    if (SHOWING_THE_CODE.includes(name))
      expect.soft(await scan(tv), `the QR code on ${name}`).toMatch(JOIN_URL);
    expect.soft(await tv.unreachable(), `the keyboard on ${name}`).toEqual([]);
  }));

test('no TV menu has hard-coded words, or clips a language 40% longer', ({ browser }) =>
  tour(browser, { names: SHORT_NAMES, viewport: TIGHTEST, locale: PSEUDO_LOCALE }, checkTv));

test('nor has the host’s menu on the smallest phone', ({ browser }) =>
  phoneTour(
    browser,
    { names: LONGEST_NAMES, viewport: { width: 320, height: 568 }, locale: PSEUDO_LOCALE },
    checkPhone,
  ));

// The rest of the layout depends on the system's Arabic font.
test('in Arabic, no TV menu sets a Latin name on the wrong side', ({ browser }) =>
  tour(browser, { names: SHORT_NAMES, viewport: TIGHTEST, locale: 'ar' }, (name, { page }) =>
    checkDirections(name, page),
  ));

test('the direction check sees each kind of fault', async ({ page }) => {
  await page.setContent(`<bdi>\u2068علي\u2069 won</bdi>
    <bdi style="margin-inline-end: 9px">ليلى</bdi>
    <bdi style="display: block">نور</bdi>
    <p style="margin-inline-end: 9px"><bdi>عمر</bdi></p>`);
  expect(await page.evaluate(directionFaults)).toEqual([
    'A name has turned its sentence round: \u2068علي\u2069 won',
    'Its gap is on the wrong side: ليلى',
    'Aligned to the wrong side: نور',
  ]);
});

test('the layout check sees each kind of fault', async ({ page }) => {
  await page.setContent(`<div id="overlay" style="font-size: 30px">
    <p style="position: fixed; left: 0; top: 100px">edge</p>
    <p style="position: fixed; left: 200px; top: 100px; font-size: 9px">tiny</p>
    <button style="all: unset; position: fixed; left: 200px; top: 300px; width: 20px">spilling</button>
    <p style="position: fixed; left: 800px; top: 300px; width: 60px; word-break: break-word">snapped</p>
    <p style="position: fixed; left: 600px; top: 100px">one</p>
    <p style="position: fixed; left: 610px; top: 105px">two</p></div>`);
  expect((await page.evaluate(layoutFaults)).sort()).toEqual([
    'Broken in two: snapped',
    'Outside the safe area: edge',
    'Overlap: two and one',
    'Spills out of its box: spilling',
    'Too small: tiny',
  ]);
});
