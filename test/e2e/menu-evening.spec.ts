/** The TV between games, and under hasty hands. */
import { expect } from '@playwright/test';
import { catalogueLocales, readTranslations } from '../../scripts/words/catalogues';
import { cssFont } from '../../src-renderer/stage/paint/text';
import { cardBackSvg } from '../../src-shared/art/cards';
import { EMBLEM_COLOURS } from '../../src-shared/art/palette';
import { svgUrl } from '../../src-shared/art/svg';
import { openLivingRoom } from '../overlay/living-room';
import { held, SMALL, test } from '../overlay/tv-test';
import { holdBack } from '../support/hold-back';
import { expectEvenlyHeavy, fontOf } from '../support/lettering';
import { PhonePage } from '../support/phone-page';
import { connectPhone, joinPhones } from '../support/socket-client';
import { TvPage } from '../support/tv-page';
import { unreliableLine } from '../support/unreliable-line';

const configure = (room, settings) => room.remote.must({ type: 'configure', settings });
const tintsOn = (tv) =>
  tv.sheet
    .getByRole('listitem')
    .evaluateAll((all) => all.map(({ style }) => style.getPropertyValue('--tint')));

test('Back means back, and a question does not outlive its game', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  const recap = tv.page.getByRole('dialog', { name: 'Bo wins!' });
  await room.throwGame(phones, phones[1], async () => {
    await expect(tv.button('Pause')).toBeVisible();
    await tv.click('Menu', 'End game');
    await expect(tv.sheet).toContainText('End this game?');
  });
  await expect(recap).toBeVisible();

  await tv.click('Scores');
  // The recap has a Close of its own.
  await expect(tv.sheet).toContainText('Tonight’s scores');
  await tv.click('Close');
  await expect(recap).toBeVisible();
  await tv.click('Replay', 'Pause');
  await expect(tv.button('Resume')).toBeVisible();
  await tv.keys('ArrowRight', 's');
  await expect(tv.sheet).toContainText('Tonight’s scores');
  await room.remote.until(({ party }) => party.reel && party.screen === 'scores');
  const { step } = room.remote.state.party.reel;
  await tv.keys('Escape');
  await expect(tv.region('Replay').getByRole('progressbar')).toHaveAttribute('value', String(step + 1));
  await tv.click('Close');
  await expect(recap).toBeVisible();

  await tv.click('Menu', 'Players');
  await tv.page.goBack();
  await expect(tv.page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
});

test('a win brings its highlights once, and they can be skipped', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await configure(room, { speed: 'fast' });
  const hurrying = setInterval(() => room.host.isPlaying() && room.clock.hurry(1), 20);
  await room.throwGame(phones, phones[1]).finally(() => clearInterval(hurrying));
  await expect(tv.region('Highlights')).toBeVisible();
  await tv.click('Skip');
  await expect(tv.button('Play again')).toBeVisible();
  await tv.page.reload();
  await expect(tv.button('Play again')).toBeVisible();
  await room.remote.must({ type: 'list-games' });
  expect(room.remote.state.party.reel).toBeNull();
});

test('the hall of fame follows what the host’s phone does to the regulars', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await room.throwGame(phones, phones[1]);
  await room.remote.must({ type: 'show', screen: 'fame' });
  const names = tv.sheet.getByRole('listitem').locator('.name');
  await expect(names).toHaveCount(3);
  await room.remote.must({ type: 'forget-regular', name: 'Chidi' });
  await room.remote.must({ type: 'rename-regular', name: 'Bo', to: 'Beau' });
  await expect(names).toHaveText(['Beau', 'Ana']);
});

for (const [type, taps, none] of [
  ['list-regulars', ['Hall of fame'], 'Everyone who finishes a game'],
  ['list-games', ['Replays'], 'Finish a game, then come back'],
]) {
  test(`the TV says that it is loading while the answer to ${type} is slow`, async ({ tv }) => {
    const heldBack = await holdBack(tv.page, type);
    await tv.page.reload();
    await tv.click('Menu', ...taps);
    await expect(tv.sheet.getByText('Loading…')).toBeVisible();
    await expect(tv.sheet).not.toContainText(none);
    for (const send of heldBack) send();
    await expect(tv.sheet).toContainText(none);
    await expect(tv.sheet).not.toContainText('Loading…');
  });
}

