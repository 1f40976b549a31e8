import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { PHONE_SIZES } from '../support/phone-layout';
import { test } from '../support/phone-party';
import { playCards } from '../support/scripted-seats';

const faces = (phone) => phone.cards.locator('.face').filter({ visible: true });

test('one tap turns a whole stack, as one move a card, and a Dud is told', async ({ party }) => {
  const { ana, seats } = await party.game();
  await ana.play('Dud', 'Rose', 'Rose');
  await seats.move([1, 2], playCards('rose'));
  await ana.open(5);
  await ana.tap('Flip your stack');
  await expect(ana.page.getByRole('heading', { name: '3 more Roses' })).toBeVisible();
  await expect(ana.page.getByRole('main')).toContainText('a Dud, which does nothing');
  await party.tv.until(({ frame }) => frame?.table.challenge?.flips.length >= 3);
  const { flips } = party.tv.state.frame.table.challenge;
  expect(flips.map(({ stack, card }) => [stack, card])).toEqual([
    [0, 'rose'],
    [0, 'rose'],
    [0, 'dud'],
  ]);
});

test('the hand follows each change of mind, and the owner is told', async ({ party }) => {
  const ana = await party.join('Ana');
  const bo = await party.join('Bo');
  const seats = await party.scripted('Chidi');
  await party.tv.must({ type: 'configure', settings: { deck: [] } });
  await ana.startGame();
  await ana.play('Rose');
  await bo.play('Skull');
  await seats.move([2], playCards('rose'));
  await ana.open(3);
  await ana.flipOwn(1);
  await ana.tap(/^Bo/);
  await expect(bo.text('Ana’s hand is over your card')).toBeVisible();
  // Those words lie over the title, and no line of it may show half covered.
  for (const line of ['h1', '.titles b', '.latest'])
    await expect(bo.page.locator(line)).toHaveCSS('opacity', '0');
  await ana.tap(/^Chidi/);
  await party.tv.until(({ aim }) => aim?.stack === 2);
  await expect(bo.text('hand is over')).toBeHidden();

  await ana.tap(/^Bo/, 'Flip Bo’s top card');
  await bo.tap('Card 3');
  await expect(ana.text('Bo’s hand is over one of your cards')).toBeVisible();
  await bo.confirm();
  await expect(ana.page.getByRole('log')).toContainText(/You lost a (Rose|Skull|Dud)\./);
  await ana.tap('History');
  await expect(ana.page.getByRole('listitem').filter({ hasText: /^Round \d/ })).toHaveCount(2);
});

test('an open history keeps a leaver’s name on their moves, and gives the bot its own', async ({ party }) => {
  const { ana, seats } = await party.game();
  await ana.play('Rose');
  await seats.move([1, 2], playCards('rose'));
  await ana.play('Rose');
  await ana.tap('History');
  const lines = (text) => ana.page.locator('.history li').filter({ hasText: text });
  await expect(lines(/Bo\W+plays/)).toHaveCount(1);
  await seats.phones[0].must({ type: 'leave' });
  const bot = await party.tv.until(({ party: { players } }) => players[1].bot && players[1]);
  await expect(lines(bot.name).first()).toBeVisible();
  await expect(lines(/Bo\W+plays/)).toHaveCount(1);
});

test('cards lie face down unless they are being chosen or held, and the rest keep their order', async ({
  party,
}) => {
  const { ana, seats } = await party.game();
  const hand = ana.move.locator('.hand button');
  await expect(faces(ana)).toHaveCount(5);
  const before = await hand.allTextContents();
  await ana.play('Rose');
  await expect(ana.move).toBeHidden();
  await expect(faces(ana)).toHaveCount(0);
  await ana.cards.hover();
  await ana.page.mouse.down();
  await expect(faces(ana)).toHaveCount(5);
  await ana.page.mouse.up();
  await expect(faces(ana)).toHaveCount(0);

  await seats.move([1, 2], playCards('rose'));
  await expect(hand).toHaveText(before.toSpliced(before.indexOf('Rose'), 1));
  await expect(faces(ana)).toHaveCount(4);
});

