/** Taps that were meant for something else. The page's clock is stopped, so they are as quick as can be. */
import { expect } from '@playwright/test';
import { holdBack } from '../support/hold-back';
import { test } from '../support/phone-party';
import { playCards } from '../support/scripted-seats';

async function guardedPhone(party) {
  const phone = await party.phone({ guarded: true });
  await phone.page.clock.install();
  return phone;
}

/** Waits until the control takes taps, stops the clock, and gives a way to touch where it is now. */
async function fingerOn({ page }, control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1500));
  return () => page.touchscreen.tap(x + width / 2, y + height / 2);
}

/** The types of the commands that the page sends from now on. */
function sentBy({ page }) {
  const types = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => types.push(JSON.parse(payload).type)),
  );
  return () => types.splice(0).filter((type) => type !== 'ping');
}

test('a double tap does not answer the next prompt', async ({ party }) => {
  const { ana, seats } = await party.game({ phone: await guardedPhone(party), pinned: ['bottoms-up'] });
  await ana.play('Rose', 'Rose', 'Rose');
  await seats.move([1, 2], playCards('rose'));
  await ana.open(5);
  const flip = ana.button('Flip your top card');
  const touch = await fingerOn(ana, flip);
  await touch();
  await expect(ana.page.getByRole('heading', { name: '4 more Roses' })).toBeVisible();
  await touch();
  await flip.press('Enter');
  expect(await ana.page.getByRole('heading', { name: '4 more Roses' }).isVisible()).toBe(true);
  await ana.page.clock.resume();

  await flip.tap();
  await expect(ana.page.getByRole('heading', { name: '3 more Roses' })).toBeVisible();
});

test('no tap lands on anything that a move, or the next turn, has just put under the finger', async ({
  party,
}) => {
  const phone = await guardedPhone(party);
  const sent = sentBy(phone);
  const { ana, seats } = await party.game({ phone });
  await ana.play('Rose', 'Rose');
  await seats.move([1, 2], playCards('skull'));
  await ana.open(2);
  await seats.move([1, 2], { type: 'pass' });
  await ana.flipOwn(2);
  await ana.choose('Skull');
  const touch = await fingerOn(ana, ana.button('Play 1 card'));
  sent();

  async function touchEveryControl() {
    for (const control of await ana.page.getByRole('main').getByRole('button').all()) {
      const { x, y } = await control.boundingBox();
      await ana.page.touchscreen.tap(x + 20, y + 20);
    }
  }
  await touch();
  await expect(ana.button('laugh')).toBeVisible();
  await touchEveryControl();
  await seats.move([1], playCards('rose'));
  await seats.move([2], playCards('rose'));
  await expect(ana.move).toBeVisible();
  await touchEveryControl();
  await expect(ana.move.getByRole('button', { pressed: true })).toHaveCount(0);
  await expect(ana.button('Open the bidding')).toBeVisible();
  expect(sent()).toEqual(['move']);
});

test('tapping Add a bot again and again adds bots, and nothing else', async ({ party }) => {
  const phone = await guardedPhone(party);
  const sent = sentBy(phone);
  const ana = await party.join('Ana', phone);
  const touch = await fingerOn(ana, ana.button('Hard'));
  sent();
  await touch();
  await expect(ana.text('hard bot')).toBeVisible();
  for (let again = 0; again < 4; again++) await touch();
  expect(new Set(sent())).toEqual(new Set(['add-bot']));
});

test('a flurry of reactions puts no complaint over the menu', async ({ party }) => {
  await party.scripted('Bo');
  const phone = await party.phone();
  const answers = [];
  phone.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => answers.push(JSON.parse(String(payload)).code)),
  );
  await party.join('Ana', phone);
  await phone.button('laugh').evaluate((button: HTMLElement) => {
    for (let taps = 0; taps < 5; taps++) button.click();
  });
  await expect.poll(() => answers.filter((code) => code === 'too-fast')).toHaveLength(2);
  // Whatever the refusals set off is drawn by the time that later news is.
  await party.scripted('Chidi');
  await expect(phone.text('Chidi')).toBeVisible();
  expect(await phone.page.getByRole('status').textContent()).toBe('');
});

const SAVES = {
  'save-card': async (phone) => {
    await phone.hostTool('House cards', 'Write a card');
    await phone.page.getByLabel('Card name').fill('Stare');
    await phone.page.getByLabel('The rule').fill('Look the owner in the eye.');
    await phone.tap('Save the card');
  },
  rename: async (phone) => {
    await phone.tap('Menu', 'Change my name');
    await phone.page.getByRole('textbox').fill('Anna');
    await phone.tap('Save');
  },
};

for (const [type, save] of Object.entries(SAVES)) {
  test(`a late answer to ${type} does not bring back a menu that was closed`, async ({ party }) => {
    const ana = await party.phone();
    const heldBack = await holdBack(ana.page, type);
    await party.join('Ana', ana);
    await save(ana);
    await ana.tap('Close');
    await expect.poll(() => heldBack).toHaveLength(1);
    heldBack[0]();
    await party.tv.until(({ houseCards, party }) => houseCards.length || party.players[0].name === 'Anna');
    // The phone hears of Bo only after the answer.
    await party.scripted('Bo');
    await expect(ana.text(/^Bo$/)).toBeVisible();
  });
}

test('Back returns to the same part of a guest’s menu, which opens at its top', async ({ party }) => {
  const ana = await party.join('Ana', await party.phone({ viewport: { width: 320, height: 568 } }));
  const leave = ana.button('Leave the party');
  await ana.tap('Menu', 'Leave the party', 'Back');
  await expect(leave).toBeInViewport();
  await ana.tap('Close', 'Menu');
  await expect(ana.button('Host tools')).toBeInViewport();
  await expect(leave).not.toBeInViewport();
});
