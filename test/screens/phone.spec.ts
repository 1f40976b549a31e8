import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { catalogueLocales } from '../../scripts/words/catalogues';
import { BOT_CAST } from '../../src-main/bots/cast';
import { HOUSE_NAME_GRAPHEMES, HOUSE_TEXT_GRAPHEMES } from '../../src-shared/house-cards';
import { PSEUDO_LOCALE } from '../../src-shared/language/locales';
import { HOUSE_CARD } from '../gallery/phone-games';
import { AWKWARD_NAMES, CHAPTERS, PLAIN_NAMES, tourPhone } from '../gallery/phone-tour';
import {
  brokenWords,
  CARDS_AND_CONTROLS,
  CONTROLS,
  inspectLayout,
  outOfSight,
  PHONE_SIZES,
  rowsOf,
  TIGHT_SIZES,
  untranslatedWords,
} from '../support/phone-layout';
import { typed } from '../support/phone-page';
import { test } from '../support/phone-party';
import { playCards, rivalsAt } from '../support/scripted-seats';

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
        if (viewport.height >= PHONE_SIZES.sideways.height && !bannered)
          expect.soft(scroll, `${screen}, ${size}, scrolls`).toBe(0);
        if (size === 'smallSideways' && !bannered)
          expect.soft(await outOfSight(page, CARDS_AND_CONTROLS), screen).toEqual([]);
      }
    });
  });
}

for (const players of [3, 4, 6]) {
  test(`at ${players} seats, the longest news of a new rule fits a small phone, for the first to play and the next`, async ({
    party,
  }) => {
    const text = 'Whoever flips must look its owner in the eye. '.repeat(4).slice(0, HOUSE_TEXT_GRAPHEMES);
    // Two of the wordiest, which leave the moves below as they are.
    const effects = [{ effect: 'return-lost-card', amount: 2 }, { effect: 'finish-stacks' }];
    for (const number of [1, 2]) {
      const name = `${number} Madam Mumbo’s mammoth mambo`.padEnd(HOUSE_NAME_GRAPHEMES, 'o');
      await party.tv.must({ type: 'save-card', card: { name, text, effects } });
    }
    const rules = await party.tv.until(
      ({ rules }) => rules.filter(({ house }) => house).length === 2 && rules,
    );
    const deck = rules.filter(({ house }) => house).map(({ id }) => id);
    await party.tv.must({
      type: 'configure',
      settings: { deck, ruleEvery: 1, mostRules: 1, suddenDeath: 2 },
    });
    const join = async (name) => party.join(name, await party.phone({ viewport: PHONE_SIZES.small }));
    const [first, next] = [await join(AWKWARD_NAMES[0]), await join(AWKWARD_NAMES[1])];
    const seats = await party.scripted(...AWKWARD_NAMES.slice(2, players));
    await first.startGame();
    await first.play('Skull');
    await next.play('Rose');
    await seats.move(rivalsAt(players).slice(1), playCards('rose'));
    await first.open(players);
    await first.flipOwn(1);
    await first.giveUp('Dud');

    await expect(first.text('Your turn')).toBeVisible();
    for (const phone of [first, next]) {
      await expect(phone.text('Sudden death: one won challenge wins')).toBeVisible();
      await expect(phone.page.locator('.headlines')).toContainText(text.trim());
      expect.soft(await inspectLayout(phone.page)).toEqual({ faults: [], scroll: 0 });
    }
    if (players > 4) return;
    const names = next.page.getByRole('list', { name: 'Players' }).locator('.name');
    const areWhole = await names.evaluateAll((all) =>
      all.map((name) => name.scrollWidth <= name.clientWidth),
    );
    expect(areWhole).toEqual(Array(players).fill(true));
  });
}