test('a bid shows the rivals, the true number of Roses and the card that changed it', async ({ party }) => {
  const { ana, seats } = await party.game({ pinned: ['high-stakes'], settings: { suddenDeath: 1 } });
  await ana.play('Rose');
  await seats.move([1, 2], playCards('rose', 'dud'));
  await ana.play('Rose');
  await seats.move([1], { type: 'bid', amount: 2 });
  await seats.move([2], { type: 'pass' });
  await ana.pick(5);
  await expect(ana.page.getByRole('list', { name: 'Rivals' }).getByRole('listitem')).toHaveText([
    'Bo5 cards, 2 downbid 2',
    'Chidi5 cards, 2 downpassed',
  ]);
  await expect(ana.move).toContainText('Bid 5: 5 Roses win you the game.');
  await expect(ana.page.getByRole('main')).toContainText('High Stakes');
});

test.describe('a decision tells a rule card once', () => {
  async function expectOnce(phone, ...names) {
    await expect(phone.move).toBeVisible();
    for (const name of names) await expect(phone.page.getByRole('main').getByText(name)).toHaveCount(1);
  }

  test('on playing, which leaves room to say why nobody may open', async ({ party }) => {
    const { ana } = await party.game({ pinned: ['card-inflation'] });
    await expectOnce(ana, 'Card Inflation:', 'Nobody may open until everyone has a card down.');
  });

  test('on opening with a full stack', async ({ party }) => {
    const { ana, seats } = await party.game({ pinned: ['short-fuse', 'tall-order'] });
    await ana.play('Rose', 'Rose');
    await seats.move([1, 2], playCards('rose', 'rose'));
    await expectOnce(ana, '6 cards on the table.', 'Short Fuse', 'Tall Order');
  });

  test('on raising and flipping, and still says that one’s own stack comes first', async ({ party }) => {
    const { ana, seats } = await party.game({ pinned: ['high-stakes', 'grudge-match'] });
    await ana.play('Rose');
    await seats.move([1, 2], playCards('rose', 'rose'));
    await ana.play('Rose');
    await seats.move([1], { type: 'bid', amount: 2 });
    await seats.move([2], { type: 'pass' });
    await expectOnce(ana, 'Beat a bid of 2?', 'High Stakes');
    await ana.bid(6);
    await expectOnce(ana, 'Your own stack comes first.');
    await ana.flipOwn(2);
    await expectOnce(ana, '4 more Roses', 'Grudge Match');
  });

  async function withHouseCard(party, name, effects, ...pinned) {
    await party.tv.must({ type: 'save-card', card: { name, text: 'Ours.', effects } });
    return party.game({ pinned: [party.tv.state.houseCards[0].id, ...pinned] });
  }

  test('and keeps a reason that happens to hold a house card’s name', async ({ party }) => {
    const { ana, seats } = await withHouseCard(party, 'Your', [
      { effect: 'bottom-flips' },
      { effect: 'fewest-cards-played', amount: 2 },
    ]);
    await ana.play('Rose', 'Rose');
    await seats.move([1, 2], playCards('rose', 'rose'));
    await ana.open(6);
    await expectOnce(ana, 'Your: ', 'Your own stack comes first.');
  });

  test('even one that changes it in two ways', async ({ party }) => {
    const effects = [
      { effect: 'fewest-cards-played', amount: 2 },
      { effect: 'lowest-opening', amount: 4 },
    ];
    const { ana, seats } = await withHouseCard(party, 'Steep', effects, 'spin-to-win');
    await ana.play('Rose', 'Rose');
    await seats.move([1, 2], playCards('rose', 'rose'));
    await expectOnce(ana, 'Changed by Steep and Spin to Win.');
  });

  test('and only on the screen that it changes', async ({ party }) => {
    const { ana, seats } = await party.game({ pinned: ['card-inflation', 'tall-order'] });
    await ana.play('Rose', 'Rose');
    await seats.move([1, 2], playCards('rose', 'rose'));
    await expectOnce(ana, 'Card Inflation:', 'Tall Order');
    await ana.tap('Open the bidding');
    await expectOnce(ana, '6 cards on the table.', 'Tall Order');
    await expect(ana.page.getByRole('main')).not.toContainText('Card Inflation');
  });

  test('and a screen that does not tell it is not made smaller for it', async ({ party }) => {
    const { ana, seats } = await party.game({ pinned: ['card-inflation'] });
    await ana.play('Rose', 'Rose');
    await seats.move([1, 2], playCards('rose', 'rose'));
    await expect(ana.page.locator('.turn')).toHaveClass(/wordy/);
    await ana.tap('Open the bidding');
    await expect(ana.page.locator('.turn.bids')).not.toHaveClass(/wordy/);
  });

  test('when it is the news of the round', async ({ party }) => {
    const { ana } = await party.game({ settings: { deck: ['card-inflation'], ruleEvery: 1 } });
    await expectOnce(ana, 'New rule: Card Inflation.', 'Card Inflation');
  });
});

