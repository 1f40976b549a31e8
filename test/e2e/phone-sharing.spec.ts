import { expect } from '@playwright/test';
import { test } from '../support/phone-party';
import { playCards } from '../support/scripted-seats';

/** Ana hosts, and Kit plays on her phone. */
async function sharedPhone(party, device = undefined) {
  const phone = await party.join('Ana', device);
  await phone.tap('Menu', 'Add a player on this phone');
  await phone.join('Kit');
  return phone;
}

/** A game of three in which Ana has played a Skull, and Kit is next. */
async function kitsTurn(party) {
  const phone = await sharedPhone(party);
  const seats = await party.scripted('Chidi');
  await party.tv.must({ type: 'configure', settings: { deck: [] } });
  await phone.startGame();
  await phone.tap('I’m Ana');
  await phone.play('Skull');
  await expect(phone.text('It is Kit’s turn.')).toBeVisible();
  return { phone, seats };
}

async function askForSeat(party, name) {
  const other = await party.phone();
  await other.visit(party.program.joinUrl);
  await other.tap('I was already playing', name);
  return other;
}

test('a seat can be asked back only when somebody plays on another phone', async ({ party }) => {
  const ana = await party.join('Ana');
  await ana.tap('Menu', 'Add a player on this phone');
  await expect(ana.button('Cancel')).toBeVisible();
  await expect(ana.button('I was already playing')).toBeHidden();
  await party.scripted('Chidi');
  await ana.tap('I was already playing');
  await expect(ana.button(/^Chidi/)).toBeVisible();
});

test('two people on one phone never see each other’s cards, and one can move to another phone', async ({
  party,
}) => {
  const phone = await sharedPhone(party);
  await party.scripted('Chidi');
  await party.tv.must({ type: 'configure', settings: { mode: 'classic' } });
  await phone.startGame();

  // In Classic both owe their first card at once.
  await expect(phone.text('It is Ana’s turn.')).toBeVisible();
  await expect(phone.cards).toHaveCount(0);
  await phone.tap('I’m Ana');
  await phone.play('Skull');
  await expect(phone.text('It is Kit’s turn.')).toBeVisible();
  await expect(phone.cards).toHaveCount(0);
  await phone.page.reload();
  await phone.tap('I’m Kit');
  await expect(phone.move.locator('.hand button')).toHaveCount(4);
  await phone.play('Rose');
  await expect(phone.button('Kit’s cards')).toBeVisible();
  await expect(phone.cards).toHaveCount(0);

  await phone.tap('Ana’s cards', 'I’m Ana');
  await expect(phone.stack).toHaveAccessibleName('Skull');
  await phone.tap('Hide my cards');
  await expect(phone.cards).toHaveCount(0);

  const own = await party.phone();
  await own.visit(party.program.joinUrl);
  await own.tap('I was already playing', /^Kit/);
  await phone.tap('Allow');
  await expect(own.stack).toHaveAccessibleName('Rose');
  // Kit may still be holding it.
  await expect(phone.text('Only Ana may see')).toBeVisible();
  await expect(phone.cards).toHaveCount(0);
  await phone.tap('I’m Ana');
  await expect(phone.stack).toHaveAccessibleName('Skull');
  await expect(phone.button('Kit’s cards')).toBeHidden();
});

test('on the other’s turn, a host who shares their phone can still pause, resume and use their tools', async ({
  party,
}) => {
  const { phone } = await kitsTurn(party);
  await phone.tap('Menu', 'Pause the game');
  await party.tv.until(({ party }) => party.paused);
  await phone.tap('Resume');
  await party.tv.until(({ party }) => !party.paused);

  await phone.hostTool('Players', 'Chidi', 'Make host', 'Hand over');
  await party.tv.until(({ party }) => party.hostName === 'Chidi');
  await phone.tap('Menu');
  await expect(phone.button('Leave the party')).toBeVisible();
  await expect(phone.button('Host tools')).toBeHidden();
});