test('a hall of fame whose request was cut off does not show another period’s', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await room.throwGame(phones, phones[1]);
  await room.remote.must({ type: 'show', screen: 'fame', period: 'all' });
  const line = await unreliableLine(tv.page);
  await tv.page.reload();
  const rows = tv.sheet.getByRole('listitem');
  await expect(rows).toHaveCount(3);

  line.cutAt('list-regulars');
  await tv.click('Tonight');
  await expect(tv.page.getByText('Not connected')).toBeVisible();
  await expect(tv.sheet).toContainText('Loading…');
  await expect(rows).toHaveCount(0);
  line.mend();
  await expect(rows).toHaveCount(3);
});

test('a second tap on Older, before its answer, turns one page', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  for (const winner of [1, 0, 0, 0, 0, 0, 0]) await room.throwGame(phones, phones[winner]);
  await room.remote.must({ type: 'end-game' });
  const heldBack = await holdBack(tv.page, 'list-games');
  async function answer(requests) {
    await expect.poll(() => heldBack).toHaveLength(requests);
    for (const send of heldBack.splice(0)) send();
  }
  await tv.page.reload();
  await tv.click('Menu', 'Replays');
  await answer(1);
  await tv.click('Older', 'Older');
  await answer(2);
  await expect(tv.button(/ won/)).toHaveText([/^Bo won/]);
  await tv.click('Newer');
  await answer(1);
  await expect(tv.button(/^Ana won/)).toHaveCount(6);
});

test('the chart shows a first game as a dot that can be seen', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await room.throwGame(phones, phones[1]);
  await room.remote.must({ type: 'show', screen: 'fame' });
  const marks = tv.sheet.locator('.plot path[stroke]');
  await expect(marks).toHaveCount(3);
  const widths = await marks.evaluateAll((all) => all.map((mark) => getComputedStyle(mark).strokeWidth));
  for (const width of widths) expect(Number.parseFloat(width)).toBeGreaterThan(10);
});

test('regulars with equal records share a rank, and the lit one is on top of the chart', async ({
  room,
  tv,
}) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi', 'Dee']));
  for (const winner of [1, 1, 3]) await room.throwGame(phones, phones[winner]);
  await room.remote.must({ type: 'show', screen: 'fame', row: 2 });
  await expect(tv.sheet.locator('.list .rank')).toHaveText(['1', '2', '3', '3']);
  await expect(tv.sheet.locator('.habits h3')).toHaveText('Ana');
  await expect(tv.sheet.locator('.plot path').last()).toHaveClass('lit');
});

test('the hall of fame shows each player in the colour of their seat', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await room.throwGame(phones, phones[2]);
  await room.remote.must({ type: 'show', screen: 'fame' });
  await expect(tv.sheet.locator('.list .name')).toHaveText(['Chidi', 'Ana', 'Bo']);
  const [ana, bo, chidi] = room.remote.state.party.players.map(({ emblem }) => EMBLEM_COLOURS[emblem]);
  expect(await tintsOn(tv)).toEqual([chidi, ana, bo]);
  await expect(tv.sheet.locator('.plot path').last()).toHaveAttribute('stroke', chidi);
});

test('a regular who sits down under another spelling gets the colour of that seat', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Mary Ann']));
  await room.throwGame(phones, phones[2]);
  await room.remote.must({ type: 'new-evening' });
  await room.remote.must({ type: 'show', screen: 'fame' });
  await expect(tv.sheet.locator('.list .name')).toHaveText(['Mary Ann', 'Ana', 'Bo']);
  const [, late] = room.keep(await joinPhones(room.host, ['Gus', 'MaryAnn']));
  const { emblem } = late.state.party.players[1];
  await expect.poll(async () => (await tintsOn(tv))[0]).toBe(EMBLEM_COLOURS[emblem]);
});

