/** What every screen of the tours must pass, in any language. */
import { expect } from '@playwright/test';
import { PSEUDO_LOCALE } from '../../src-shared/language/locales';
import { inspectLayout } from '../support/phone-layout';
import { layoutFaults } from './layout-faults';
import { hardCodedWords } from './wording';

async function checkWords(name, page, root, typed) {
  if ((await page.locator('html').getAttribute('lang')) !== PSEUDO_LOCALE) return;
  expect
    .soft(await page.evaluate(hardCodedWords, { root, typed }), `hard-coded words on ${name}`)
    .toEqual([]);
}

export async function checkTv(name, { page }, typed) {
  expect.soft(await page.evaluate(layoutFaults), `the layout of ${name}`).toEqual([]);
  await checkWords(name, page, '#overlay', typed);
}

export async function checkPhone(name, { page }, typed) {
  expect.soft((await inspectLayout(page)).faults, `the layout of ${name}`).toEqual([]);
  await checkWords(name, page, 'body', typed);
}
