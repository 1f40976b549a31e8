import { expect } from '@playwright/test';
import { movesOf } from '../../src-main/game/decision';
import { HOST_AWAY_MS } from '../../src-main/party/model/state';
import { NAMES } from '../support/party-rig';
import { PHONE_SIZES } from '../support/phone-layout';
import { test } from '../support/phone-party';
import { rigBehind } from '../support/rigged-phone';
import { playCards } from '../support/scripted-seats';

const DAMAGE = 'A saved game is damaged.';

const bannersOf = (phone) => phone.page.locator('.banner p');

/** In Classic everyone owes their first card at once. The first name is the host's. */
async function gameWithAna(party, names, overtake?) {
  const ana = await party.phone({ viewport: PHONE_SIZES.small });
  const rig = await rigBehind(ana, party.program, overtake);
  for (const name of names) await (name === 'Ana' ? ana.join(name) : rig.join(name));
  rig.start([], { mode: 'classic' });
  await expect(ana.move).toBeVisible();
  return { ana, rig };
}

/** Any change finds out how the store is doing. */
const useStore = (rig) => rig.tv.must({ type: 'lock', locked: false });

test('playing unsaved leaves no banner over the host’s game, and hides no later notice', async ({
  party,
}) => {
  const { ana, rig } = await gameWithAna(party, ['Ana', 'Bo', 'Chidi']);
  rig.store.failure = 'ENOSPC';
  useStore(rig);
  await ana.tap('Play on unsaved');
  await expect(bannersOf(ana)).toHaveCount(0);

  rig.store.problems.push(DAMAGE);
  useStore(rig);
  await expect(bannersOf(ana)).toHaveText([DAMAGE]);
  await ana.tap('Dismiss');
  await expect(bannersOf(ana)).toHaveCount(0);

  await ana.tap('Menu', 'Host tools');
  await expect(ana.text('Playing unsaved')).toBeVisible();
  rig.store.failure = null;
  useStore(rig);
  await expect(ana.text('Playing unsaved')).toBeHidden();
});

test('news of two lines leaves the decision’s title in sight, and goes by itself', async ({ party }) => {
  const { ana, rig } = await gameWithAna(party, ['Ana', 'Bo', 'Chidi']);
  await ana.page.clock.install();
  rig.tv.must({ type: 'configure', settings: { turnSeconds: 15 } });
  rig.clock.advance(15_000);
  const news = ana.toasts;
  await expect(news).toHaveText(['Time ran out, so a bot made that move for you.']);
  rig.tv.must({ type: 'configure', settings: { turnSeconds: 0 } });
  await expect(ana.move).toBeVisible();
  const boxes = () => Promise.all([news.boundingBox(), ana.page.getByRole('heading').boundingBox()]);
  const [toast, title] = await boxes();
  expect(toast.y + toast.height).toBeLessThanOrEqual(title.y);
  await ana.page.setViewportSize(PHONE_SIZES.sideways);
  const [beside, sideways] = await boxes();
  expect(beside.x).toBeGreaterThanOrEqual(sideways.x + sideways.width);
  await ana.page.clock.runFor(7000);
  await expect(news).toHaveCount(0);
});

const endOfWords = (box) =>
  box.evaluate(({ lastChild }) => {
    const words = document.createRange();
    words.selectNode(lastChild);
    return words.getBoundingClientRect().right;
  });

test('on a phone on its side, news leaves the timer’s seconds in sight', async ({ party }) => {
  const { ana, rig } = await gameWithAna(party, ['Ana', 'Bo', 'Chidi']);
  await ana.page.setViewportSize(PHONE_SIZES.sideways);
  rig.tv.must({ type: 'configure', settings: { turnSeconds: 15 } });
  rig.clock.advance(15_000);
  await expect(ana.toasts).toHaveCount(1);
  const secondsEnd = await endOfWords(ana.page.getByRole('timer'));
  expect(secondsEnd).toBeLessThanOrEqual((await ana.toasts.boundingBox()).x);
});