for (const mostRules of [0, 2]) {
  test(`pinned cards are told at the deal, apart from a new one, with mostRules ${mostRules}`, async ({
    party,
  }) => {
    const settings = { mostRules, deck: ['body-count'], ruleEvery: 1 };
    const { ana } = await party.game({ pinned: ['x-ray', 'underdog'], settings });
    const line = 'In play from the start: X-Ray and Underdog.';
    await expect(ana.page.getByRole('main')).toContainText(`${line} New rule: Body Count.`);
    await expect(ana.page.getByRole('log')).toContainText(line);
  });
}

test('Body Count tells a bidder in words that the table hides no Skulls', async ({ party }) => {
  const { ana, seats } = await party.game({ pinned: ['body-count'] });
  await ana.play('Rose');
  await seats.move([1, 2], playCards('rose'));
  await ana.play('Rose');
  await seats.move([1], { type: 'bid', amount: 2 });
  await seats.move([2], { type: 'pass' });
  await expect(ana.page.getByRole('main')).toContainText('4 cards on the table, hiding no Skulls.');
});

test('many pinned cards are counted on the screen, and named to a screen reader', async ({ party }) => {
  const { ana } = await party.game({
    pinned: ['x-ray', 'underdog', 'body-count', 'bottoms-up', 'open-casket'],
  });
  await expect(ana.page.getByRole('main')).toContainText('with 5 rules in play from the start.');
  await expect(ana.page.getByRole('log')).toContainText('Bottoms Up and Open Casket.');
});

test('a house card’s effects are told as it turns up, in the rules and on offer', async ({ party }) => {
  const { tv } = party;
  const effects = [{ effect: 'final-pass' }];
  for (const name of ['Sip 1', 'Sip 2', 'Sip 3'])
    await tv.must({ type: 'save-card', card: { name, text: 'Take a sip', effects } });
  const deck = tv.state.houseCards.map(({ id }) => id);
  const { ana, seats } = await party.game({ settings: { deck, ruleChoice: true, ruleEvery: 1 } });
  await expect.soft(ana.page.getByRole('main')).toContainText(/Sip \d\. Take a sip\. A pass is final\./);

  const face = /^Sip \d House card Take a sip A pass is final\.$/;
  await ana.tap(/^Rules/);
  await expect.soft(ana.page.locator('.rule-card')).toHaveText(face);
  await ana.page.goBack();

  await ana.play('Skull');
  await seats.move([1, 2], playCards('rose'));
  await ana.open(3);
  await ana.flipOwn(1);
  await ana.giveUp('Dud');
  await expect(ana.page.locator('.offered')).toHaveText([face, face]);
});