test('reactions show beside the recap, one a guest, and then go', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await room.throwGame(phones, phones[1]);
  await expect(tv.button('Play again')).toBeVisible();
  // Measured in the page as they appear, since they do not stay.
  const seen = tv.page.waitForFunction(() => {
    const frame = document.querySelector('.sheet-frame').getBoundingClientRect();
    const faces = [...document.querySelectorAll('.edge-reactions img')];
    const sides = faces.map((face) => {
      const { left, right } = face.getBoundingClientRect();
      return right <= frame.left ? 'left' : left >= frame.right ? 'right' : 'over the recap';
    });
    return new Set(faces.map((face) => face.getAttribute('src'))).size === 2 && sides;
  });
  for (const phone of [phones[0], phones[0], phones[1]])
    await phone.must({ type: 'react', reaction: 'applause' });
  await phones[2].must({ type: 'react', reaction: 'love' });
  expect(await (await seen).jsonValue()).toEqual(['left', 'right', 'left']);
  await expect(tv.page.locator('.edge-reactions img')).toHaveCount(0);
  await tv.click('Play again');
  await expect(tv.sheet).toBeHidden();
});

test('cards shown after the win are seen over the recap, and then go', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await room.throwGame(phones, phones[1]);
  await expect(tv.button('Play again')).toBeVisible();
  await phones[2].must({ type: 'show-cards' });
  const stack = tv.page.locator('.shown-stacks > *');
  await expect(stack).toHaveText('ChidiLast round’s card');
  await expect(stack.getByRole('img', { name: 'Rose' })).toBeInViewport();
  await expect(stack).toHaveCount(0);
});

test('shown cards stay up when a full screen opens, and move clear of a banner', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await room.throwGame(phones, phones[1]);
  await expect(tv.button('Play again')).toBeVisible();
  await room.remote.must({ type: 'show', screen: 'table' });
  const [borrowed] = room.keep([await connectPhone(room.host)]);
  await borrowed.must({ type: 'ask-seat', player: phones[1].state.you.member.id });
  await expect(tv.sheet).toBeHidden();
  await expect(tv.button('Yes')).toBeVisible();
  // Measured in the page as it appears, since it does not stay.
  const gap = tv.page.waitForFunction(() => {
    const [stack, banner] = ['.shown-stacks > *', '.banner'].map((part) => document.querySelector(part));
    const box = stack?.getBoundingClientRect();
    return box?.height && { below: box.top - banner.getBoundingClientRect().bottom };
  });
  await phones[2].must({ type: 'show-cards' });
  await room.remote.must({ type: 'show', screen: 'scores' });
  expect((await (await gap).jsonValue()).below).toBeGreaterThanOrEqual(0);
});

test('cards shown after one game do not come back over a full screen of the next', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await room.throwGame(phones, phones[1]);
  await phones[2].must({ type: 'show-cards' });
  await room.remote.must({ type: 'start' });
  await room.remote.must({ type: 'show', screen: 'scores' });
  await expect(tv.page.getByRole('dialog', { name: 'Tonight’s scores' })).toBeVisible();
  // Read once, since they would also go by themselves.
  expect(await tv.page.locator('.shown-stacks > *').count()).toBe(0);
});

test('the hall of fame says “never” only of all time', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await room.throwGame(phones, phones[1]);
  await room.remote.must({ type: 'show', screen: 'fame', period: 'all' });
  await expect(tv.sheet.getByText('Has never bluffed.')).toBeVisible();
  await room.remote.must({ type: 'show', screen: 'fame', period: 'tonight' });
  await expect(tv.sheet.getByText('No bluffs in these games.')).toBeVisible();
});

test('the TV’s ring follows the period that the host’s phone picks', async ({ room, tv }) => {
  await room.remote.must({ type: 'show', screen: 'fame', period: 'all' });
  await expect(tv.button('All time')).toBeFocused();
  await room.remote.must({ type: 'show', screen: 'fame', period: 'tonight' });
  await expect(tv.button('Tonight')).toBeFocused();
});