for (const players of [3, 4, 6]) {
  test(`at ${players} seats, a small phone fits a timer, sudden death and two rules, with its own cards`, async ({
    party,
  }) => {
    const settings = { deck: [], pinned: ['underdog', 'early-bird'], suddenDeath: 1, turnSeconds: 60 };
    await party.tv.must({ type: 'configure', settings });
    const phone = await party.join(AWKWARD_NAMES[0], await party.phone({ viewport: PHONE_SIZES.small }));
    const seats = await party.scripted(...AWKWARD_NAMES.slice(1, players));
    const rivals = rivalsAt(players);
    await phone.startGame();
    await phone.play('Rose');
    await seats.move(rivals, playCards('rose', 'rose'));
    await phone.tap('Open the bidding');
    await expect(phone.button('Choose a bid')).toBeVisible();
    expect.soft(await inspectLayout(phone.page), 'bidding').toEqual({ faults: [], scroll: 0 });

    await phone.pick(2);
    await phone.confirm();
    await seats.move([1], { type: 'bid', amount: 3 });
    await expect(phone.page.getByRole('heading')).toContainText('3');
    expect.soft(await inspectLayout(phone.page), 'watching').toEqual({ faults: [], scroll: 0 });
  });
}

// Arabic has the widest bar.
for (const locale of ['en', 'ar']) {
  test(`in ${locale}, a hand of five lies in one row beside the bar of a phone on its side`, async ({
    party,
  }) => {
    const { ana } = await party.game({ phone: await party.phone({ locale }) });
    const cards = ana.move.locator('.hand button');
    await expect(cards).toHaveCount(5);
    for (const width of [624, 640, 667, 740, 844]) {
      await ana.page.setViewportSize({ width, height: 360 });
      expect.soft(await rowsOf(cards), `${width} wide`).toEqual([0, 0, 0, 0, 0]);
    }
  });
}

test('beside a rule card, bids take one row if they fit, and otherwise share two evenly', async ({
  party,
}) => {
  const phone = await party.phone({ viewport: PHONE_SIZES.small });
  const { ana, seats } = await party.game({ phone, pinned: ['early-bird'] });
  await ana.play('Rose', 'Rose');
  await seats.move([1, 2], playCards('rose', 'rose', 'rose'));
  await ana.tap('Open the bidding');
  const bids = ana.move.locator('.numbers button');
  await expect(bids).toHaveCount(7);
  expect(await rowsOf(bids)).toEqual([0, 0, 0, 0, 1, 1, 1]);
  await ana.page.setViewportSize({ width: 375, height: 553 });
  expect(await rowsOf(bids)).toEqual(Array(7).fill(0));
});

for (const players of [6, 10]) {
  test(`at ${players} seats, every stack is in sight above four ways to flip, and a rule is told once`, async ({
    party,
  }) => {
    const settings = { seats: 10, deck: [], pinned: ['bottoms-up', 'guardian-angel'], suddenDeath: 1 };
    await party.tv.must({ type: 'configure', settings });
    const phone = await party.join(AWKWARD_NAMES[0]);
    const seats = await party.scripted(...AWKWARD_NAMES.slice(1, players));
    const rivals = rivalsAt(players);
    await phone.startGame();
    await phone.play('Dud');
    await seats.move(rivals, playCards('rose', 'rose'));
    await phone.open(4);
    await seats.move(rivals, { type: 'pass' });
    await phone.flipOwn(1);
    await phone.tap(typed(AWKWARD_NAMES[3]), 'Pray (bottom)');

    await expect.soft(phone.page.getByRole('main').getByText('Guardian Angel:')).toHaveCount(1);
    await phone.page.setViewportSize(PHONE_SIZES.small);
    if (players === 6) expect.soft((await inspectLayout(phone.page)).scroll).toBe(0);
    for (const size of TIGHT_SIZES) {
      await phone.page.setViewportSize(size);
      expect.soft((await inspectLayout(phone.page)).faults, `${size.height} high`).toEqual([]);
      expect.soft(await outOfSight(phone.page, '.move button'), `${size.height} high`).toEqual([]);
    }
  });
}

