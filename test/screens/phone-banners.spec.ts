/** What stays in sight when banners take the top of a phone. */
import { expect } from '@playwright/test';
import { PLAIN_NAMES } from '../gallery/phone-tour';
import {
  ALWAYS_IN_SIGHT,
  CARDS_AND_CONTROLS,
  CONTROLS,
  inspectLayout,
  outOfSight,
  PHONE_SIZES,
  TIGHT_SIZES,
} from '../support/phone-layout';
import { typed } from '../support/phone-page';
import { test } from '../support/phone-party';
import { playCards, rivalsAt } from '../support/scripted-seats';
import { connectPhone } from '../support/socket-client';

/** The host has a small phone, and sockets fill the other seats. */
async function startGame(party, players, settings) {
  await party.tv.must({ type: 'configure', settings: { seats: 10, deck: [], suddenDeath: 1, ...settings } });
  const phone = await party.join(PLAIN_NAMES[0], await party.phone({ viewport: PHONE_SIZES.small }));
  const seats = await party.scripted(...PLAIN_NAMES.slice(1, players));
  await phone.startGame();
  return { phone, seats };
}

async function underSeatRequest(party, { phone, seats }, look) {
  const borrowed = await connectPhone(party.program);
  await borrowed.must({ type: 'ask-seat', player: seats.phones[0].state.you.member.id });
  await expect(phone.button('Allow')).toBeVisible();
  await look();
  borrowed.close();
}

async function expectInSight(phone, selector, words) {
  for (const size of TIGHT_SIZES) {
    const where = `${size.height} high`;
    await phone.page.setViewportSize(size);
    expect.soft((await inspectLayout(phone.page)).faults, where).toEqual([]);
    expect.soft(await outOfSight(phone.page, selector), where).toEqual([]);
    await expect.soft(phone.text(words), where).toBeVisible();
  }
}

for (const players of [6, 10]) {
  test(`at ${players} seats, bids that cannot be made give way to one’s own cards under two banners`, async ({
    party,
  }) => {
    const { phone, seats } = await startGame(party, players, { pinned: ['underdog', 'early-bird'] });
    await phone.play('Rose');
    await seats.move(rivalsAt(players), playCards('rose', 'rose'));
    await phone.tap('Open the bidding');
    await party.tv.must({ type: 'pause', paused: true });
    await underSeatRequest(party, { phone, seats }, async () => {
      await expect(phone.page.locator('.banner')).toHaveCount(2);
      expect(await outOfSight(phone.page, ALWAYS_IN_SIGHT)).toEqual([]);
    });
  });

  test(`at ${players} seats, a timer and a seat request cover neither one’s own cards nor the bids`, async ({
    party,
  }) => {
    const { phone, seats } = await startGame(party, players, { pinned: ['high-stakes'], turnSeconds: 60 });
    const [opener, ...others] = rivalsAt(players);
    await phone.play('Rose');
    await seats.move([opener, ...others], playCards('rose', 'rose', 'rose'));
    await phone.play('Rose');
    await seats.move([opener], { type: 'bid', amount: 2 });
    await seats.move(others, { type: 'pass' });
    await expect(phone.button('Pass')).toBeVisible();
    const look = () => expectInSight(phone, CARDS_AND_CONTROLS, 'Bo leads.');
    await look();
    await underSeatRequest(party, { phone, seats }, look);
  });
}

const FOUR_WAYS = ['bottoms-up', 'guardian-angel'];
for (const { players, pinned, inSight } of [
  { players: 6, pinned: [], inSight: CARDS_AND_CONTROLS },
  { players: 10, pinned: [], inSight: CARDS_AND_CONTROLS },
  { players: 6, pinned: FOUR_WAYS, inSight: CARDS_AND_CONTROLS },
  // Nine stacks and four ways leave no room for one's own cards.
  { players: 10, pinned: FOUR_WAYS, inSight: CONTROLS },
]) {
  test(`at ${players} seats under ${pinned.length} rules, a timer and a seat request cover no stack`, async ({
    party,
  }) => {
    const { phone, seats } = await startGame(party, players, { pinned, turnSeconds: 60 });
    await phone.play('Rose');
    await seats.move(rivalsAt(players), playCards('rose', 'rose'));
    await phone.open(4);
    await seats.move(rivalsAt(players), { type: 'pass' });
    await phone.flipOwn(1);
    await phone.tap(typed(PLAIN_NAMES[3]));
    await underSeatRequest(party, { phone, seats }, () => expectInSight(phone, inSight, '3 more Roses'));
  });
}

test('a timer and a seat request cover no rule card on offer', async ({ party }) => {
  const deck = ['underdog', 'heavy-crown', 'open-casket', 'late-bloomer'];
  const rules = { deck, ruleEvery: 1, ruleChoice: true, mostRules: 1 };
  const { phone, seats } = await startGame(party, 3, { ...rules, suddenDeath: 2, turnSeconds: 60 });
  await phone.play('Skull');
  await seats.move(rivalsAt(3), playCards('rose'));
  await phone.open(3);
  await phone.flipOwn(1);
  await phone.giveUp('Dud');
  await expect(phone.text('Choose a new rule')).toBeVisible();
  await underSeatRequest(party, { phone, seats }, () =>
    expectInSight(phone, CARDS_AND_CONTROLS, 'The others can cheer, but you decide.'),
  );
});
