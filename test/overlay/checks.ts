/** What every screen of the tours must pass, in any language. */
import { expect } from '@playwright/test';
import { catalogueLocales } from '../../scripts/words/catalogues';
import { nameOfLocale, PSEUDO_LOCALE } from '../../src-shared/language/locales';
import { directionFaults } from '../support/direction-faults';
import { inspectLayout, untranslatedWords } from '../support/phone-layout';
import { layoutFaults } from './layout-faults';

const MONTHS = Array.from({ length: 12 }, (_, month) =>
  new Date(2000, month).toLocaleString('en', { month: 'short' }),
);
/** The product's name, the scheme of its address, and what `Intl` says. */
const IN_NO_CATALOGUE = ['Skrull http AM PM', ...MONTHS, ...catalogueLocales().map(nameOfLocale)];

async function checkWords(name, page, typed) {
  if ((await page.locator('html').getAttribute('lang')) !== PSEUDO_LOCALE) return;
  expect
    .soft(await untranslatedWords(page, [...typed, ...IN_NO_CATALOGUE]), `hard-coded words on ${name}`)
    .toEqual([]);
}

export async function checkDirections(name, page) {
  expect.soft(await page.evaluate(directionFaults), `the names of ${name}`).toEqual([]);
}

export async function checkTv(name, { page }, typed) {
  expect.soft(await page.evaluate(layoutFaults), `the layout of ${name}`).toEqual([]);
  await checkDirections(name, page);
  await checkWords(name, page, typed);
}

export async function checkPhone(name, { page }, typed) {
  expect.soft((await inspectLayout(page)).faults, `the layout of ${name}`).toEqual([]);
  await checkWords(name, page, typed);
}