for (const locale of ['en', 'de']) {
  test(`in ${locale}, all ten ways to flip can be tapped, and choosing a stack moves nothing`, async ({
    party,
  }) => {
    const pinned = ['bottoms-up', 'golden-gun', 'market-surplus', 'bomb-squad', 'guardian-angel', 'x-ray'];
    await party.tv.must({ type: 'configure', settings: { seats: 10, deck: [], pinned } });
    const phone = await party.join(PLAIN_NAMES[0], await party.phone({ locale }));
    const seats = await party.scripted(...PLAIN_NAMES.slice(1, 10));
    await phone.startGame();
    await phone.play('Rose');
    await seats.move(rivalsAt(10), playCards('rose', 'rose', 'rose'));
    await phone.open(4);
    await seats.move(rivalsAt(10), { type: 'pass' });
    await phone.flipOwn(1);
    await expect(phone.button('Choose a stack')).toBeVisible();

    const stack = phone.move.locator('.seat').first();
    const places = [];
    for (const viewport of Object.values(PHONE_SIZES)) {
      await phone.page.setViewportSize(viewport);
      places.push(await stack.boundingBox());
    }
    await stack.tap();
    await expect(phone.move.locator('.ways').getByRole('button')).toHaveCount(10);
    for (const [size, viewport] of Object.entries(PHONE_SIZES)) {
      await phone.page.setViewportSize(viewport);
      expect.soft((await inspectLayout(phone.page)).faults, size).toEqual([]);
      expect.soft(await stack.boundingBox(), size).toEqual(places.shift());
      if (size === 'zoomed') continue;
      expect.soft(await brokenWords(phone.page), size).toEqual([]);
      const inSight = { small: CARDS_AND_CONTROLS, smallSideways: '.commit button' }[size] ?? CONTROLS;
      expect.soft(await outOfSight(phone.page, inSight), size).toEqual([]);
    }
  });
}

test('the news of a hand over one’s card keeps to the title’s place, in the longest words', async ({
  party,
}) => {
  await party.tv.must({ type: 'configure', settings: { seats: 10, deck: [] } });
  const phone = await party.join('Ana', await party.phone({ locale: 'de' }));
  const seats = await party.scripted(...AWKWARD_NAMES.slice(1, 10));
  await phone.startGame();
  await phone.play('Rose');
  await seats.move(rivalsAt(10), playCards('skull'));
  await phone.open(10);
  await phone.flipOwn(1);
  await phone.tap(typed(AWKWARD_NAMES[1]));
  await phone.confirm();
  await seats.aim(1, { stack: 0, index: 2 });

  const news = phone.page.locator('.hover');
  await expect(news).toContainText('einer deiner Karten');
  for (const [size, viewport] of Object.entries(PHONE_SIZES)) {
    await phone.page.setViewportSize(viewport);
    expect.soft(await news.boundingBox(), size).toEqual(await phone.page.locator('.titles').boundingBox());
    expect.soft(await news.evaluate((box) => box.scrollHeight - box.clientHeight), size).toBe(0);
  }
});

test('one’s own cards grow into the room that a decision leaves, and shrink before it scrolls', async ({
  party,
}) => {
  await party.tv.must({ type: 'configure', settings: { seats: 10, deck: [], pinned: ['high-stakes'] } });
  const first = await party.scripted(PLAIN_NAMES[0]);
  const phone = await party.join(
    PLAIN_NAMES[1],
    await party.phone({ viewport: { width: 375, height: 553 } }),
  );
  const seats = await party.scripted(...PLAIN_NAMES.slice(2, 10));
  await party.tv.must({ type: 'start' });
  await first.move([0], playCards('rose'));
  await phone.play('Rose');
  await seats.move(rivalsAt(10).slice(1), playCards('rose'));
  await first.move([0], { type: 'bid', amount: 2 });
  await expect(phone.button('Pass')).toBeVisible();
  const cardWidth = () => phone.stack.locator('img.face').evaluate((picture) => picture.offsetWidth);
  const roomy = await cardWidth();
  expect(roomy).toBeGreaterThan(48);

  await phone.page.setViewportSize({ width: 375, height: 432 });
  expect(await cardWidth()).toBeLessThan(roomy);
  expect(await inspectLayout(phone.page)).toEqual({ faults: [], scroll: 0 });
});