test('a waiting phone names the round, and each rule on offer, once', async ({ party }) => {
  const seats = await party.scripted('Ana', 'Bo');
  const chidi = await party.join('Chidi');
  const starter = await party.tv.until(({ party }) => party.players[0]?.id);
  const deck = ['open-casket', 'body-count', 'x-ray'];
  await party.tv.must({ type: 'configure', settings: { deck, ruleChoice: true, ruleEvery: 1, starter } });
  await party.tv.must({ type: 'start' });
  const main = chidi.page.getByRole('main');
  await expect(chidi.text('Ana to play')).toBeVisible();
  await expect.soft(main.getByText('Round 1')).toHaveCount(1);

  await seats.move([0, 1], playCards('skull'));
  await chidi.play('Rose');
  await seats.move(
    [0],
    { type: 'bid', amount: 3 },
    { type: 'flip', stack: 0 },
    { type: 'discard', card: 'dud' },
  );
  await expect(chidi.text('Cheer for a card')).toBeVisible();
  await expect(main.getByText(/Open Casket|Body Count|X-Ray/)).toHaveCount(2);
});

test('a first game gets hints, a word after each challenge, a recap and a picture to keep', async ({
  party,
}) => {
  const ana = await party.phone();
  await ana.visit(party.program.joinUrl);
  await ana.tap('First game?');
  await ana.join('Ana');
  const seats = await party.scripted('Bo', 'Chidi');
  await party.tv.must({ type: 'configure', settings: { deck: [] } });
  await ana.startGame();
  const advice = [];
  for (let round = 1; round <= 2; round++) {
    await ana.choose('Rose', 'Rose');
    advice.push(await ana.page.locator('.hint').textContent());
    await ana.confirm();
    await seats.move([1, 2], playCards('skull'));
    await ana.open(2);
    await seats.move([1, 2], { type: 'pass' });
    await ana.flipOwn(2);
  }
  expect(advice[1]).not.toBe(advice[0]);
  await expect(ana.page.getByRole('region', { name: 'Your game' })).toContainText(/You/);

  await ana.tap('Recap and scores');
  await ana.button('Save as a picture').first().tap();
  const download = ana.page.waitForEvent('download');
  await ana.page.getByRole('link', { name: 'Download the picture' }).tap();
  const { width, height, data } = PNG.sync.read(readFileSync(await (await download).path()));
  expect([width, height]).toEqual([1080, 1080]);
  expect(new Set(data).size).toBeGreaterThan(200);
});

for (const [table, firstTo] of [
  ['the scores', 0],
  ['a series', 3],
]) {
  test(`after a game, the phone lists as much of ${table} as fits, and its owner`, async ({ party }) => {
    const seats = await party.scripted('Ana', 'Bo', 'Chidi', 'Dee');
    const zoe = await party.join('Zoë');
    const starter = await party.tv.until(({ party }) => party.players[0]?.id);
    await party.tv.must({
      type: 'configure',
      settings: { mode: 'classic', suddenDeath: 1, firstTo, starter },
    });
    await party.tv.must({ type: 'start' });
    await seats.move([0, 1, 2, 3], playCards('rose'));
    await zoe.play('Rose');
    await seats.move([0], { type: 'bid', amount: 1 });
    await seats.move([1, 2, 3], { type: 'pass' });
    await zoe.tap('Pass');
    await seats.move([0], { type: 'flip', stack: 0 });

    const names = zoe.page.locator('.standings .name');
    await zoe.page.setViewportSize(PHONE_SIZES.tall);
    await expect(names).toHaveText(['Ana', 'Bo', 'Chidi', 'Dee', 'Zoë']);
    await zoe.page.setViewportSize({ width: 320, height: 450 });
    await expect(names).toHaveText(['Ana', 'Bo', 'Zoë']);
    await expect(zoe.page.locator('.standings .after-gap .name')).toHaveText(['Zoë']);
    // Hers is the last row of all, so no line stands for more under it.
    await expect(zoe.page.locator('.standings tbody')).toHaveCSS('border-bottom-style', 'none');
    await zoe.tap('Recap and scores');
    await expect(zoe.page.locator('.sheet .standings').last().locator('.name')).toHaveCount(5);
    await zoe.tap('Close');
    await expect(names).toHaveText(['Ana', 'Bo', 'Zoë']);
    await zoe.page.setViewportSize(PHONE_SIZES.tall);
    await expect(names).toHaveCount(5);
  });
}