test('on a phone on its side, news leaves a sheet’s title in sight', async ({ party }) => {
  const { ana, rig } = await gameWithAna(party, ['Ana', 'Bo', 'Chidi']);
  await ana.page.setViewportSize(PHONE_SIZES.sideways);
  await ana.tap('Menu', 'Change my name');
  const title = ana.page.getByRole('heading', { name: 'Change my name' });
  await expect(title).toBeVisible();
  rig.tv.must({ type: 'configure', settings: { turnSeconds: 15 } });
  rig.clock.advance(15_000);
  await expect(ana.toasts).toHaveCount(1);
  expect(await endOfWords(title)).toBeLessThanOrEqual((await ana.toasts.boundingBox()).x);
});

test('upright, news leaves the ways out of a sheet in sight', async ({ party }) => {
  const { ana, rig } = await gameWithAna(party, ['Ana', 'Bo', 'Chidi']);
  await ana.tap('Menu', 'Change my name');
  await expect(ana.page.getByRole('textbox')).toBeVisible();
  rig.tv.must({ type: 'configure', settings: { turnSeconds: 15 } });
  rig.clock.advance(15_000);
  await expect(ana.toasts).toHaveCount(1);
  const [back, toast, close] = await Promise.all(
    [ana.button('Back'), ana.toasts, ana.button('Close')].map((each) => each.boundingBox()),
  );
  expect(back.x + back.width).toBeLessThanOrEqual(toast.x);
  expect(toast.x + toast.width).toBeLessThanOrEqual(close.x);
});