test('at ten seats, the players’ figures grow on a taller phone, unless a banner needs the room', async ({
  party,
}) => {
  await party.tv.must({ type: 'configure', settings: { seats: 10, deck: [] } });
  await party.scripted(...PLAIN_NAMES.slice(1, 10));
  const phone = await party.join(PLAIN_NAMES[0]);
  await party.tv.must({ type: 'start' });
  const figures = phone.text('5 cards');
  await expect(figures).toHaveCSS('font-size', /^12(\.0\d*)?px$/);
  await phone.page.setViewportSize({ width: 412, height: 784 });
  await expect(figures).toHaveCSS('font-size', '14px');
  expect(await inspectLayout(phone.page)).toEqual({ faults: [], scroll: 0 });
  await party.tv.must({ type: 'pause', paused: true });
  await expect(figures).toHaveCSS('font-size', '12px');
});

test('at ten seats, the ending’s rows make way for a banner, and counting them again holds up no tap', async ({
  party,
}) => {
  await party.tv.must({ type: 'configure', settings: { seats: 10, deck: [], suddenDeath: 1 } });
  const phone = await party.join(PLAIN_NAMES[0], await party.phone({ guarded: true }));
  const { page } = phone;
  const seats = await party.scripted(...PLAIN_NAMES.slice(1, 10));
  await phone.startGame();
  await phone.play('Rose', 'Rose');
  await seats.move(rivalsAt(10), playCards('rose'));
  await phone.open(2);
  await seats.move(rivalsAt(10), { type: 'pass' });
  await phone.flipOwn(2);
  await expect(phone.ending).toBeVisible();
  expect(await inspectLayout(page)).toEqual({ faults: [], scroll: 0 });
  const rows = page.locator('.standings .name');
  const fitting = await rows.count();
  expect(fitting).toBeGreaterThan(3);
  expect(fitting).toBeLessThan(10);
  await expect(page.locator('.standings tbody')).toHaveCSS('border-bottom-style', 'dashed');

  await expect(page.locator('[data-arriving]')).toHaveCount(0);
  await page.evaluate(() => {
    window.holds = 0;
    const watch = { subtree: true, attributeFilter: ['data-arriving'] };
    new MutationObserver(() => window.holds++).observe(document.body, watch);
  });
  await party.tv.must({ type: 'configure', settings: { reducedMotion: true } });
  await expect(page.locator('.still')).toBeVisible();
  expect((await inspectLayout(page)).scroll).toBe(0);
  expect(await page.evaluate('holds')).toBe(0);

  // The banner's controls are fetched when first wanted, so it grows with no news from the host.
  await party.tv.must({ type: 'teach', mode: 'classic' });
  await expect(page.locator('.banners button').first()).toBeVisible();
  expect(await inspectLayout(page)).toEqual({ faults: [], scroll: 0 });
  expect(await rows.count()).toBeLessThan(fitting);
});

test('sideways, one’s stack and hand have a row each, and share one under a banner', async ({ party }) => {
  await party.tv.must({ type: 'configure', settings: { deck: [] } });
  const phone = await party.join('Ana', await party.phone({ viewport: PHONE_SIZES.sideways }));
  await party.scripted('Bo', 'Chidi');
  await phone.startGame();
  await phone.play('Rose');
  const rows = () => rowsOf(phone.page.locator('.pile'));
  await expect.poll(rows).toEqual([0, 1]);
  await party.tv.must({ type: 'pause', paused: true });
  await expect.poll(rows).toEqual([0, 0]);
});

