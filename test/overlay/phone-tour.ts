/** Walks through every page of the host's menu on a phone. */
import { type Browser, expect } from '@playwright/test';
import { PhonePage } from '../support/phone-page';
import { joinPhones } from '../support/socket-client';
import { HOUSE_CARD, typedBy, WIFI } from './guests';
import { openLivingRoom } from './living-room';
import { wordsIn } from './wording';

type Stop = (name: string, phone: PhonePage, typed: string[]) => Promise<void>;

export async function phoneTour(browser: Browser, { names, viewport, locale = 'en' }, stop: Stop) {
  const room = await openLivingRoom();
  const { remote } = room;
  const phone = await PhonePage.create(browser, { viewport, locale });
  const { page } = phone;
  const w = await wordsIn(locale);
  const tapText = (text) =>
    page
      .getByRole('button')
      .filter({ has: page.getByText(text, { exact: true }) })
      .first()
      .tap();
  async function tap(...messages) {
    for (const message of messages)
      await page
        .getByRole('button', { name: w(message) })
        .first()
        .tap();
  }
  async function at(name, proof, values?) {
    await expect(page.getByText(w(proof, values)).filter({ visible: true }).first()).toBeVisible();
    await stop(name, phone, typedBy(names, remote.state));
  }
  async function peek(button, name, proof) {
    await tap(button);
    await at(name, proof);
    await tap('Back');
  }

  async function houseCards() {
    await tap('House cards');
    await at('house-cards-empty', 'Write a card');
    await tap('Write a card');
    await at('card-new', 'Picture');
    await tap('Add an effect');
    await page.getByText(w('A pass is final.')).scrollIntoViewIfNeeded();
    await at('card-effects', 'A pass is final.');
    await tap('A pass is final.', 'Back', 'Write a card');
    await at('card-unsaved', 'Not saved yet.');
    await tap('Discard', 'Back');
    await remote.must({ type: 'save-card', card: HOUSE_CARD });
    await at('house-cards', 'In the deck');
    await tapText(HOUSE_CARD.name);
    await page.getByText(w('Delete this card')).scrollIntoViewIfNeeded();
    await at('card-edit', 'Delete this card');
    await peek('Delete this card', 'confirm', 'Cancel');
    await tap('Back', 'Back');
  }

  try {
    await phone.visit(`http://127.0.0.1:${room.host.port}/${remote.state.party.code}`);
    await page.getByRole('textbox').fill(names[0]);
    await page.keyboard.press('Enter');
    await remote.until(({ party }) => party.host);
    const phones = room.keep(await joinPhones(room.host, names.slice(1, 4)));
    await at('lobby', 'By the book');
    await remote.must({ type: 'configure', settings: { mode: 'classic' } });
    await at('lobby-classic', 'Two points win, however long it takes.');
    await remote.must({ type: 'configure', settings: { mode: 'skrull' } });
    phones.push(...room.keep(await joinPhones(room.host, names.slice(4))));
    await at('seat-everyone', 'Seat everyone');
    await tap('Menu', 'Host tools');
    await at('home', 'New evening');
    await peek('Game set-up', 'game', 'Turn timer');
    await peek('Format', 'format', 'Most rules in play');
    await peek('Rule cards', 'cards', 'Presets');
    await houseCards();
    await peek('Sound and screen', 'sound', 'Music');
    await peek('TV language', 'language', 'Same as the computer');
    await peek('Wi-Fi and address', 'network', 'Wi-Fi name');
    await remote.must({ type: 'set-wifi', wifi: WIFI });
    await peek('Wi-Fi and address', 'network-set', 'Forget');
    await peek('Joining help', 'help', 'The page never opens');
    await peek('How to play', 'lessons', 'Classic Skull');
    await tap('Players');
    await at('players', 'Add a bot');
    await tapText(names[1]);
    await at('member', 'Make host');
    await tap('Close', 'Menu', 'Play the next game', 'Close');

    await room.throwGame(phones, phones[0]);
    await at('over', 'Who plays next');
    await tap('Who plays next');
    await at('next-game', 'Sitting out');
    await tap('Close', 'Host tools', 'Hall of fame');
    await at('home-fame', 'This month');
    await peek('Show someone’s record on the TV', 'ranking', 'All time');
    await peek('Replays', 'replays', 'Classic Skull');
    await tap('Players', 'Regulars');
    await at('regulars', '{count, plural, one {# win} other {# wins}}', { count: 1 });
    await tapText(names[1]);
    await at('regular', 'Merge with another');
    expect(phone.faults).toEqual([]);
  } finally {
    await phone.close();
    await room.close();
  }
}