test('a winner’s record shows the win, with the rating written as on the TV', async ({ party }) => {
  const { ana, seats } = await party.game({ settings: { suddenDeath: 1 } });
  await ana.play('Rose', 'Rose');
  await seats.move([1, 2], playCards('rose'));
  await ana.open(2);
  await seats.move([1, 2], { type: 'pass' });
  await ana.flipOwn(2);
  await expect(ana.ending).toBeVisible();
  await ana.tap('Menu', 'My record');

  await party.tv.must({ type: 'list-regulars', period: 'all' });
  const { rating } = await party.tv.until(({ regulars }) => regulars?.find(({ wins }) => wins));
  expect(rating).toBeGreaterThan(1000);
  await expect(ana.page.getByRole('definition')).toHaveText([String(rating), '1', '1', '1', '0%', '–']);
});

test('the tally of predictions is on every phone, and is kept up to date in a seat', async ({ party }) => {
  const { ana, seats } = await party.game({ settings: { suddenDeath: 1 } });
  const dee = await party.join('Dee');
  await ana.play('Rose', 'Rose');
  await seats.move([1, 2], playCards('rose'));
  await ana.open(2);
  await seats.move([1, 2], { type: 'pass' });
  await dee.tap('Makes it');
  await party.tv.until(({ predictions }) => predictions.wins);
  await ana.flipOwn(2);
  await dee.tap('Recap and scores');
  await expect(dee.page.locator('.tally')).toHaveText(['Dee 1 of 1 right']);

  await ana.tap('Play again');
  await expect(dee.cards).toBeVisible();
  await dee.tap('Menu', 'Scores');
  await ana.tap('Menu', 'Scores');
  for (const { page } of [ana, dee]) await expect(page.locator('.tally')).toHaveText(['Dee 1 of 1 right']);
  const { id } = party.tv.state.party.players.find(({ name }) => name === 'Dee');
  await party.tv.must({ type: 'rename', member: id, name: 'Di' });
  for (const { page } of [ana, dee]) await expect(page.locator('.tally')).toHaveText(['Di 1 of 1 right']);
});

test('a player who is out returns to choose a rule, and skips to the end once only bots are left', async ({
  party,
}) => {
  const deck = [
    'underdog',
    'heavy-crown',
    'open-casket',
    'late-bloomer',
    'body-count',
    'no-take-backs',
    'x-ray',
    'high-stakes',
  ];
  const { ana, seats } = await party.game({
    pinned: ['double-jeopardy'],
    settings: { deck, ruleChoice: true, ruleEvery: 1 },
  });
  for (const discards of [2, 2, 0]) {
    await ana.play('Skull');
    await seats.move([1, 2], playCards('rose'));
    if (discards) await ana.tap('Open the bidding');
    await ana.bid(3);
    await ana.flipOwn(1);
    for (let left = discards; left > 0; left--) await ana.giveUp(/Rose|Dud/);
    if (!discards) await ana.tap(/^Bo/, 'Bo starts');
    const { offer } = await party.tv.until(({ frame }) => frame.table.offer && frame.table);
    await seats.phones[0].must({ type: 'cheer', rule: offer.rules[1] });
    await expect(ana.text('your ghost')).toBeVisible({ visible: !discards });
    await ana.tap('1 cheer', 'Take this rule');
    await party.tv.until(({ frame }) => frame.table.rules.includes(offer.rules[1]));
  }
  await party.tv.must({ type: 'configure', settings: { speed: 'relaxed' } });
  for (const phone of seats.phones) await phone.must({ type: 'leave' });
  await ana.tap('skip to the end');
  await expect(ana.ending).toContainText('wins');
});

test('a move on a dead link says that it is being sent, and a sheet keeps the timer in sight', async ({
  party,
}) => {
  const phone = await party.phone();
  await phone.page.routeWebSocket('**/ws', (socket) => {
    const host = socket.connectToServer();
    socket.onMessage((text) => text.includes('"move"') || host.send(text));
  });
  const { ana } = await party.game({ phone, settings: { turnSeconds: 60 } });
  await ana.tap('Rules');
  await expect(ana.page.getByRole('timer')).toBeVisible();
  await ana.tap('It’s your turn');
  await ana.play('Rose');
  await expect(ana.text('Sending your move…')).toBeVisible();
});

