import { expect } from '@playwright/test';
import { onLan } from '../support/phone-page';
import { test } from '../support/phone-party';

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
  const line = await phone.unreliableLine();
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