test('a phone says which game could decide the series', async ({ browser, room }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await configure(room, { firstTo: 2 });
  for (const winner of phones.slice(0, 2)) await room.throwGame(phones, winner);
  const dee = await PhonePage.create(browser);
  await dee.visit(room.host.joinUrl);
  await dee.join('Dee');
  await expect(dee.text('the next game could decide it')).toBeVisible();

  await room.remote.must({ type: 'start' });
  await expect(dee.text('Bo wins!')).toBeHidden();
  await dee.tap('Menu', 'Scores');
  await expect(dee.text('this game could decide it')).toBeVisible();
  await dee.close();
});

test('a champion by a merge is the one crowned on every screen, whoever won last', async ({
  browser,
  room,
  tv,
}) => {
  const [ana, bo, chidi] = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await configure(room, { firstTo: 2 });
  await room.throwGame([ana, bo, chidi], ana);
  await ana.must({ type: 'leave' });
  const [anna] = room.keep(await joinPhones(room.host, ['Anna']));
  await room.remote.must({ type: 'end-game' });
  for (const winner of [anna, bo]) await room.throwGame([anna, bo, chidi], winner);
  const dee = await PhonePage.create(browser);
  await dee.visit(room.host.joinUrl);
  await dee.join('Dee');
  await expect(dee.text('Bo wins!')).toBeVisible();

  await room.remote.must({ type: 'merge-regulars', name: 'Ana', into: 'Anna' });
  await expect(dee.text('Anna wins the series!')).toBeVisible();
  await expect(tv.page.getByRole('dialog', { name: 'Anna is the champion!' })).toBeVisible();
  const art = cardBackSvg(room.remote.state.party.series.wins[0].emblem);
  for (const picture of [dee.page.locator('.laurel img'), tv.sheet.locator('img').first()])
    await expect(picture).toHaveAttribute('src', svgUrl(art));
  await dee.close();
});

test('the host swaps who plays next, pages through replays and tidies the regulars', async ({ room, tv }) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  for (const winner of [1, 0, 0, 0, 0, 0, 0]) await room.throwGame(phones, phones[winner]);
  // A win that the TV had yet to hear of would close the menu.
  await room.remote.must({ type: 'show', screen: 'recap' });
  await expect(tv.page.getByRole('dialog', { name: 'Ana wins!' })).toBeVisible();
  await tv.click('Menu', 'Replays');
  await expect(tv.button(/^Ana won/)).toHaveCount(6);
  await tv.choose('Older');
  await expect(tv.button(/ won/)).toHaveText([/^Bo won/]);
  await tv.choose('Newer');
  await expect(tv.button(/^Ana won/)).toHaveCount(6);

  await tv.click('Back', 'Players', 'Regulars', /^Chidi/);
  await tv.page.getByRole('textbox').fill('Cy');
  await tv.click('Rename', /^Cy/, 'Forget', 'Forget', /^Bo/, 'Merge with another', /^Ana/, 'Merge');
  await expect(tv.sheet.getByRole('listitem')).toHaveText([/^Ana .*7 wins/]);

  room.keep(await joinPhones(room.host, ['Dee', 'Eli', 'Femi', 'Gus']));
  await tv.click('Back', 'Who plays next');
  const { nextGame, players, audience } = await room.remote.until(
    ({ party }) => party.nextGame.sittingOut.length && party,
  );
  const [out] = nextGame.sittingOut;
  await tv.click(new RegExp(`^${[...players, ...audience].find(({ id }) => id === out).name}`), /^Eli/);
  await held(room, ({ party }) => party.nextGame.playing).toContain(out);
  await expect(tv.page.getByRole('dialog', { name: 'Who plays next' })).toBeVisible();
});

