import { expect, test } from '@playwright/test';
import { PSEUDO_LOCALE } from '../../src-shared/language/locales';
import { clippedWords, hardCodedWords } from '../stage/legibility';
import { SCENES, stagehand } from '../stage/scenes';
import { openTv } from '../stage/tv-page';

test('in the pseudo-locale no scene has a hard-coded or a clipped word', async ({ browser }) => {
  const tv = await openTv(browser, { width: 640, height: 360, locale: PSEUDO_LOCALE });
  const hand = stagehand(tv, async (name, moment) => {
    expect.soft(await hardCodedWords(tv), name).toEqual([]);
    expect.soft(await clippedWords(tv, moment, 0.7), name).toEqual([]);
  });
  for (const scene of Object.values(SCENES)) await scene(hand);
  expect(tv.errors).toEqual([]);
  await tv.close();
});
