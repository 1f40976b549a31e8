import { expect } from '@playwright/test';
import { HOST_AWAY_MS } from '../../src-main/party/model/state';
import { english } from '../../src-shared/language/english';
import { describe } from '../../src-shared/menu/describe';
import { TEN_NAMES } from '../support/party-rig';
import { inspectLayout, outOfSight, PHONE_SIZES } from '../support/phone-layout';
import { PhonePage } from '../support/phone-page';
import { test } from '../support/phone-party';
import { startProgram } from '../support/program';
import { rigBehind } from '../support/rigged-phone';
import { playCards } from '../support/scripted-seats';
import { unreliableLine } from '../support/unreliable-line';

test('a reload keeps the seat, the cards and the prompt, even where storage throws', async ({ party }) => {
  const phone = await party.phone();
  await phone.page.addInitScript(() => {
    for (const storage of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  const { ana, seats } = await party.game({ phone });
  await ana.play('Skull', 'Rose');
  await seats.move([1, 2], playCards('rose'));
  await ana.tap('Rules');
  await ana.page.reload();
  await expect(ana.stack).toHaveAccessibleName('Rose, Skull');
  await ana.play('Dud');
  await expect(ana.stack).toHaveAccessibleName('Dud, Rose, Skull');
});

test('a second tab takes the seat, and the first can take it back', async ({ party }) => {
  const { ana } = await party.game();
  const second = new PhonePage(await ana.page.context().newPage());
  await second.visit(party.program.joinUrl);
  await expect(second.move).toBeVisible();
  await expect(ana.page.getByText('in another tab')).toBeVisible();
  await expect(ana.cards).toBeHidden();

  await ana.tap('Play here');
  await expect(second.button('Play here')).toBeVisible();
  await ana.play('Dud');
  await expect(ana.stack).toHaveAccessibleName('Dud');
});

test('an offline phone says so, takes no taps, and comes back with its choice', async ({ party }) => {
  const phone = await party.phone();
  const line = await unreliableLine(phone.page);
  const { ana } = await party.game({ phone });
  await ana.choose('Skull');
  line.cut();
  await expect(ana.page.getByRole('alert')).toContainText('Offline');
  await expect(ana.move.getByRole('button', { disabled: false })).toHaveCount(0);
  line.mend();
  await ana.tap('Play 1 card');
  await expect(ana.stack).toHaveAccessibleName('Skull');
});

test('after the host is killed and started again, a phone is back with no tap', async ({ party }) => {
  const { ana } = await party.game();
  await ana.play('Dud');
  await expect(ana.stack).toHaveAccessibleName('Dud');
  await party.program.kill();
  const offline = ana.page.getByText('Offline. Reconnecting');
  await expect(offline).toBeVisible();

  const { dataDir, port } = party.program;
  const restarted = await startProgram({ dataDir, port });
  try {
    await expect(offline).toBeHidden();
    await expect(ana.stack).toHaveAccessibleName('Dud');
    await ana.page.close();
    // The kill also cuts off what the page fetches after its first move.
    const cutOff = /ERR_(CONNECTION|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)/;
    expect(ana.faults.splice(0).filter((fault) => !cutOff.test(fault))).toEqual([]);
  } finally {
    await restarted.stop();
  }
});

test('a borrowed phone sees no card until the host gives it the seat', async ({ party }) => {
  const { ana, seats } = await party.game();
  await ana.play('Rose');
  await seats.move([1], playCards('dud'));
  seats.phones[0].close();
  await expect(ana.page.getByRole('listitem').filter({ hasText: 'Bo' })).toContainText('offline');

  const borrowed = await party.phone();
  await borrowed.visit(party.program.joinUrl);
  await borrowed.tap('I was already playing', /^Bo/);
  await expect(borrowed.page.getByText('Waiting for the host')).toBeVisible();
  await expect(ana.button('Allow')).toBeVisible();
  await expect(borrowed.cards).toBeHidden();
  await ana.tap('Allow');
  await expect(borrowed.stack).toHaveAccessibleName('Dud');
});

test('on a small phone at ten seats, a seat request leaves the bids and their button in sight', async ({
  party,
}) => {
  const ana = await party.join('Ana', await party.phone({ viewport: PHONE_SIZES.small }));
  await party.tv.must({ type: 'configure', settings: { deck: [], seats: 10 } });
  const seats = await party.scripted(...TEN_NAMES.slice(1));
  const rivals = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  await ana.startGame();
  await ana.play('Skull', 'Dud', 'Rose', 'Rose');
  await seats.move(rivals, playCards('skull', 'dud', 'rose', 'rose', 'rose'));
  await ana.play('Rose');
  await seats.move([1], { type: 'bid', amount: 2 });
  await seats.move(rivals.slice(1), { type: 'pass' });
  await ana.pick(50);

  const borrowed = await party.phone();
  await borrowed.visit(party.program.joinUrl);
  await borrowed.tap('I was already playing', /^Bo/);
  await expect(ana.button('Allow')).toBeVisible();
  expect(await inspectLayout(ana.page)).toEqual({ faults: [], scroll: 0 });
  await ana.tap('Bid 50');
  await party.tv.until(({ frame }) => frame.table.challenge);
});

test('at a small table too, a seat request leaves the host’s own stack in sight', async ({ party }) => {
  const ana = await party.join('Ana');
  await party.tv.must({ type: 'configure', settings: { deck: [] } });
  const seats = await party.scripted('Bo', 'Chidi', 'Dee');
  await ana.startGame();
  await ana.play('Skull', 'Dud', 'Rose', 'Rose', 'Rose');
  await seats.move([1, 2, 3], playCards('skull', 'rose'));
  await expect(ana.button('Choose a bid')).toBeVisible();

  const borrowed = await party.phone();
  await borrowed.visit(party.program.joinUrl);
  await borrowed.tap('I was already playing', /^Bo/);
  await expect(ana.button('Allow')).toBeVisible();
  for (const size of [PHONE_SIZES.small, PHONE_SIZES.android, PHONE_SIZES.medium]) {
    await ana.page.setViewportSize(size);
    await expect.poll(() => outOfSight(ana.page, '.pile')).toEqual([]);
    expect((await inspectLayout(ana.page)).faults).toEqual([]);
  }
});

test('word of an absent host gives way to a guest’s move, and the menu still offers to take over', async ({
  party,
}) => {
  const phone = await party.phone({ viewport: PHONE_SIZES.small });
  const rig = await rigBehind(phone, party.program);
  const host = rig.join('Ana');
  await phone.join('Bo');
  rig.start(TEN_NAMES.slice(2), { seats: 10, deck: [] });
  host.drop();
  rig.clock.advance(HOST_AWAY_MS.game);
  const word = phone.text('The host is away.');
  await expect(word).toBeVisible();

  rig.tv.must({ type: 'stand-in', player: host.id, level: 'easy' });
  rig.clock.advance(60_000);
  await expect(phone.move).toBeVisible();
  await expect(word).toBeHidden();
  expect(await inspectLayout(phone.page)).toEqual({ faults: [], scroll: 0 });

  // Only a host can resume.
  rig.tv.must({ type: 'pause', paused: true });
  await expect(word).toBeVisible();
  rig.tv.must({ type: 'pause', paused: false });
  await expect(word).toBeHidden();

  await phone.tap('Menu', 'Become the host');
  await expect(phone.move).toBeVisible();
  expect(rig.tv.party.hostName).toBe('Bo');
});

test('between games, a guest is not told to wait for a host who is away', async ({ party }) => {
  const phone = await party.phone();
  const rig = await rigBehind(phone, party.program);
  const host = rig.join('Ana');
  await phone.join('Bo');
  async function loseHost(promise) {
    await expect(phone.text(promise)).toBeVisible();
    host.drop();
    rig.clock.advance(HOST_AWAY_MS.lobby);
    await expect(phone.button('Become the host')).toBeVisible();
    await expect(phone.text(promise)).toBeHidden();
    host.reconnect();
  }
  await loseHost('Ana will start');

  rig.start(['Chidi'], { deck: [] });
  for (const { id } of rig.tv.party.players) rig.tv.must({ type: 'stand-in', player: id, level: 'easy' });
  rig.clock.runUntil(() => rig.tv.party.stage === 'over');
  rig.tv.must({ type: 'configure', settings: { mode: 'classic' } });
  await loseHost('Ana can start another game.');
});

test('a bot minds a missing player’s seat, and they take it back', async ({ party }) => {
  const ana = await party.join('Ana');
  const bo = await party.join('Bo');
  await party.scripted('Chidi');
  await party.tv.must({ type: 'configure', settings: { deck: [] } });
  await ana.startGame();
  await bo.page.goto('about:blank');
  await ana.play('Rose');
  await ana.tap('Let a bot play');
  await party.tv.until(({ frame }) => frame.table.seats[1].down > 0);

  await bo.visit(party.program.joinUrl);
  await expect(bo.cards).toBeVisible();
  await bo.tap('Take it back');
  await party.tv.until(({ party }) => !party.players[1].standIn);
});

test('once the game is over, nobody is asked to take a seat back from a bot', async ({ party }) => {
  const phone = await party.phone();
  const rig = await rigBehind(phone, party.program);
  rig.join('Ana');
  await phone.join('Bo');
  rig.start(['Chidi'], { deck: [] });
  const word = phone.text('A bot is minding your seat.');
  for (const { id } of rig.tv.party.players) rig.tv.must({ type: 'stand-in', player: id, level: 'easy' });
  await expect(word).toBeVisible();
  rig.playOut();
  await expect(phone.ending).toBeVisible();
  await expect(word).toBeHidden();
});

test('a part of the page that fails to load says so, and a reload mends it', async ({ party }) => {
  const { ana } = await party.game();
  await ana.page.route('**/extras-*.js', (route) => route.abort());
  await ana.tap('Rules');
  await expect(ana.page.getByRole('alert')).toContainText('did not load');
  await ana.page.unrouteAll();
  expect([...new Set(ana.faults.splice(0))]).toEqual([expect.stringContaining('ERR_FAILED')]);

  await ana.tap('Reload the page', 'Rules');
  await expect(ana.page.getByText('How to play Skrull')).toBeVisible();
});

test('a second Ana is told to pick another name, and is asked nothing about the first once she types one', async ({
  party,
}) => {
  await party.scripted('Ana');
  const other = await party.phone();
  await other.visit(party.program.joinUrl);
  await other.offerName('Ana');
  await other.tap('No, someone else');
  await expect(other.page.getByRole('alert')).toContainText('Pick another.');

  await other.tap('Join');
  await expect(other.button('Yes, that’s me')).toBeVisible();
  await other.page.getByRole('textbox').fill('Ana B');
  await expect(other.button('Yes, that’s me')).toBeHidden();
  await expect(other.page.getByRole('alert')).toBeHidden();
  await other.tap('Join');
  await party.tv.until(({ party }) => party.players[1]?.name === 'Ana B');
});

test('the host’s new phone is asked "Is that you?", a player lets it in, and the request outlives a reload', async ({
  party,
}) => {
  const {
    phones: [old],
  } = await party.scripted('Ana');
  const bo = await party.join('Bo');
  old.close();
  await party.tv.until(({ party }) => !party.players[0].connected);

  const ana = await party.phone();
  await ana.visit(party.program.joinUrl);
  await ana.offerName('ana');
  await expect(ana.page.getByRole('alert')).toContainText('Is that you?');
  await ana.tap('Yes, that’s me');
  await expect(ana.text('Waiting for the host')).toBeVisible();
  await ana.page.reload();
  await expect(ana.text('Waiting for the host')).toBeVisible();
  await bo.tap('Allow');
  await expect(ana.button('Start game')).toBeVisible();
});

test('someone who is knocked out is not told that a bot would take their seat', async ({ party }) => {
  const { tv } = party;
  const effects = [{ effect: 'own-loss-cost', amount: 5 }];
  await tv.must({ type: 'save-card', card: { name: 'All In', text: 'Lose it all.', effects } });
  const { ana, seats } = await party.game({ pinned: [tv.state.houseCards[0].id] });
  const removal = (seat) => {
    const place = { page: 'remove', id: tv.state.party.players[seat].id };
    return english(describe(place, { ...tv.state, shownOn: 'tv' }).note);
  };
  await ana.tap('Menu', 'Leave the party');
  await expect(ana.text('A bot takes your seat')).toBeVisible();
  await ana.tap('Close');

  await ana.play('Skull');
  await seats.move([1, 2], playCards('rose'));
  await ana.open(3);
  await ana.flipOwn(1);
  await ana.tap('Bo', 'Bo starts');
  await tv.until(({ frame }) => frame.table.round === 2);
  expect(removal(0)).toBe('They leave the party.');
  expect(removal(1)).toMatch(/^A bot takes their seat/);
  await ana.tap('Menu', 'Leave the party');
  await expect(ana.text('You can scan the TV to come back.')).toBeVisible();
});

test('someone who goes to leave a locked party is told that there is no way back', async ({ party }) => {
  await party.scripted('Bo', 'Chidi');
  const ana = await party.join('Ana');
  await party.tv.must({ type: 'lock', locked: true });
  await ana.tap('Menu', 'Leave the party');
  await expect(ana.text('You cannot come back while the party is locked.')).toBeVisible();
  await expect(ana.text('scan the TV')).toBeHidden();

  await party.tv.must({ type: 'start' });
  await ana.tap('Menu', 'Leave the party');
  await expect(ana.text(/A bot takes your seat.* You cannot come back/)).toBeVisible();
});
