import { expect } from '@playwright/test';
import { seededChance } from '../../src-main/game/chance';
import { expectEvenlyHeavy, fontOf } from '../support/lettering';
import { playByTapping } from '../support/phone-page';
import { test } from '../support/phone-party';
import { playCards } from '../support/scripted-seats';
import { hasSeenTheWin } from '../support/socket-client';

test('one game is played across Spanish, Arabic and Chinese phones', async ({ party }) => {
  const phones = [];
  for (const [name, locale, catalogue, direction] of [
    ['Begoña', 'es-MX', 'es', 'ltr'],
    ['ليلى', 'ar-EG', 'ar', 'rtl'],
    ['小明', 'zh-CN', 'zh-CN', 'ltr'],
  ]) {
    const phone = await party.phone({ locale, catalogue });
    const fetched = new Set();
    phone.page.on('request', (request) =>
      fetched.add(/(?:first|later)-(.+)\.json$/.exec(request.url())?.[1]),
    );
    await party.join(name, phone);
    await expect(phone.page.locator('html')).toHaveAttribute('lang', catalogue);
    await expect(phone.page.locator('html')).toHaveAttribute('dir', direction);
    expect([...fetched].filter(Boolean)).toEqual([catalogue]);
    phones.push(phone);
  }
  await party.tv.must({ type: 'configure', settings: { suddenDeath: 1 } });
  await phones[0].startGame();
  await playByTapping(phones, seededChance(3), async () => hasSeenTheWin(party.tv.state));

  const { frame, party: view } = party.tv.state;
  const { name } = view.players[frame.table.winner];
  for (const [seat, phone] of phones.entries()) {
    const verdict = seat === frame.table.winner ? 'You win!' : ['{name} wins!', { name }];
    await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText(phone.words(verdict));
    await phone.tap('History');
    await expect(phone.text('Latest first')).toBeVisible();
    await expect(phone.page.getByRole('main')).not.toContainText(/\b(the|plays|wins|Round)\b/);
  }
});

test('in Arabic, a mode’s name and a list of Latin names read from the right', async ({ party }) => {
  await party.tv.must({ type: 'configure', settings: { mode: 'classic' } });
  await party.scripted('Ana', 'Bo');
  const phone = await party.join('Chidi', await party.phone({ locale: 'ar' }));
  /** The words of the line that holds them all, as the eye meets them. */
  async function fromTheRight(...words) {
    const line = phone.page.locator('.titles').getByText(new RegExp(words.join('.*')));
    return line.evaluate(({ firstChild: text }, wanted) => {
      function leftOf(word) {
        const range = document.createRange();
        range.setStart(text, text.data.indexOf(word));
        range.setEnd(text, range.startOffset + word.length);
        return range.getBoundingClientRect().left;
      }
      return wanted.sort((first, second) => leftOf(second) - leftOf(first));
    }, words);
  }

  expect(await fromTheRight('Skull', 'الكلاسيكية', 'Ana')).toEqual(['Skull', 'الكلاسيكية', 'Ana']);
  await party.tv.must({ type: 'start' });
  await phone.play('Rose');
  expect(await fromTheRight('Ana', 'Bo')).toEqual(['Ana', 'Bo']);
});

test('a language chosen in mid-game changes the host’s words too, and outlives a reload', async ({
  party,
}) => {
  const { ana } = await party.game({ pinned: ['x-ray'] });
  await ana.choose('Skull');
  await ana.tap('Menu');
  await ana.page.getByRole('combobox', { name: 'Language' }).selectOption('de');
  for (const reload of [false, true]) {
    if (reload) await ana.page.reload();
    else await ana.page.keyboard.press('Escape');
    await expect(ana.page.locator('html')).toHaveAttribute('lang', 'de');
    await expect(ana.page.locator('.move > .note')).toHaveText(/\w/);
    await expect(ana.page.getByRole('main')).not.toContainText(/Your turn|X-Ray|\bcard\b/);
    await expect(ana.page.locator('.hand [aria-pressed=true]')).toHaveCount(reload ? 0 : 1);
  }
});

test('text stays fresh when the browser translates the page', async ({ party }) => {
  const { ana, seats } = await party.game();
  await ana.play('Rose');
  await seats.move([1, 2], playCards('rose'));
  await ana.tap('Open the bidding');
  await expect(ana.button('Choose a bid')).toBeVisible();

  /** As Chrome does it: each text node is swapped for elements of the browser's own. */
  const translate = () =>
    ana.page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes) {
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      }
    });
  await translate();
  await ana.pick(2);
  await expect(ana.move.locator('.primary')).toHaveText('Bid 2');
  await ana.confirm();
  await expect(ana.page.getByRole('heading')).toHaveText('The bid is 2');
  await translate();
  await seats.move([1], { type: 'bid', amount: 3 });
  await expect(ana.page.getByRole('heading')).toHaveText('0 of 3 Roses');
  await expect(ana.page.getByRole('listitem').nth(1)).toHaveText('Bo5 cards, 1 downbid 3');
});

test('a browser that forces dark mode leaves our colours alone', async ({ party }) => {
  const phone = await party.phone({ colorScheme: 'light' });
  await phone.visit(party.program.joinUrl);
  await phone.button('Join').waitFor();
  await phone.page.evaluate(() => document.fonts.ready);
  const ours = await phone.button('Join').screenshot();
  const browser = await phone.page.context().newCDPSession(phone.page);
  await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await phone.button('Join').screenshot()).equals(ours)).toBe(true);

  // As plain text, the browser does repaint it.
  await phone
    .button('Join')
    .evaluate((button) => button.style.setProperty('-webkit-text-fill-color', 'currentcolor'));
  await expect.poll(async () => (await phone.button('Join').screenshot()).equals(ours)).toBe(false);
});

test('a Chinese phone puts no space between sentences', async ({ party }) => {
  const phone = await party.phone({ locale: 'zh-CN', catalogue: 'zh-CN' });
  await party.join('小明', phone);
  await party.scripted('Bo', 'Chidi');
  await party.tv.must({
    type: 'configure',
    settings: { pinned: ['x-ray'], deck: ['body-count'], ruleEvery: 1 },
  });
  await phone.startGame();
  await expect(phone.page.locator('.headlines')).toHaveText(/^[^。]+(。[^。 ][^。]*){2,}。$/);
});

test('a name in another script is as heavy as the title round it', async ({ party }) => {
  const { page } = await party.join('Даша');
  await expectEvenlyHeavy(page, await fontOf(page.getByRole('heading').first()));
});