test('all ten stacks are in sight above the ways to flip, and one’s own is named whole', async ({
  party,
}) => {
  await party.tv.must({ type: 'configure', settings: { seats: 10, deck: [], pinned: ['bottoms-up'] } });
  const phone = await party.join(PLAIN_NAMES[0], await party.phone({ viewport: PHONE_SIZES.small }));
  const seats = await party.scripted(...PLAIN_NAMES.slice(1, 10));
  await phone.startGame();
  await phone.play('Rose', 'Rose');
  await seats.move(rivalsAt(10), playCards('rose'));
  await phone.open(4);
  await seats.move(rivalsAt(10), { type: 'pass' });
  const own = phone.move.locator('.above-ways .name', { hasText: 'You' });
  for (const size of ['small', 'smallSideways']) {
    await phone.page.setViewportSize(PHONE_SIZES[size]);
    expect.soft(await own.evaluate((name) => name.scrollWidth - name.clientWidth), size).toBe(0);
    expect.soft(await outOfSight(phone.page, CARDS_AND_CONTROLS), size).toEqual([]);
  }
});

test('a shared phone’s buttons take a second row before a name breaks', async ({ party }) => {
  const phone = await party.join('Maximilianna W', await party.phone({ viewport: PHONE_SIZES.small }));
  for (const name of ['Christopher', 'Gwendolyn', 'Muhammad']) {
    await phone.tap('Menu', 'Add a player on this phone');
    await phone.join(name);
  }
  await expect(phone.button('Muhammad')).toBeVisible();
  expect(await brokenWords(phone.page)).toEqual([]);
  expect((await inspectLayout(phone.page)).faults).toEqual([]);
});

test('four people on a small phone each have a button with their name unbroken', async ({ party }) => {
  const names = ['Ana', 'Maximilianna W', 'Kit', 'Christopher'];
  const phone = await party.join(names[0], await party.phone({ viewport: PHONE_SIZES.small }));
  for (const name of names.slice(1)) {
    await phone.tap('Menu', 'Add a player on this phone');
    await phone.join(name);
  }
  await party.scripted('Bo');
  await party.tv.must({ type: 'configure', settings: { deck: [] } });
  await phone.startGame();
  for (const name of names) {
    await phone.tap(`I’m ${name}`);
    await phone.play('Rose');
  }
  await expect(phone.button('Christopher’s cards')).toBeVisible();
  expect(await brokenWords(phone.page)).toEqual([]);
  expect(await inspectLayout(phone.page)).toEqual({ faults: [], scroll: 0 });
});

test('a guest’s shared phone fits a full lobby, and its hand-over fits sideways', async ({ party }) => {
  await party.tv.must({ type: 'configure', settings: { deck: [] } });
  await party.scripted(...AWKWARD_NAMES.slice(0, 4));
  const phone = await party.join('Ana', await party.phone({ locale: 'fr', viewport: PHONE_SIZES.small }));
  await phone.tap('Add a player on this phone');
  await phone.join('Kit');
  await expect(phone.button(/^Kit$/)).toBeVisible();
  expect(await inspectLayout(phone.page)).toEqual({ faults: [], scroll: 0 });

  await party.tv.must({ type: 'start' });
  await phone.page.setViewportSize(PHONE_SIZES.sideways);
  await phone.tap(['{name}’s cards', { name: 'Kit' }]);
  await expect(phone.button('Cancel')).toBeVisible();
  expect(await brokenWords(phone.page)).toEqual([]);
});

