import { expect } from '@playwright/test';
import { held, SMALL, test } from '../overlay/tv-test';
import { connectPhone, joinPhones } from '../support/socket-client';
import { TvPage } from '../support/tv-page';

/** A reply comes after all that the host sent before it. */
const caughtUp = (client) => client.must({ type: 'list-games' });
const settingsOf = ({ party }) => party.settings;
const namesOf = ({ party }) => party.players.map(({ name }) => name);

test('a host sets the party up with the keyboard alone', async ({ room, tv }) => {
  room.keep(await joinPhones(room.host, ['Ana', 'Bo']));
  const [first, second] = room.remote.state.rules;
  await tv.keys('Enter');

  await tv.choose('Rule cards', `${first.name}: In the deck`, `${second.name}: In the deck`);
  await expect(tv.sheet).toContainText(second.ruling);
  await tv.choose(`${second.name}: Pinned`);
  await held(room, settingsOf).toMatchObject({
    pinned: [first.id],
    deck: expect.not.arrayContaining([second.id]),
  });
  const preset = room.remote.state.presets[1];
  await tv.choose(preset.name, 'Switch');
  await held(room, settingsOf).toMatchObject({ deck: preset.deck, pinned: preset.pinned });
  await expect(tv.button(preset.name)).toBeFocused();
  await tv.keys('Escape');
  await expect(tv.button('Rule cards')).toBeFocused();

  await tv.choose(
    'Game set-up',
    '4 lost cards',
    /^Classic/,
    'Random',
    'Bo',
    '3 wins',
    'Fast',
    '30 seconds',
    'Back',
  );
  await tv.choose('Sound and screen', 'Reduced', 'Muted');
  const { musicVolume, effectsVolume } = room.remote.state.party.settings;
  await tv.walkTo(tv.page.getByRole('slider', { name: 'Music volume' }));
  await tv.keys('ArrowLeft', 'Escape');
  await held(room, settingsOf).toMatchObject({
    mode: 'classic',
    firstTo: 3,
    ruleEvery: 4,
    starter: room.remote.state.party.players[1].id,
    speed: 'fast',
    turnSeconds: 30,
    reducedMotion: true,
    muted: true,
    effectsVolume,
    musicVolume: musicVolume - 5,
  });

  await tv.choose('Wi-Fi and address', /^10\.0\.0\.7/);
  await tv.walkTo(tv.page.getByLabel('Wi-Fi name'));
  // These letters are all shortcuts anywhere else.
  await tv.page.keyboard.type('my fqv');
  await tv.keys('ArrowDown');
  await tv.page.keyboard.type('sh p\n');
  await held(room, ({ reach }) => reach).toMatchObject({
    reach: { address: '10.0.0.7' },
    wifi: { name: 'my fqv', password: 'sh p' },
  });
  await expect(tv.sheet).toBeHidden();

  await tv.keys('m');
  await tv.choose('Players', 'Add hard bot');
  // A route is planned from the layout, so each answer that changes the layout is waited for.
  await expect(tv.page.getByRole('listitem').filter({ has: tv.button(/^Move/) })).toHaveCount(3);
  await tv.choose('Lock the party');
  await expect(tv.sheet).toContainText('Nobody new can join.');
  await tv.choose('Move Ana down');
  await expect(
    tv.page
      .getByRole('listitem')
      .filter({ has: tv.button(/^Move/) })
      .first(),
  ).toContainText('Bo');
  await expect(tv.button('Move Ana down')).toBeFocused();
  await tv.choose(/^Bo Connected/, 'Make host');
  await tv.walkTo(tv.page.getByRole('textbox', { name: 'Name' }));
  await tv.page.keyboard.press('End');
  await tv.page.keyboard.type('ris\n');
  await tv.choose('Back', 'Back', 'Start game');
  await held(room, ({ party }) => party).toMatchObject({
    stage: 'game',
    locked: true,
    hostName: 'Boris',
    players: [{ name: 'Boris' }, { name: 'Ana' }, { bot: { level: 'hard' } }],
  });
  await expect(tv.sheet).toBeHidden();
});

test('a paused game does not send the room to a host who is away', async ({ room, tv }) => {
  const [ana] = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await room.remote.must({ type: 'start' });
  await ana.must({ type: 'pause', paused: true });
  await expect(tv.region('Paused')).toContainText('can resume from their phone.');
  ana.close();
  await room.remote.until(({ party }) => !party.players[0].connected);
  room.clock.hurry(121);
  await expect(tv.region('Paused')).toContainText('The host is away. Take over on your phone.');
});

