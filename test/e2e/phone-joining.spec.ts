import { expect } from '@playwright/test';
import { inspectLayout, PHONE_SIZES } from '../support/phone-layout';
import { onLan } from '../support/phone-page';
import { test } from '../support/phone-party';
import { unreliableLine } from '../support/unreliable-line';

const fullWidth = (text) =>
  text.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
const namesIn = ({ tv }) => tv.state.party.players.map(({ name }) => name);

test('a typed address works, or the page asks for the code', async ({ party }) => {
  const { code, joinUrl } = party.program;
  const phone = await party.phone();
  const lower = code.toLowerCase();
  for (const path of [`/${lower}`, `/${code}/`, `/${lower.slice(0, 2)} ${lower.slice(2)}`, `/${code}),`]) {
    await phone.visit(new URL(path, joinUrl).href);
    await expect(phone.page.getByText(`Party ${code}`)).toBeVisible();
  }

  await phone.visit(new URL('/', joinUrl).href);
  for (const [typed, answer] of [
    ['ab', 'four letters, such as'],
    [code === 'ZZZZ' ? 'YYYY' : 'ZZZZ', 'No party here'],
    [` ${fullWidth(lower)} `, `Party ${code}`],
  ]) {
    await phone.page.getByRole('textbox', { name: 'Party code' }).fill(typed);
    // What was wrong with the last try is not said of this one.
    await expect(phone.page.getByRole('alert')).toBeHidden();
    await phone.tap('Continue');
    await expect(phone.page.getByText(answer)).toBeVisible();
  }
  await phone.join('Ana');
  await expect(phone.page).toHaveURL(onLan(joinUrl));
});

test('an unusable name is refused in words, and an awkward one is shown whole as text', async ({ party }) => {
  await party.scripted('Ana');
  const phone = await party.phone();
  for (const name of ['', '\u00a0', '\u200b', '\u3164', '\u2800', 'ANA', 'W'.repeat(15)]) {
    await phone.visit(party.program.joinUrl);
    await phone.offerName(name);
    await expect(phone.page.getByRole('alert')).toHaveText(/\w+ \w+/);
  }
  expect(namesIn(party)).toEqual(['Ana']);

  await phone.join('<img src=x>');
  await expect(phone.page.getByRole('banner')).toContainText('<img src=x>');
});

test('a name given before the socket opens, and tapped twice, is one seat', async ({ party }) => {
  const phone = await party.phone();
  const line = await unreliableLine(phone.page);
  line.cut();
  await phone.visit(party.program.joinUrl);
  await phone.page.getByRole('textbox', { name: 'Name' }).fill('Ana');
  await phone.button('Join').dblclick();
  line.mend();
  await expect(phone.button('Start game')).toBeVisible();
  await expect.poll(() => namesIn(party)).toEqual(['Ana']);
});

test('starting with too few says why, and bots make up the number', async ({ party }) => {
  const ana = await party.join('Ana');
  await ana.tap('Start game');
  await party.tv.until(({ party }) => party.players.length === 1);
  await expect(ana.page.getByRole('alert')).toHaveText(party.tv.state.party.cannotStart);
  await ana.tap('Easy', 'Hard');
  await expect(ana.page.getByRole('alert')).toBeHidden();
  await ana.startGame();
  await expect(ana.move).toBeVisible();
});

test('a locked party says so, and a name is remembered after leaving', async ({ party }) => {
  await party.scripted('Ana');
  const bo = await party.join('Bo');
  await party.tv.must({ type: 'lock', locked: true });
  await bo.tap('Menu', 'Leave the party', /^Leave$/);
  await expect(bo.page.getByText('has locked this party')).toBeVisible();
  await expect(bo.page.getByRole('textbox', { name: 'Name' })).toHaveValue('Bo');
  await bo.tap('Join');
  await expect(bo.page.getByRole('alert')).toContainText('locked');
});

test('a page from an older release reloads once', async ({ party }) => {
  const phone = await party.phone();
  let loads = 0;
  phone.page.on('request', (request) => request.isNavigationRequest() && loads++);
  await phone.page.routeWebSocket('**/ws', (socket) => {
    const host = socket.connectToServer();
    host.onMessage((text) => socket.send(String(text).replace(/"release":"[^"]+"/, '"release":"newer"')));
  });
  await phone.page.goto(onLan(party.program.joinUrl), { waitUntil: 'commit' });
  await expect.poll(() => loads).toBe(2);
  await phone.join('Ana');
  expect(loads).toBe(2);
});

test('a new name that is taken is refused, and the complaint goes when it is retyped', async ({ party }) => {
  await party.scripted('Ana');
  const phone = await party.join('Bo');
  const [field, complaint] = [phone.page.getByLabel('New name'), phone.page.getByRole('alert')];
  await phone.tap('Menu', 'Change my name');
  await field.fill('ana');
  await phone.tap('Save');
  await expect(complaint).toContainText('already has that name');
  await field.fill('Anna');
  await expect(complaint).toBeHidden();
  await phone.tap('Save');
  await party.tv.until(({ party }) => party.players[1].name === 'Anna');
});

test('two regulars who arrive together are both greeted, and a small phone has room', async ({ party }) => {
  const names = ['Maximilianna W', 'Bo', 'Chidi'];
  const { phones } = await party.scripted(...names);
  await party.tv.must({ type: 'configure', settings: { mode: 'classic' } });
  await party.tv.must({ type: 'start' });
  for (const { id } of party.tv.state.party.players)
    await party.tv.must({ type: 'stand-in', player: id, level: 'easy' });
  await party.tv.until(({ party }) => party.stage === 'over');
  for (const phone of phones) phone.close();
  await party.tv.must({ type: 'new-evening' });

  const join = async (name) => party.join(name, await party.phone({ viewport: PHONE_SIZES.small }));
  const regulars = [await join(names[0]), await join(names[1])];
  await party.scripted('Dee', 'Eli', 'Femi');
  for (const [index, { page }] of regulars.entries()) {
    await expect(page.getByRole('list', { name: 'Players' })).toContainText('Femi');
    await expect(page.getByRole('main')).toContainText(`${names[index]} has `);
    expect(await inspectLayout(page)).toEqual({ faults: [], scroll: 0 });
  }
});
