/**
 * Walks real phones through every screen that a guest can see, in any language: each label is a whole
 * message. Scripted sockets fill the other seats.
 */
import { expect } from '@playwright/test';
import { RULE_TEXTS } from '../../src-main/game/deck';
import { type PhonePage, typed } from '../support/phone-page';
import { rigBehind } from '../support/rigged-phone';
import { connectPhone } from '../support/socket-client';
import { unreliableLine } from '../support/unreliable-line';
import {
  aCrowdedTable,
  aLoss,
  aSharedPhone,
  aTableChooses,
  aWin,
  tenSeats,
  tenSeatsUnderRules,
} from './phone-games';

/** Ten players, and a guest. */
export const PLAIN_NAMES = ['Ana', 'Bo', 'Chidi', 'Dee', 'Eli', 'Femi', 'Hana', 'Ivo', 'Jun', 'Kit', 'Gus'];
export const AWKWARD_NAMES = [
  'Maximilianna W',
  'WWWWWWWWWWWWWW',
  'عبد الرحمن',
  '王小明王小明王小明王小明王小',
  'Zoë 👩‍👩‍👧‍👦',
  '<b>Łukasz</b>',
  'Bartholomew XI',
  'Nguyễn Thị Hà',
  'Александра',
  'ØØØØØØØØØØØØØØ',
  'MMMMMMMMMMMMMM',
];

type Look = (screen: string, phone: PhonePage) => Promise<void>;

async function lobby({ party, program, host, names, see, sheet }) {
  const guest = await party.phone();
  await guest.visit(new URL('/', program.joinUrl).href);
  await see('code', guest, 'Type the four letters on the TV.');
  await host.visit(program.joinUrl);
  await see('join', host, 'First game? Get hints');
  await host.offerName(' ');
  await expect(host.page.getByRole('alert')).toBeVisible();
  await see('join-refused', host);
  await host.join(names[0]);
  await see('lobby-alone', host, 'You’re the host');

  await guest.visit(program.joinUrl);
  await guest.offerName(names[0]);
  await see('is-that-you', guest, 'Yes, that’s me');
  await guest.join(names[10]);
  await see('lobby-guest', guest, 'You’re in!');
  await guest.tap('Menu', 'Leave the party');
  await see('ask-first', guest, 'Leave?');
  await guest.page.locator('.danger').tap();
  await see('join-returning', guest, 'First game? Get hints');

  await party.scripted(...names.slice(1, 6));
  await see('lobby-full', host, typed(names[5]));
  await guest.join(names[10]);
  await see('lobby-audience', guest, 'Seat me next game');
  await see('lobby-seventh', host);

  await sheet('menu', 'Privacy mode', 'Menu');
  await sheet('rename', 'New name', 'Menu', 'Change my name');
  await sheet('record-empty', 'Finish a game, and your record begins.', 'Menu', 'My record');
  await host.tap('Classic Skull');
  await sheet('rules-classic', 'The goal', 'Rules');
  await host.tap('How to play');
  await host.page.locator('.banners button').first().waitFor();
  await see('lesson', host);
}

async function interruptions({ party, program, host, names, start, see, sheet }) {
  const line = await unreliableLine(host.page);
  const pinned = RULE_TEXTS.map(({ id }) => id);
  const seats = await start(pinned, { turnSeconds: 60 });
  await host.move.waitFor();
  await sheet('rules-all', 'In play', ['Rules ({count})', { count: pinned.length }]);
  for (const index of [0, 1]) await host.move.locator('.hand button').nth(index).tap();
  await host.confirm();
  await see('roll', host, 'Roll the die');
  await host.tap('Menu', 'Pause the game');
  await see('paused', host, 'The game is paused.');
  const guest = await party.join(names[10]);
  await seats.phones[1].must({ type: 'leave' });
  await guest.tap('Take a bot’s seat');
  await see('take-a-seat', guest, 'Pick a bot. The host, or whoever is at the TV, then lets you in.');
  await guest.tap('Close');

  const borrowed = await party.phone();
  await borrowed.visit(program.joinUrl);
  await borrowed.tap('I was already playing');
  await see('reclaim', borrowed, 'Who are you?');
  await borrowed.tap(typed(names[1]));
  await see('asking', borrowed, 'Waiting for the host to allow it.');
  await see('approval', host, 'Allow');
  await borrowed.tap('Cancel');

  const token = await guest.page.evaluate(() => JSON.parse(localStorage.skrull).token);
  (await connectPhone(program, token)).close();
  await see('replaced', guest, 'You’re in another tab');
  await host.tap('Resume');
  await expect(host.button('Resume')).toBeHidden();
  line.cut();
  await see('offline', host, 'Offline. Reconnecting… Are you on the host’s Wi-Fi?');
}

async function troubles({ program, host: phone, names, see }) {
  const rig = await rigBehind(phone, program);
  const firstHost = rig.join(names[1]);
  await phone.join(names[0]);
  rig.start([names[2]], { deck: [] });
  firstHost.drop();
  rig.clock.advance(130_000);
  await see('host-away', phone, 'The host is away.');
  await phone.tap('Become the host');
  await see('player-offline', phone, 'Let a bot play');
  await phone.tap('Let a bot play');

  await expect(phone.button('Let a bot play')).toBeHidden();
  rig.clock.advance(60_000);
  rig.store.failure = 'ENOSPC';
  await phone.play('Rose');
  await see('disk-full', phone, 'Play on unsaved');
  await phone.tap('Play on unsaved');
  await phone.confirm();
  await expect(phone.stack).toHaveAccessibleName(phone.words('Rose'));

  rig.tv.must({ type: 'stand-in', player: rig.tv.party.host, level: 'easy' });
  await see('stand-in', phone, 'A bot is minding your seat.');
}

export const CHAPTERS = {
  lobby,
  aWin,
  aLoss,
  aCrowdedTable,
  aTableChooses,
  tenSeats,
  tenSeatsUnderRules,
  aSharedPhone,
  interruptions,
  troubles,
};

/** `party` is the fixture of support/phone-party.ts. */
export async function tourPhone(chapter, party, names: string[], look: Look) {
  const { program, tv } = party;
  const host = await party.phone();

  async function see(screen, phone, text?) {
    if (text) await expect(phone.text(text)).toBeVisible();
    await expect(phone.text('Loading…')).toBeHidden();
    await look(screen, phone);
  }
  async function sheet(screen, text, ...taps) {
    await host.tap(...taps);
    await see(screen, host, text);
    await host.tap('Close');
  }
  /** Fills the table, and starts a game with only these rule cards. */
  async function start(pinned, settings = {}, beforeStart = async () => {}) {
    await party.join(names[0], host);
    await tv.must({ type: 'configure', settings: { deck: [], pinned, ...settings } });
    const seats = await party.scripted(...names.slice(1, settings.seats ?? 6));
    await beforeStart();
    await host.startGame();
    return seats;
  }
  await chapter({ party, program, host, names, see, sheet, start });
}