test('the lobby has the formats and Seat everyone, and the TV lets the host back in', async ({
  room,
  tv,
}) => {
  await tv.click(/^Quick/);
  await held(room, ({ party }) => party.settings.suddenDeath).toBe(5);
  const [ana] = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi', 'Dee', 'Eli', 'Femi', 'Gus']));
  await tv.click('Seat everyone');
  await held(room, ({ party }) => party.players).toHaveLength(7);

  await room.remote.must({ type: 'start' });
  ana.close();
  await room.remote.until(({ party }) => !party.players[0].connected);
  const [spare] = room.keep([await connectPhone(room.host)]);
  await spare.must({ type: 'ask-seat', player: room.remote.state.party.host });
  const banner = await tv.region('Seat request').boundingBox();
  const stage = await tv.page.locator('#stage').boundingBox();
  // The stage keeps its top 5% free.
  expect(banner.y + banner.height).toBeLessThan(stage.y + stage.height * 0.05);
  await tv.click('Yes');
  await spare.until(({ you }) => you.hosting);
});

test('a double click and an early key press nothing that has just appeared', async ({ browser, room }) => {
  const tv = await TvPage.open(browser, room.host.tableUrl, { ...SMALL, guarded: true });
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  // With the page's clock stopped, a slow computer cannot outwait the guard.
  await tv.page.clock.install();
  const freeze = async () => tv.page.clock.pauseAt(await tv.page.evaluate(() => Date.now() + 5000));
  await tv.click('Menu');
  await tv.button('Rule cards').hover();
  await freeze();
  await tv.page.mouse.down();
  await tv.page.mouse.up();
  await expect(tv.sheet).toContainText('in the deck');
  await tv.page.mouse.down();
  await tv.page.mouse.up();

  await room.throwGame(phones, phones[0]);
  await expect(tv.button('Play again')).toBeFocused();
  await tv.keys(' ', 'Enter', 's', 'Escape');
  await tv.page.clock.resume();
  await tv.click('Scores');
  await held(room, ({ party }) => party.screen).toBe('scores');
  expect(room.remote.state.party).toMatchObject({ stage: 'over', settings: { pinned: [] } });
  await tv.close();
});

test('the TV starts in the computer’s language, follows its setting, and says why it has no address', async ({
  browser,
}) => {
  const hotspot = [{ address: '192.0.0.2', family: 'IPv4', internal: false, mac: '3c:22:fb:00:00:01' }];
  const room = await openLivingRoom({ adapters: () => ({ en0: hotspot }) });
  const tv = await TvPage.open(browser, room.host.tableUrl, { ...SMALL, locale: 'en-XA' });
  const html = tv.page.locator('html');
  await expect(html).toHaveAttribute('lang', 'en-XA');
  await tv.keys('m');
  await expect(tv.sheet).not.toContainText('Start game');

  await configure(room, { language: 'en' });
  await expect(html).toHaveAttribute('lang', 'en');
  await expect(html).toHaveAttribute('dir', 'ltr');
  await expect(tv.sheet).toContainText(room.remote.state.party.cannotStart);
  await tv.click('QR code');
  await expect(tv.sheet).toContainText('This hotspot gives the computer no address');
  await expect(tv.page.locator('#too-old')).toBeHidden();
  await tv.close();
  await room.close();
});

test('the TV asks again for words that did not arrive, at its start and on a change of language', async ({
  browser,
  room,
}) => {
  const page = await browser.newPage(SMALL);
  const html = page.locator('html');
  const loseWords = (locale) =>
    page.route(`**/*-first-${locale}.json`, (route) => route.abort(), { times: 1 });
  await loseWords('en');
  await page.goto(room.host.tableUrl);
  await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();

  await loseWords('de');
  await Promise.all([page.waitForEvent('requestfailed'), configure(room, { language: 'de' })]);
  room.keep(await joinPhones(room.host, ['Ana']));
  await expect(html).toHaveAttribute('lang', 'de');
  await page.close();
});

test('the TV hides a pointer that rests, even on a control', async ({ tv }) => {
  const menu = tv.button('Menu');
  await expect(menu).toHaveCSS('cursor', 'none');
  await tv.page.clock.install();
  await tv.page.clock.pauseAt(await tv.page.evaluate(() => Date.now() + 5000));
  await menu.hover();
  await tv.page.clock.runFor(2000);
  await expect(menu).toHaveCSS('cursor', 'pointer');
  await tv.page.clock.runFor(1000);
  await expect(menu).toHaveCSS('cursor', 'none');
});