test('in privacy mode every hand looks the same until it is held', async ({ party }) => {
  const { ana } = await party.game();
  await ana.tap('Menu', 'Privacy mode', 'Close');
  const covered = await ana.cards.screenshot();
  await expect(async () => {
    const names = await ana.move.getByRole('button').allTextContents();
    await ana.page.reload();
    await expect(ana.move).toBeVisible();
    expect(await ana.move.getByRole('button').allTextContents()).not.toEqual(names);
  }).toPass();
  await expect.poll(async () => (await ana.cards.screenshot()).equals(covered)).toBe(true);

  const face = ana.button('Skull').locator('.face');
  await ana.button('Skull').hover();
  await expect(face).toBeHidden();
  await ana.page.mouse.down();
  await expect(face).toBeVisible();
  await ana.page.mouse.up();
  await expect(face).toBeHidden();
  await expect(ana.move.getByRole('button', { pressed: true })).toHaveCount(0);
});

test('hints warn of a losing bid, only for a player who asked', async ({ party }) => {
  const { ana, seats } = await party.game();
  await ana.play('Skull', 'Rose', 'Rose');
  await seats.move([1, 2], playCards('rose'));
  const warning = ana.page.getByText('would lose');
  await ana.tap('Open the bidding', /^3$/);
  await expect(warning).toBeHidden();
  await ana.tap('Menu', 'Hints', 'Close');
  await expect(warning).toBeVisible();
  await ana.tap(/^2$/);
  await expect(warning).toBeHidden();
});

test('a screen reader hears each event, and is taken to each decision', async ({ party }) => {
  const { ana, seats } = await party.game();
  const title = ana.page.getByRole('heading', { name: 'Your turn' });
  await expect(title).toBeFocused();
  await ana.button('Skull').press('Enter');
  await ana.button('Play 1 card').press('Enter');
  await ana.button('laugh').focus();
  await seats.move([1, 2], playCards('rose', 'dud'));
  await expect(ana.page.getByRole('log')).toContainText(
    'Ana plays 1 card.Bo plays 2 cards.Chidi plays 2 cards.',
  );
  await expect(title).toBeFocused();

  await ana.tap('History');
  await expect(ana.page.getByRole('heading', { name: 'History' })).toBeFocused();
  await ana.page.goBack();
  await expect(title).toBeFocused();
});

test('a pause stops the timer and the taps', async ({ party }) => {
  const phone = await party.phone();
  await phone.page.clock.install();
  await party.tv.must({ type: 'configure', settings: { turnSeconds: 60 } });
  const { ana } = await party.game({ phone });
  const timer = ana.page.getByRole('timer');
  const seconds = async () => Number.parseInt(await timer.textContent(), 10);
  await ana.tap('Menu', 'Pause the game');
  await expect(ana.button('Resume')).toBeVisible();
  await expect(ana.move.getByRole('button', { disabled: false })).toHaveCount(0);
  const left = await seconds();
  await ana.page.clock.runFor(2000);
  expect(await seconds()).toBe(left);
  await ana.tap('Resume');
  await expect.poll(seconds).toBeLessThan(left);
});

test('the rules promise another card only while one can turn up', async ({ party }) => {
  const { ana } = await party.game({ settings: { deck: ['x-ray', 'underdog'] } });
  await ana.tap('Rules');
  await expect(ana.text('Another turns up after 2 more lost cards.')).toBeVisible();

  await party.tv.must({ type: 'end-game' });
  const settings = { pinned: ['sealed-bids'], deck: ['no-take-backs'] };
  await party.tv.must({ type: 'configure', settings });
  await ana.startGame();
  await expect(ana.move).toBeVisible();
  await ana.tap('Rules');
  await expect(ana.page.getByRole('heading', { name: 'In play' })).toBeVisible();
  await expect(ana.text('Another turns up')).toBeHidden();
});