test('a host runs a game from the keyboard, and is asked before anything is destroyed', async ({
  room,
  tv,
}) => {
  const phones = room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await room.remote.must({ type: 'start' });
  await expect(tv.button('Pause')).toBeVisible();
  await tv.keys(' ');
  await expect(tv.region('Paused')).toBeVisible();

  phones[1].close();
  await room.remote.until(({ party }) => !party.players[1].connected);
  const [stranger] = room.keep([await connectPhone(room.host)]);
  for (const key of ['n', 'y']) {
    expect(stranger.state.you.member).toBeNull();
    await stranger.must({ type: 'ask-seat', player: room.remote.state.party.players[1].id });
    await expect(tv.region('Seat request')).toContainText('Bo');
    await tv.keys(key);
    await expect(tv.region('Seat request')).toBeHidden();
  }
  await stranger.until(({ you }) => you.member?.name === 'Bo');

  phones[2].close();
  await tv.keys('m');
  await tv.choose('Players', /^Chidi Disconnected/, 'An easy bot');
  await held(room, ({ party }) => party.players[2].standIn).toBe('easy');

  /** A second Enter, as from an impatient finger, lands on Cancel. */
  async function destroy(button, isIntact) {
    await tv.choose(button);
    await expect(tv.button('Cancel')).toBeFocused();
    await tv.keys('Enter');
    await caughtUp(room.remote);
    expect(isIntact(room.remote.state.party)).toBe(true);
    await tv.choose(button, button);
    await held(room, ({ party }) => isIntact(party)).toBe(false);
  }
  await destroy('Remove', ({ players }) => !players[2].bot);
  await expect(tv.page.getByRole('dialog', { name: 'Players' })).toBeVisible();
  await tv.keys('Escape');
  await destroy('End game', ({ stage }) => stage === 'game');
  await expect(tv.sheet).toBeHidden();
  // The host's answer closes the menu too. Once a later change shows, that answer has come.
  await room.remote.must({ type: 'configure', settings: { mode: 'classic' } });
  await expect(tv.page.getByRole('list', { name: 'The table' })).toContainText('Classic');
  await tv.keys('m');
  await destroy('New evening', ({ players }) => players.length > 0);
});

test('the key outlives a reload out of sight, and the TV can be left to itself', async ({ room, tv }) => {
  expect(tv.page.url()).toBe(room.viewOnlyUrl);
  await tv.page.reload();
  await tv.click('Add a bot');
  await held(room, namesOf).toHaveLength(1);
  await expect(tv.page.locator('html')).toHaveCSS('cursor', 'none');

  await tv.keys('f', 'm');
  await tv.page.waitForFunction(() => document.fullscreenElement);
  await expect(tv.page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
  await room.remote.must({ type: 'show', screen: 'qr' });
  await expect(tv.page.getByRole('dialog', { name: 'Scan to join' })).toBeVisible();
});

test('a table with no key asks for the code, and then only watches', async ({ browser, room }) => {
  const tv = await TvPage.open(browser, new URL('/table', room.viewOnlyUrl).href, SMALL);
  await tv.page.keyboard.type(` ${room.remote.state.party.code.toLowerCase()}\n`);
  await expect(tv.button('Menu')).toBeVisible();
  await tv.keys('b', 'q', 'm');
  await tv.choose('Muted');
  await expect(tv.button('Muted')).toHaveAttribute('aria-pressed', 'true');
  await expect(tv.sheet.getByRole('button')).toHaveText([
    'Close',
    'On',
    'Muted',
    'Full screen',
    'TV language',
  ]);
  await caughtUp(room.remote);
  expect(room.remote.state.party).toMatchObject({ players: [], screen: 'table', settings: { muted: false } });

  await tv.page.goto(room.host.tableUrl);
  await expect(tv.button('Add a bot')).toBeVisible();
  await tv.close();
});

test('a browser that blocks autoplay gets a prompt, and a key clears it', async ({ page, room }) => {
  // Playwright's own evaluations count as gestures, so the page reports by its console until the key.
  const reports = [];
  page.on('console', (message) => message.type() === 'info' && reports.push(message.text()));
  await page.addInitScript(() => {
    const report = () => console.info(document.body?.textContent.includes('any key for sound'));
    new MutationObserver(report).observe(document, { childList: true, subtree: true });
  });
  await page.setViewportSize(SMALL.viewport);
  await page.goto(room.host.tableUrl);
  await expect.poll(() => reports.at(-1)).toBe('true');
  await page.keyboard.press('z');
  await expect.poll(() => reports.at(-1)).toBe('false');
});

test('the browser’s Back, which some remotes send, closes one thing at a time', async ({ room, tv }) => {
  const dialog = (name) => tv.page.getByRole('dialog', { name });
  await tv.keys('m');
  await tv.choose('Game set-up');
  await expect(dialog('Game set-up')).toBeVisible();
  await tv.page.goBack();
  await expect(dialog('Menu')).toBeVisible();
  await tv.page.goBack();
  await expect(tv.sheet).toBeHidden();

  await room.remote.must({ type: 'show', screen: 'qr' });
  await expect(dialog('Scan to join')).toBeVisible();
  await tv.page.goBack();
  await held(room, ({ party }) => party.screen).toBe('table');
  await expect(tv.button('Add a bot')).toBeVisible();
});

test('in a field, Backspace and the arrows edit the text, and outside it they work the menu', async ({
  tv,
}) => {
  const name = tv.page.getByLabel('Wi-Fi name');
  await tv.keys('m');
  await tv.choose('Wi-Fi and address');
  await tv.walkTo(name);
  await tv.page.keyboard.type('hxme');
  await tv.keys('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowRight', 'Backspace', 'o');
  await expect(name).toHaveValue('home');
  await tv.keys('Home', 'ArrowLeft');
  await expect(name).not.toBeFocused();
  await tv.keys('Backspace');
  await expect(tv.page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
});

test('a held Enter opens the menu, and goes no further', async ({ room, tv }) => {
  room.keep(await joinPhones(room.host, ['Ana', 'Bo', 'Chidi']));
  await expect(tv.page.getByRole('list', { name: 'The table' })).toContainText('Chidi');
  await tv.page.keyboard.down('Enter');
  await expect(tv.button('Start game')).toBeFocused();
  for (let repeats = 0; repeats < 3; repeats++) await tv.page.keyboard.down('Enter');
  await tv.page.keyboard.up('Enter');
  // The TV's commands reach the host in order, so a start would have come before this.
  await tv.keys('v');
  await held(room, ({ party }) => party).toMatchObject({ stage: 'lobby', settings: { muted: true } });
});