test('zoomed in, the widest name fits the list of players, a record and a prediction', async ({ party }) => {
  const [, widest] = AWKWARD_NAMES;
  const phone = await party.join(widest, await party.phone({ viewport: PHONE_SIZES.zoomed }));
  const seats = await party.scripted('Maximilianna W', 'Bo');
  await phone.tap('People');
  await expect(phone.text('Add a bot')).toBeVisible();
  expect.soft((await inspectLayout(phone.page)).faults, 'players').toEqual([]);
  expect.soft(await brokenWords(phone.page), 'players').toEqual([]);
  await phone.tap('Close', 'Menu', 'My record');
  await expect(phone.text('Finish a game')).toBeVisible();
  expect.soft((await inspectLayout(phone.page)).faults, 'record').toEqual([]);

  await party.tv.must({ type: 'configure', settings: { deck: [] } });
  await party.tv.must({ type: 'start' });
  const watcher = await party.join('Gus', await party.phone({ locale: 'es', viewport: PHONE_SIZES.zoomed }));
  await phone.play('Rose');
  await seats.move([1, 2], playCards('rose'));
  await phone.open(3);
  await expect(watcher.text(['Will {name} make it?', { name: widest }])).toBeVisible();
  expect.soft((await inspectLayout(watcher.page)).faults, 'prediction').toEqual([]);
});

// Arabic and Chinese are set in the system's fonts, so their heights depend on the machine.
for (const locale of catalogueLocales().filter((each) => !['ar', 'zh-CN'].includes(each))) {
  test(`in ${locale}, nine rivals leave a small phone room for the bids and one's own cards`, async ({
    party,
  }) => {
    const settings = { seats: 10, deck: [], pinned: ['high-stakes'], suddenDeath: 1 };
    await party.tv.must({ type: 'configure', settings });
    const first = await party.scripted(PLAIN_NAMES[0]);
    const phone = await party.join(
      PLAIN_NAMES[1],
      await party.phone({ locale, viewport: PHONE_SIZES.small }),
    );
    const seats = await party.scripted(...PLAIN_NAMES.slice(2, 10));
    await party.tv.must({ type: 'start' });
    await first.move([0], playCards('rose', 'rose'));
    await phone.play('Rose');
    await seats.move([2, 3, 4, 5, 6, 7, 8, 9], playCards('rose', 'rose'));
    await first.move([0], { type: 'bid', amount: 2 });
    await expect(phone.button('Pass')).toBeVisible();
    expect(await inspectLayout(phone.page)).toEqual({ faults: [], scroll: 0 });
  });

  test(`in ${locale}, the top bar and the scores break no long name and no heading`, async ({ party }) => {
    const phone = await party.join('Maximiliananna', await party.phone({ locale }));
    await party.scripted('Bo', 'Chidi');
    await party.tv.must({ type: 'configure', settings: { deck: [], pinned: ['x-ray'], suddenDeath: 1 } });
    await party.tv.must({ type: 'start' });
    for (const { id } of party.tv.state.party.players)
      await party.tv.must({ type: 'stand-in', player: id, level: 'easy' });
    await expect(phone.page.getByRole('table')).toBeVisible();
    for (const size of ['small', 'zoomed', 'sideways']) {
      await phone.page.setViewportSize(PHONE_SIZES[size]);
      expect.soft(await brokenWords(phone.page), size).toEqual([]);
    }
  });

  test(`in ${locale}, the marks of a hand’s order are clear of each other at every size`, async ({
    party,
  }) => {
    const { ana } = await party.game({ phone: await party.phone({ locale }) });
    const cards = ana.move.locator('.hand button');
    // The top card's mark is the widest: it is tried beside another's, and then at the start of the row.
    for (const taps of [
      [0, 1],
      [0, 0],
    ]) {
      for (const card of taps) await cards.nth(card).tap();
      await expect(cards.locator('.badge')).toHaveCount(2);
      for (const [size, viewport] of Object.entries(PHONE_SIZES)) {
        await ana.page.setViewportSize(viewport);
        expect.soft((await inspectLayout(ana.page)).faults, size).toEqual([]);
      }
    }
  });

  test(`in ${locale}, each way to flip holds its words at every size`, async ({ party }) => {
    const pinned = ['bottoms-up', 'golden-gun', 'market-surplus', 'x-ray'];
    await party.tv.must({ type: 'configure', settings: { deck: [], pinned } });
    const phone = await party.join('Ana', await party.phone({ locale }));
    const seats = await party.scripted('Bo', 'Chidi');
    await party.tv.must({ type: 'start' });
    await phone.play('Rose');
    await seats.move([1, 2], playCards('skull', 'dud', 'rose', 'rose', 'rose'));
    await phone.open(11);
    await phone.flipOwn(1);
    await phone.tap(typed('Bo'));
    await expect(phone.move.locator('.ways button')).toHaveCount(6);
    for (const [size, viewport] of Object.entries(PHONE_SIZES)) {
      await phone.page.setViewportSize(viewport);
      expect.soft((await inspectLayout(phone.page)).faults, size).toEqual([]);
    }
  });
}

