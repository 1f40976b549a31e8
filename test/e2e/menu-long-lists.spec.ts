/** The host's menu after years of evenings, when its lists outgrow the screen. */
import { expect } from '@playwright/test';
import { writeClub, writeReleasedGames } from '../bench/folders';
import { openLivingRoom } from '../overlay/living-room';
import { test as base, SMALL } from '../overlay/tv-test';
import { PhonePage } from '../support/phone-page';
import { makeTempDir } from '../support/program';
import { joinPhones } from '../support/socket-client';
import { TvPage } from '../support/tv-page';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async room({}, use) {
    const dataDir = makeTempDir();
    writeClub(dataDir, 60, 300);
    writeReleasedGames(dataDir, 300, 50);
    const room = await openLivingRoom({ dataDir });
    await room.remote.must({ type: 'list-games' });
    await use(room);
    await room.close();
  },
  async ana({ browser, room }, use) {
    const ana = await PhonePage.joined(browser, room.host.joinUrl, 'Ana');
    await use(ana);
    expect(ana.faults).toEqual([]);
    await ana.close();
  },
});

const regular = (number) => new RegExp(`^Regular ${number} `);

test('the TV comes back to the page and the row that it left', async ({ tv }) => {
  await tv.click('Menu', 'Players', 'Regulars', 'Next page', 'Next page', regular(25), 'Back');
  await expect(tv.button(regular(25))).toBeFocused();
  await tv.click(regular(25), 'Forget', 'Forget');
  await expect(tv.button(regular(26))).toBeFocused();

  await tv.click('Back', 'Regulars');
  await expect(tv.button(/^Ana /)).toBeFocused();
});

test('the TV opens a merge beside the name', async ({ tv }) => {
  await tv.click('Menu', 'Players', 'Regulars', 'Next page', 'Next page', regular(25), 'Merge with another');
  await expect(tv.button(regular(24))).toBeFocused();
  await expect(tv.button(regular(26))).toBeVisible();
  await expect(tv.button(regular(25))).toBeHidden();
});

test('the phone comes back to where it had scrolled', async ({ ana }) => {
  await ana.hostTool('Players', 'Regulars', regular(45), 'Back');
  await expect(ana.button(regular(45))).toBeInViewport();
  await ana.tap(regular(45), 'Forget');
  await expect(ana.text('Forget Regular 45?')).toBeVisible();
  await ana.tap('Forget');
  await expect(ana.button(regular(46))).toBeInViewport();

  await ana.tap('Back', 'Regulars');
  await expect(ana.button(/^Ana /)).toBeInViewport();
});

test('the host’s phone turns the hall of fame to anyone’s record', async ({ ana, room, tv }) => {
  await room.remote.must({ type: 'list-regulars' });
  const nameAt = (rank) => room.remote.state.regulars[rank - 1].name;
  const row = (rank) => ana.button(new RegExp(`^${nameAt(rank)} `));
  const record = tv.sheet.locator('.habits h3');
  await ana.hostTool('Hall of fame', 'Show someone’s record on the TV');
  for (const rank of [9, 60, 8]) {
    await row(rank).click();
    await expect(record).toHaveText(nameAt(rank));
    await expect(tv.sheet.locator('.lit .rank')).toHaveText(String(rank));
    await expect(row(rank)).toHaveAttribute('aria-pressed', 'true');
  }
  await tv.page.reload();
  await expect(record).toHaveText(nameAt(8));

  await tv.click('Close');
  await expect(ana.button('Hall of fame')).toBeVisible();
  await ana.tap('Hall of fame');
  await expect(record).toHaveText(nameAt(1));
});

test('the host’s phone knows where the TV’s keys took the hall of fame', async ({ ana, room, tv }) => {
  await room.remote.must({ type: 'list-regulars' });
  const row = (rank) => new RegExp(`${room.remote.state.regulars[rank - 1].name} `);
  const litRank = tv.sheet.locator('.lit .rank');
  await ana.hostTool('Hall of fame', 'Show someone’s record on the TV');
  await tv.choose('Next page');
  await tv.keys('Enter');
  await expect(ana.button(row(13))).toHaveAttribute('aria-pressed', 'true');
  await expect(tv.button('Next page')).toBeFocused();
  await tv.keys('ArrowUp');
  await expect(ana.button(row(18))).toHaveAttribute('aria-pressed', 'true');

  await ana.tap(row(1));
  await expect(litRank).toHaveText('1');
  await expect(tv.button('All time')).toBeFocused();
});

test('a TV that only watches browses the hall of fame alone, until the host turns it', async ({
  browser,
  room,
}) => {
  await room.remote.must({ type: 'show', screen: 'fame' });
  const second = await TvPage.open(browser, room.viewOnlyUrl, SMALL);
  const litRank = second.sheet.locator('.lit .rank');
  await second.click('Next page');
  await expect(litRank).toHaveText('7');
  await room.remote.must({ type: 'show', screen: 'fame', row: 20 });
  await expect(litRank).toHaveText('21');
  expect(second.faults).toEqual([]);
  await second.close();
});

test('the host’s phone turns the pages of the scores', async ({ room, tv, browser }) => {
  await room.remote.must({ type: 'configure', settings: { seats: 10 } });
  const first = room.keep(await joinPhones(room.host, [...'ABCDEFGHIJ']));
  await room.throwGame(first, first[0]);
  await room.remote.must({ type: 'end-game' });
  for (const phone of first) await phone.must({ type: 'leave' });
  const later = room.keep(await joinPhones(room.host, [...'KLM']));
  await room.throwGame(later, later[0]);
  await room.remote.must({ type: 'end-game' });
  for (const phone of later) await phone.must({ type: 'leave' });

  const host = await PhonePage.joined(browser, room.host.joinUrl, 'Ana');
  const rows = tv.sheet.locator('tbody tr');
  await host.hostTool('Scores');
  await expect(rows).toHaveCount(10);
  await expect(host.button('Previous page')).toBeDisabled();
  await host.tap('Next page');
  await expect(rows).toHaveCount(3);
  await expect(host.button('Next page')).toBeDisabled();
  await host.tap('Previous page');
  await expect(rows).toHaveCount(10);

  await tv.click('Next page');
  await host.tap('Previous page');
  await expect(rows).toHaveCount(10);
  await host.close();
});

test('the phone shows older replays from their top', async ({ ana }) => {
  await ana.hostTool('Replays', 'Older');
  await expect(ana.button('Newer')).toBeEnabled();
  await expect(ana.button(/ won/).first()).toBeInViewport();
  await expect(ana.button(/ won/).last()).not.toBeInViewport();
});

test('a replay’s date has its year, unless that is this one', async ({ tv }) => {
  const row = tv.button(/ won/).first();
  await tv.click('Menu', 'Replays');
  await expect(row).toContainText(/Nov\s\d+,\s2023,\s\d/);
  await tv.page.clock.setFixedTime('2023-12-01');
  await tv.click('Back', 'Replays');
  await expect(row).toContainText(/Nov\s\d+,\s\d+:/);
});