const putAway = ({ page }, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('news waits for a phone that is put away, which keeps only the latest on each topic', async ({
  party,
}) => {
  const gus = await party.phone();
  const rig = await rigBehind(gus, party.program);
  const [ana] = NAMES.map(rig.join);
  await gus.join('Gus');
  await gus.page.clock.install();
  await expect.poll(() => rig.tv.party.audience).toHaveLength(1);
  const member = rig.tv.party.audience[0].id;

  await putAway(gus, true);
  ana.must({ type: 'leave' });
  rig.tv.must({ type: 'make-host', member });
  rig.tv.must({ type: 'remove', member });
  await expect(gus.page.getByRole('textbox', { name: 'Name' })).toBeVisible();
  await gus.page.clock.runFor(60_000);
  await putAway(gus, false);
  await expect(gus.toasts).toHaveText(['You are now the host.', 'The host has removed you from the party.']);
  await gus.page.clock.runFor(7000);
  await expect(gus.toasts).toHaveCount(0);
});

test('the news of a removal goes when its guest joins again', async ({ party }) => {
  const gus = await party.phone();
  const rig = await rigBehind(gus, party.program);
  rig.join('Ana');
  await gus.join('Gus');
  rig.tv.must({ type: 'remove', member: rig.tv.party.players[1].id });
  await expect(gus.toasts).toHaveText(['The host has removed you from the party.']);
  await gus.join('Gus');
  // Read at once, since a toast that is waited for goes by itself.
  expect(await gus.toasts.allTextContents()).toEqual([]);
});

test('a move that comes too late is not refused without the news of why', async ({ party }) => {
  const { ana, rig } = await gameWithAna(party, ['Ana', 'Bo', 'Chidi'], ({ type }) => {
    if (type === 'move') rig.clock.advance(60_000);
  });
  rig.tv.must({ type: 'configure', settings: { turnSeconds: 60 } });
  // The seeded bot plays a Rose, and the same move would pass as a repeat.
  await ana.play('Skull');
  await expect(ana.toasts).toHaveText([/^Time ran out/, 'The game has moved on since then.']);
});

test('the timer stands still while the disk fails, as the host’s does', async ({ party }) => {
  const { ana, rig } = await gameWithAna(party, ['Ana', 'Bo', 'Chidi']);
  await ana.page.clock.install();
  rig.tv.must({ type: 'configure', settings: { turnSeconds: 60 } });
  rig.store.failure = 'ENOSPC';
  useStore(rig);
  await expect(bannersOf(ana)).toHaveText([/disk is full/]);
  const seconds = async () => Number.parseInt(await ana.page.getByRole('timer').textContent(), 10);
  await ana.page.clock.runFor(3000);
  expect(await seconds()).toBe(60);
  await ana.tap('Play on unsaved');
  await expect.poll(seconds).toBeLessThan(60);
});

test('the host is asked one thing at a time, the most pressing first', async ({ party }) => {
  const { ana, rig } = await gameWithAna(party, ['Ana', 'Bo', 'Chidi']);
  const [bo, chidi] = rig.phones;
  bo.drop();
  rig.scan().must({ type: 'ask-seat', player: chidi.id });
  rig.store.problems.push(DAMAGE);
  rig.store.failure = 'ENOSPC';
  useStore(rig);

  await expect(bannersOf(ana)).toHaveText([/says it is Chidi/]);
  await ana.tap('Refuse');
  await expect(bannersOf(ana)).toHaveText([/disk is full/]);
  rig.store.failure = null;
  await ana.tap('Try again');
  await expect(bannersOf(ana)).toHaveText(['Bo is offline.']);
  await ana.tap('Let a bot play');
  await expect(bannersOf(ana)).toHaveText([DAMAGE]);
  await ana.tap('Dismiss');
  await expect(bannersOf(ana)).toHaveCount(0);
});

test('a move that crosses with a pause is answered by the banner alone, and can be made again', async ({
  party,
}) => {
  let moves = 0;
  const { ana, rig } = await gameWithAna(party, ['Bo', 'Ana', 'Chidi'], ({ type }) => {
    if (type === 'move' && moves++ === 0) rig.tv.must({ type: 'pause', paused: true });
  });
  await ana.play('Rose');
  await expect(bannersOf(ana)).toHaveText(['The game is paused.']);
  rig.tv.must({ type: 'pause', paused: false });
  await expect(bannersOf(ana)).toHaveCount(0);
  expect(await ana.page.getByRole('status').textContent()).toBe('');
  await ana.confirm();
  await expect.poll(() => rig.tv.table.seats[1].down).toBe(1);
});

test('refused cards, a bid on a later page and a discard each come back as they were chosen', async ({
  party,
}) => {
  let refusing = false;
  const { ana, rig } = await gameWithAna(party, NAMES, () => {
    if (refusing) rig.tv.must({ type: 'pause', paused: true });
  });
  async function confirmAfterRefusal() {
    await expect(ana.move.locator('.primary')).toBeEnabled();
    const chosen = await ana.move.ariaSnapshot();
    refusing = true;
    await ana.confirm();
    await expect(bannersOf(ana)).toHaveText(['The game is paused.']);
    refusing = false;
    rig.tv.must({ type: 'pause', paused: false });
    await expect.poll(() => ana.move.ariaSnapshot()).toBe(chosen);
    await ana.confirm();
  }
  async function rivalsMake(move) {
    await expect(ana.page.locator('.watching')).not.toContainText('Sending');
    while (rig.awaited()) expect(rig.awaited().move(move).type).toBe('ack');
  }

  for (const card of ['Skull', 'Rose']) {
    await ana.choose(card);
    await confirmAfterRefusal();
    await rivalsMake(playCards('rose'));
  }
  await ana.tap('Open the bidding');
  await ana.pick(13);
  await confirmAfterRefusal();
  await rivalsMake({ type: 'pass' });
  await ana.flipOwn(2);
  await ana.choose('Skull');
  await confirmAfterRefusal();
  await expect.poll(() => rig.tv.table.seats[0].owned).toBe(3);
});

for (const kind of ['flip', 'take', 'appoint', 'choose']) {
  test(`a refused answer to “${kind}” comes back as it was chosen`, async ({ party }) => {
    const guest = await party.phone();
    const sent = [];
    let owner = null;
    const rig = await rigBehind(guest, party.program, (message) => {
      // The page takes the place of whichever phone first has this choice to make.
      if (message.type === 'hello' && owner) message.token = owner.hello.token;
      if (message.type === 'move' && sent.push(message.move) === 1)
        rig.tv.must({ type: 'pause', paused: true });
    });
    rig.tv.must({ type: 'configure', settings: { seats: 10 } });
    rig.start(10, { mode: 'skrull', ruleChoice: true });
    rig.playUntil(() => {
      const { prompt, secrets } = rig.awaited()?.state.frame ?? {};
      return prompt?.decision.kind === kind && movesOf(prompt.decision, secrets.hand).length > 2;
    });
    owner = rig.awaited();
    await guest.page.reload();

    const choices = guest.move.getByRole('button', { pressed: false, disabled: false });
    await choices.and(guest.page.locator('[aria-pressed]')).last().tap();
    const chosen = await guest.move.ariaSnapshot();
    await guest.confirm();
    await expect(bannersOf(guest)).toHaveText(['The game is paused.']);
    rig.tv.must({ type: 'pause', paused: false });
    await expect.poll(() => guest.move.ariaSnapshot()).toBe(chosen);
    await guest.confirm();
    await expect.poll(() => sent).toEqual([sent[0], sent[0]]);
  });
}

/** Ana is asked to beat Bo's bid of 1, which is not on the disk. */
async function unsavedBidOfOne(party, overtake?) {
  const ana = await party.phone();
  const rig = await rigBehind(ana, party.program, overtake);
  const bo = rig.join('Bo');
  await ana.join('Ana');
  const chidi = rig.join('Chidi');
  rig.start([], { mode: 'classic', starter: bo.id });
  await ana.play('Rose');
  await expect.poll(() => rig.tv.table.seats[1].down).toBe(1);
  for (const phone of [bo, chidi]) phone.move(playCards('rose'));
  rig.store.failure = 'ENOSPC';
  useStore(rig);
  rig.tv.must({ type: 'play-unsaved' });
  expect(bo.move({ type: 'bid', amount: 1 }).unsaved).toBe(true);

  function restartAndBidTwo() {
    rig.restart();
    rig.tv.must({ type: 'play-unsaved' });
    expect(bo.move({ type: 'bid', amount: 2 }).type).toBe('ack');
  }
  return { ana, restartAndBidTwo };
}

test('after a restart that lost unsaved moves, a choice is not carried over to a different question', async ({
  party,
}) => {
  const { ana, restartAndBidTwo } = await unsavedBidOfOne(party);
  await ana.pick(2);
  restartAndBidTwo();
  await expect(ana.text('Beat a bid of 2?')).toBeVisible();
  await expect(ana.move.locator('.primary')).toHaveText('Bid 3');
});

test('a move on its way when an unsaved host dies does not answer a different question', async ({
  party,
}) => {
  let passes = 0;
  const { ana, restartAndBidTwo } = await unsavedBidOfOne(party, ({ move }) => {
    if (move?.type === 'pass' && ++passes === 1) restartAndBidTwo();
  });
  await ana.tap('Pass');
  await expect(ana.text('Beat a bid of 2?')).toBeVisible();
  expect(passes).toBe(1);
});

test('when the disk fails with the host away, a guest who owes a move is offered the way on', async ({
  party,
}) => {
  const { ana, rig } = await gameWithAna(party, ['Bo', 'Ana', 'Chidi']);
  rig.phones[0].drop();
  rig.clock.advance(HOST_AWAY_MS.game);
  rig.store.failure = 'ENOSPC';
  useStore(rig);

  await expect(bannersOf(ana)).toHaveText(['The host is away.']);
  await ana.tap('Become the host', 'Play on unsaved');
  await ana.play('Rose');
  await expect.poll(() => rig.tv.table.seats[1].down).toBe(1);
});