for (const players of [4, 6, 10]) {
  test(`at ${players} seats, rules and a long hint hide no card and no control at the tightest sizes`, async ({
    party,
  }) => {
    const pinned = ['high-stakes', 'mystery-mode', 'golden-gun', 'bomb-squad'];
    await party.tv.must({ type: 'configure', settings: { seats: 10, deck: [], pinned, suddenDeath: 1 } });
    const phone = await party.phone();
    const { page } = phone;
    await phone.visit(party.program.joinUrl);
    await phone.text('First game? Get hints').tap();
    await phone.join(AWKWARD_NAMES[0]);
    const seats = await party.scripted(...AWKWARD_NAMES.slice(1, players));
    const rivals = rivalsAt(players);
    async function look(title) {
      await expect(page.getByRole('heading', { name: title })).toBeVisible();
      await expect(page.locator('.hint')).toBeVisible();
      for (const size of TIGHT_SIZES) {
        const where = `${title}, ${size.height} high`;
        await page.setViewportSize(size);
        expect.soft((await inspectLayout(page)).faults, where).toEqual([]);
        expect.soft(await outOfSight(page, '.lead .cards, .move button'), where).toEqual([]);
        await page.getByRole('main').evaluate((main) => main.scrollTo(0, main.scrollHeight));
        expect.soft(await outOfSight(page, '.hint'), `${where}, scrolled`).toEqual([]);
      }
    }
    await phone.startGame();
    await phone.play('Rose');
    await seats.move(rivals, playCards('rose', 'rose', 'rose'));
    await phone.tap('Open the bidding');
    await look('Open the bidding');
    await phone.bid(2);
    await seats.move([1], { type: 'bid', amount: 4 });
    await seats.move(rivals.slice(1), { type: 'pass' });
    await look('Beat a bid of 4?');
    await phone.bid(6);
    await seats.move(rivals, { type: 'pass' });
    await look('Find 6 Roses');
    await page.setViewportSize(PHONE_SIZES.smallSideways);
    expect.soft(await outOfSight(page, CONTROLS), 'sideways').toEqual([]);
  });
}

test('on a screen too short for all its words, every bid and way to flip is in sight unscrolled', async ({
  party,
}) => {
  const hiddenControls = {};
  await tourPhone(CHAPTERS.tenSeatsUnderRules, party, AWKWARD_NAMES, async (screen, { page }) => {
    if (!['bid-ten-ruled', 'flip-ten-ways'].includes(screen)) return;
    // The smallest phone, less its browser's toolbars.
    await page.setViewportSize({ width: 320, height: 450 });
    expect((await inspectLayout(page)).scroll, screen).toBeGreaterThan(0);
    hiddenControls[screen] = await outOfSight(page, '.numbers button, .commit button');
  });
  expect(hiddenControls).toEqual({ 'bid-ten-ruled': [], 'flip-ten-ways': [] });
});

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

test('the layout check measures a pressed button only once it has sprung back', async ({ page }) => {
  await page.setContent(
    `<style>button{width:48px;height:48px;transition:scale .5s}button:active{scale:.5;transition:none}</style><main><button>a</button></main>`,
  );
  await page.getByRole('button').hover();
  await page.mouse.down();
  const [{ faults }] = await Promise.all([inspectLayout(page), page.mouse.up()]);
  expect(faults).toEqual([]);
});