test('the TV’s own fonts have every Latin letter and mark of every catalogue', async ({ tv }) => {
  const catalogues = await Promise.all(catalogueLocales().map(readTranslations));
  const written = catalogues.flatMap((catalogue) => [...catalogue].flat()).join('');
  const accents = 'áàâãäçéèêëíîïñóôõöœúùûüÿß';
  const letters = new Set(
    `${written}${accents}${accents.toUpperCase()}¡¿«»„“”’…·`.match(/[\p{Script=Latin}¡-ÿ‐-…]/gu),
  );
  const session = await tv.page.context().newCDPSession(tv.page);
  await session.send('DOM.enable');
  await session.send('CSS.enable');
  for (const tag of ['h2', 'p', 'b']) {
    await tv.page.evaluate(
      ([name, text]) => {
        const sample = Object.assign(document.createElement(name), {
          id: `sample-${name}`,
          textContent: text,
        });
        document.body.append(sample);
        return document.fonts.load(getComputedStyle(sample).font, text);
      },
      [tag, [...letters].join('')],
    );
    const { root } = await session.send('DOM.getDocument');
    const { nodeId } = await session.send('DOM.querySelector', {
      nodeId: root.nodeId,
      selector: `#sample-${tag}`,
    });
    const areOurs = async () =>
      new Set(
        (await session.send('CSS.getPlatformFontsForNode', { nodeId })).fonts.map(
          (font) => font.isCustomFont,
        ),
      );
    await expect.poll(areOurs, { message: tag }).toEqual(new Set([true]));
  }
});

test('a name in another script is as heavy as the title round it', async ({ tv }) => {
  await expectEvenlyHeavy(tv.page, cssFont('title', 40));
  await tv.click('Menu');
  await expectEvenlyHeavy(tv.page, await fontOf(tv.sheet.getByRole('heading').first()));
});

for (const isHost of [true, false]) {
  test(`in Arabic, a replay’s round reads from the right, ${isHost ? 'with' : 'without'} the controls`, async ({
    browser,
    room,
  }) => {
    const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
    await room.throwGame(phones, phones[1]);
    await room.remote.must({ type: 'replay', game: room.remote.state.party.game });
    const url = isHost ? room.host.tableUrl : room.viewOnlyUrl;
    const tv = await TvPage.open(browser, url, { ...SMALL, locale: 'ar' });
    const round = tv.page.locator('.reel').getByText(/الجولة/);
    const [before, lastFigure, firstLetter] = await round.evaluate((words) => {
      const letters = [words.textContent.search(/\d\D*$/), 0].map((at) => {
        const letter = document.createRange();
        letter.setStart(words.firstChild, at);
        letter.setEnd(words.firstChild, at + 1);
        return letter;
      });
      return [words.previousElementSibling, ...letters].map((each) => each.getBoundingClientRect());
    });
    expect(lastFigure.right).toBeLessThan(firstLetter.left);
    expect(lastFigure.left - before.right).toBeGreaterThan(2);
    await tv.close();
  });
}

test('the rank of someone who played only the first game stays clear of the chart’s scale', async ({
  room,
  tv,
}) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi', 'Dee']));
  await room.throwGame(phones, phones[3]);
  await phones.pop().must({ type: 'leave' });
  await room.throwGame(phones, phones[0]);
  await room.remote.must({ type: 'show', screen: 'fame' });
  await tv.click(/Dee/);
  await expect(tv.sheet.locator('.habits h3')).toHaveText('Dee');
  const [rank, tick] = await tv.sheet
    .locator('.plot')
    .evaluate((plot) => ['.rank', '.tick'].map((each) => plot.querySelector(each).getBoundingClientRect()));
  expect(rank.left).toBeGreaterThanOrEqual(tick.right);
});