test('a shared phone hides its cards until the last frame, and then offers the host Play again', async ({
  party,
}) => {
  const device = await party.phone();
  const lastFrames = [];
  await device.page.routeWebSocket('**/ws', (socket) => {
    socket.connectToServer().onMessage((text) => {
      if (JSON.parse(text).table?.phase === 'over') lastFrames.push(() => socket.send(text));
      else socket.send(text);
    });
  });
  const phone = await sharedPhone(party, device);
  const seats = await party.scripted('Chidi');
  const starter = party.tv.state.party.players[0].id;
  await party.tv.must({ type: 'configure', settings: { mode: 'classic', starter } });
  await phone.tap('Kit');
  await party.tv.must({ type: 'start' });
  const flips = [2, 0, 1].map((stack) => ({ type: 'flip', stack }));
  async function bothPlayRoses() {
    for (const name of ['Ana', 'Kit']) {
      await phone.tap(`I’m ${name}`);
      await phone.play('Rose');
    }
  }

  await bothPlayRoses();
  await seats.move([2], playCards('rose'));
  await phone.tap('I’m Ana');
  await phone.open(1);
  await phone.tap('I’m Kit');
  await phone.bid(2);
  await seats.move([2], { type: 'bid', amount: 3 }, ...flips, playCards('rose'));
  await bothPlayRoses();
  await seats.move([2], { type: 'bid', amount: 3 });
  await seats.move([2], ...flips);
  await expect.poll(() => lastFrames).toHaveLength(2);
  await phone.tap('Kit’s cards');
  await expect(phone.text('Only Kit may see')).toBeVisible();
  await expect(phone.cards).toHaveCount(0);

  for (const deliver of lastFrames) deliver();
  await expect(phone.ending).toHaveText('Chidi wins!');
  await expect(phone.button('Play again')).toBeVisible();
  await phone.tap('Kit');
  await expect(phone.button('Play again')).toBeHidden();
  await phone.tap('Ana', 'Play again');
  await expect(phone.text('Pass the phone')).toBeVisible();
});

test('when the host ends a game during a guest’s hand-over, the lobby is the host’s', async ({ party }) => {
  const { phone } = await kitsTurn(party);
  await phone.tap('I’m Kit');
  await phone.play('Rose');
  await phone.tap('Kit’s cards');
  await phone.hostTool('End game', 'End game');
  await expect(phone.button('Start game')).toBeVisible();
});

test('on her own turn, Kit moves off the host’s phone, and the host is asked', async ({ party }) => {
  const { phone } = await kitsTurn(party);
  const own = await askForSeat(party, /^Kit/);
  await phone.tap('Allow');
  await expect(own.move).toBeVisible();
});

test('when the host moves off, the phone shows no card until Kit has it, and says whose seat moved', async ({
  party,
}) => {
  const { phone } = await kitsTurn(party);
  const own = await askForSeat(party, /^Ana/);
  await phone.tap('Allow');
  await expect(own.stack).toHaveAccessibleName('Skull');
  await expect(phone.page.getByRole('status')).toHaveText('Ana: Your seat has moved to another phone.');
  await expect(phone.cards).toHaveCount(0);
  await phone.page.reload();

  await phone.tap('I’m Kit');
  await phone.play('Rose');
  await expect(phone.stack).toHaveAccessibleName('Rose');
  await phone.page.reload();
  await expect(phone.stack).toHaveAccessibleName('Rose');
});

test('once the phone’s owner has moved off, whoever is left still hears the table’s news', async ({
  party,
}) => {
  const { phone, seats } = await kitsTurn(party);
  await askForSeat(party, /^Ana/);
  await phone.tap('Allow', 'I’m Kit');
  await phone.play('Rose');
  await seats.move([2], playCards('rose'));
  await expect(phone.page.getByRole('log').getByText('Chidi plays 1 card.')).toHaveCount(1);
});

test('each seat that a bot is minding is offered back by name, but not over the other’s move', async ({
  party,
}) => {
  await party.scripted('Chidi');
  const phone = await sharedPhone(party);
  await party.tv.must({ type: 'configure', settings: { deck: [] } });
  await party.tv.must({ type: 'start' });
  const [chidi, ana, kit] = party.tv.state.party.players;
  const mind = ({ id }) => party.tv.must({ type: 'stand-in', player: id, level: 'easy' });
  await mind(ana);
  await mind(kit);
  await expect(phone.text('A bot is minding Ana’s seat.')).toBeVisible();
  await phone.tap('Take it back');
  const kitsOffer = phone.text('A bot is minding Kit’s seat.');
  await expect(kitsOffer).toBeVisible();

  await mind(chidi);
  await phone.tap('I’m Ana');
  await expect(phone.move).toBeVisible();
  await expect(kitsOffer).toBeHidden();
  await party.tv.must({ type: 'stand-in', player: chidi.id, level: null });
  await phone.play('Rose');
  await phone.tap('Take it back');
  await party.tv.until(({ party }) => party.players.every(({ standIn }) => !standIn));
  await expect(kitsOffer).toBeHidden();
});

test('a guest with a flat battery gets their seat on the host’s phone, and sees none of her cards', async ({
  party,
}) => {
  const { ana, seats } = await party.game();
  seats.phones[0].close();
  await ana.tap('Menu', 'Add a player on this phone', 'I was already playing', /^Bo/);
  await expect(ana.text('It is Ana’s turn.')).toBeVisible();
  await expect(ana.cards).toHaveCount(0);
  await ana.tap('Allow', 'I’m Ana');
  await ana.play('Skull');
  await ana.tap('I’m Bo');
  await expect(ana.move).toBeVisible();
});

test('a host whose phone is flat is let on to a guest’s, by that guest', async ({ party }) => {
  const { phones } = await party.scripted('Ana', 'Chidi');
  const bo = await party.join('Bo');
  await party.tv.must({ type: 'configure', settings: { deck: [] } });
  await party.tv.must({ type: 'start' });
  await expect(bo.cards).toBeVisible();
  phones[0].close();
  await bo.tap('Menu', 'Add a player on this phone', 'I was already playing', /^Ana/, 'Allow', 'I’m Ana');
  await expect(bo.move).toBeVisible();
});

test('the host’s tools stay open when the other’s turn comes, and a menu says whose it is', async ({
  party,
}) => {
  const { phone } = await kitsTurn(party);
  await phone.tap('Menu', 'Leave the party');
  await expect(phone.page.getByRole('main')).toContainText('Kit');
  await phone.tap('Cancel', 'Host tools', 'Players');
  const [, kit] = party.tv.state.party.players;
  await party.tv.must({ type: 'stand-in', player: kit.id, level: 'easy' });
  await party.tv.until(({ frame }) => frame.table.seats[1].down > 0);
  await expect(phone.button('It’s your turn')).toBeHidden();
  await expect(phone.button('Chidi')).toBeVisible();
});

test('what a screen reader was told of one player’s cards is gone before the other has the phone', async ({
  party,
}) => {
  const { phone, seats } = await kitsTurn(party);
  await phone.tap('I’m Kit');
  await phone.play('Rose');
  await seats.move([2], playCards('rose'));
  await phone.tap('I’m Ana');
  await phone.open(3);
  await phone.tap('I’m Ana');
  await phone.flipOwn(1);
  await phone.giveUp('Dud');
  await phone.tap('I’m Ana');
  const log = phone.page.getByRole('log');
  await expect(log).toContainText('You lost a Dud.');
  await phone.play('Rose');
  await expect(phone.text('It is Kit’s turn.')).toBeVisible();
  await expect(log).not.toContainText('You lost');
});

test('someone who only watches on a shared phone has no cards to hand over or hide', async ({ party }) => {
  const { ana: phone } = await party.game();
  await phone.play('Skull');
  await phone.tap('Menu', 'Add a player on this phone');
  await phone.join('Kit');
  await phone.tap('Kit');
  await expect(phone.button('Seat me next game')).toBeVisible();
  await expect(phone.button('Kit')).toHaveAttribute('aria-pressed', 'true');
  await expect(phone.button('Hide my cards')).toBeHidden();
  await expect(phone.cards).toHaveCount(0);

  await phone.tap('Ana’s cards', 'I’m Ana');
  await expect(phone.stack).toHaveAccessibleName('Skull');
});

/** Ana and Kit come on one phone, after a game of three has begun. */
async function lateComers(party) {
  await party.scripted('Bo', 'Chidi', 'Dee');
  await party.tv.must({ type: 'start' });
  return sharedPhone(party);
}

test('two who watch on one phone can see whose screen it is', async ({ party }) => {
  const phone = await lateComers(party);
  const marked = phone.page.locator('.sharers').getByRole('button', { pressed: true });
  await expect(marked).toHaveText(['Ana']);
  await phone.tap('Kit');
  await expect(marked).toHaveText(['Kit']);
});

test('news that comes together is all shown, with the names of everyone that it is for', async ({
  party,
}) => {
  const phone = await lateComers(party);
  const kit = party.tv.state.party.audience.find(({ name }) => name === 'Kit');
  await party.tv.must({ type: 'end-game' });
  await party.tv.must({ type: 'start' });
  await party.tv.must({ type: 'make-host', member: kit.id });
  await expect(phone.toasts).toHaveText([
    /^(Ana and Kit|Kit and Ana): You have a seat at the table\.$/,
    'Kit: You are now the host.',
  ]);
});

test('a phone that someone leaves, or stops asking for a seat on, reports no lost connection', async ({
  party,
}) => {
  const phone = await sharedPhone(party);
  await party.scripted('Bo');
  await phone.tap('Kit', 'Menu', 'Leave the party');
  await phone.page.locator('.danger').tap();
  await expect(phone.text('You’re the host')).toBeVisible();
  // Read once, since a toast would also go by itself.
  expect(await phone.page.getByRole('status').textContent()).toBe('');

  const other = await party.join('Chidi');
  await other.tap('Add a player on this phone', 'I was already playing', /^Bo/);
  await other.page.getByRole('complementary').getByRole('button', { name: 'Cancel' }).tap();
  await expect(other.text('Waiting for the host')).toBeHidden();
  expect(await other.page.getByRole('status').textContent()).toBe('');
});
