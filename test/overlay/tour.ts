/** Walks a real party through every screen of the overlay, for the gallery and for the checks on each. */
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, expect } from '@playwright/test';
import { makeTempDir } from '../support/program';
import { connectPhone, joinPhones } from '../support/socket-client';
import { TvPage } from '../support/tv-page';
import { HOUSE_CARD, typedBy, WIFI } from './guests';
import { openLivingRoom } from './living-room';
import { wordsIn } from './wording';

/** `typed` is whatever on the screen is users' own text. */
type Stop = (name: string, tv: TvPage, typed: string[]) => Promise<void>;

export async function tour(browser: Browser, { names, viewport, locale = 'en' }, stop: Stop) {
  const dataDir = makeTempDir();
  writeFileSync(join(dataDir, 'settings.json'), '{ damaged');
  const room = await openLivingRoom({ dataDir, seed: 4 });
  const tv = await TvPage.open(browser, room.host.tableUrl, { viewport, locale, reducedMotion: 'reduce' });
  const { remote } = room;
  const w = await wordsIn(locale);
  const overlay = tv.page.locator('#overlay');
  const click = (...texts) => tv.click(...texts.map((text) => w(text)));
  const clickWith = (text) => overlay.getByRole('button').filter({ hasText: text }).first().click();
  const configure = (settings) => remote.must({ type: 'configure', settings });

  /** Stops once `proof` is on the screen. */
  async function atText(name, proof: string) {
    await expect(overlay.getByText(proof).first()).toBeVisible();
    await stop(name, tv, typedBy(names, remote.state));
  }
  const at = (name, message, values?) => atText(name, w(message, values));
  async function peek(button, name, proof) {
    await click(button);
    await at(name, proof);
    await tv.keys('Escape');
  }

  async function emptyLobby() {
    await at('notice', 'Got it');
    await click('Got it');
    await at('lobby', 'By the book');
    await configure({ mode: 'classic' });
    await at('lobby-classic', 'Two points win, however long it takes.');
    await configure({ mode: 'skrull' });
    room.clock.hurry(16);
    await at('help-no-page', 'No phone has reached this computer yet.');
    await tv.page.request.get(`http://127.0.0.1:${room.host.port}/`);
    room.clock.hurry(16);
    await at('help-no-socket', 'A phone loaded the page, but its connection failed.');
    await click('Hide');
    await tv.keys('m');
    await at('home-empty', 'Start game');
    await peek('Players', 'players-empty', 'Open seat');
    await peek('Replays', 'replays-empty', 'Finish a game, then come back to see who was bluffing.');
    await peek('Joining help', 'help', 'The page never opens');
    await peek('Sound and screen', 'sound', 'Effects');
    await peek('TV language', 'language', 'Same as the computer');
    await peek('How to play', 'lessons', 'Classic Skull');
    await peek('Format', 'format', 'Most rules in play');
    await peek('Hall of fame', 'fame-empty', 'Everyone who finishes a game is remembered here.');
    await expect(tv.sheet).toBeHidden();
    await tv.keys('q');
    await at('qr', 'Scan to join');
    await remote.must({ type: 'set-wifi', wifi: WIFI });
    await at('qr-wifi', '1. Get on the Wi-Fi');
    await tv.keys('m');
    await peek('Wi-Fi and address', 'network', 'Unlikely to work');
    await tv.keys('m', 'Escape');
  }

  async function fullLobby() {
    const [first, second] = remote.state.rules.map(({ id }) => id);
    const { deck, pinned } = remote.state.party.settings;
    await at('seat-everyone', 'Seat everyone');
    await tv.keys('m');
    await at('home-lobby', 'Start game');
    await click('Game set-up');
    await at('game', 'A new rule every');
    await configure({ mode: 'classic', starter: remote.state.party.players[1].id });
    await at('game-classic', 'Who starts');
    await clickWith(names[1]);
    await at('starter', 'Random');
    await configure({ mode: 'skrull', deck: deck.filter((id) => id !== second), pinned: [first] });
    await tv.keys('Escape', 'Escape');
    await ruleCards();
    await configure({ deck, pinned });
    await click('Players');
    await atText('players', names[5]);
    await tv.click(w('Audience ({count, number})', { count: names.length - 6 }));
    await atText('audience', names[8]);
    await tv.keys('m', 'h');
    await tv.keys('Enter');
    await at('lesson', 'Skip');
    await tv.keys('Escape');
  }

  async function ruleCards() {
    await remote.must({ type: 'save-card', card: HOUSE_CARD });
    await click('Rule cards');
    const tiles = overlay.locator('.rule');
    const { rules } = remote.state;
    const size = await tiles.count();
    const wordiest = rules.indexOf(
      rules.filter(({ house }) => !house).toSorted((a, b) => b.ruling.length - a.ruling.length)[0],
    );
    if (wordiest >= size) await click('Next page');
    await tiles.nth(wordiest % size).focus();
    await at('cards', 'Rule cards');
    await overlay.getByRole('button', { name: w('Next page') }).click({ force: true });
    await tiles.last().focus();
    await atText('cards-house', HOUSE_CARD.text);
    await overlay.locator('.presets button').last().click();
    await at('confirm-preset', 'Switch');
    await tv.keys('Escape', 'Escape');
  }

  async function midGame() {
    await remote.must({ type: 'start' });
    await at('hints', 'Pause');
    const [stranger] = room.keep([await connectPhone(room.host)]);
    phones[1].close();
    await remote.until(({ party }) => !party.players[1].connected);
    await stranger.must({ type: 'ask-seat', player: remote.state.party.players[1].id });
    await at('approval', 'Yes');
    await tv.keys('m');
    await at('approval-over-menu', 'End game');
    await tv.keys('m', 'y', 'p');
    phones[1] = stranger;
    await at('paused', 'Paused');
    await tv.keys('m');
    await at('home-game', 'End game');
    await peek('End game', 'confirm', 'End this game?');
    await click('Players');
    await clickWith(names[1]);
    await tv.page.getByRole('textbox').fill(names[0]);
    await tv.keys('Enter');
    await expect(tv.page.getByRole('alert')).toBeVisible();
    await at('member', 'Who plays this seat');
    await peek('Remove', 'confirm-remove', 'Cancel');
    await click('Back', 'Back', 'Resume');
  }

  async function afterTheWin() {
    await remote.until(({ party }) => !party.paused);
    await room.playOut(phones);
    await remote.must({ type: 'show', screen: 'recap' });
    await at('recap', 'Who plays next');
    await click('Who plays next');
    await at('next-game', 'Sitting out');
    await clickWith(names[0]);
    await at('swap', 'Swap');
    await tv.keys('m');
    await click('Not now');
    await at('recap-suggestion', 'Try Table’s choice');
    await click('Highlights');
    await at('highlights', 'Skip');
    await tv.keys('Escape');
    await at('recap-again', 'Play again');
    await tv.keys('s');
    await at('scores', 'Fortune tellers');
    await tv.keys('m');
    await at('home-over', 'Play again');
    await click('Replays');
    await overlay.locator('.list button').first().click();
    await click('Pause');
    await tv.keys('r');
    await at('rounds', 'Jump to a round');
    await tv.click(w('Round {round}', { round: 2 }));
    await at('replay', 'Step');
    await tv.keys('Escape');
  }

  async function seriesOfTen() {
    await remote.must({ type: 'end-game' });
    await configure({ seats: 10, firstTo: 2 });
    // The return to the lobby would close a menu that was opened before it.
    await expect(overlay.getByText(w('By the book')).first()).toBeVisible();
    await tv.keys('m');
    await peek('Players', 'players-ten', 'Add a bot');
    await tv.keys('m');
    const seated = phones.filter(({ state }) => state.you.member.seat !== null);
    for (const phone of phones)
      if (!seated.includes(phone)) await phone.must({ type: 'want-seat', wanted: false });
    await room.throwGame(phones, seated[0]);
    await at('race', 'This game');
    await room.throwGame(phones, seated[1]);
    await at('race-decider', 'The next game is the decider!');
    await seated[0].must({ type: 'want-seat', wanted: false });
    await at('race-rival-out', '{name} needs one more win.', { name: seated[1].state.you.member.name });
    await seated[0].must({ type: 'want-seat', wanted: true });
    await room.throwGame(phones, seated[0]);
    await at('champion', '{name} is the champion!', { name: seated[0].state.you.member.name });
    await tv.keys('m');
    await click('Game set-up');
    await tv.page
      .getByRole('group', { name: w('Series: first to') })
      .getByRole('button')
      .first()
      .click();
    await at('confirm-series', 'End the series?');
    await click('End series');
    await remote.until(({ party }) => party.series === null);
    await tv.keys('m');
    for (const winner of [2, 9, 2]) await room.throwGame(phones, seated[winner]);
    await remote.must({ type: 'show', screen: 'scores' });
    await at('scores-ten', 'Rank');
    await remote.must({ type: 'show', screen: 'fame', period: 'all' });
    await at('fame', 'Ratings, game by game');
    await tv.keys('m');
    await peek('Replays', 'replays', 'Older');
    await click('Players', 'Regulars');
    await atText('regulars', names[2]);
    await clickWith(names[2]);
    await at('regular', 'Merge with another');
    await click('Merge with another');
    await atText('merge', names[0]);
    await clickWith(names[0]);
    await at('confirm-merge', 'Merge the two?');
    await tv.keys('m');
  }

  /** A file in the place of the data folder stops even root from writing there. */
  async function failingDisk() {
    await remote.must({ type: 'end-game' });
    renameSync(dataDir, `${dataDir}-away`);
    writeFileSync(dataDir, '');
    await remote.send({ type: 'start' });
    await at('disk-failing', 'The game cannot be saved');
    await click('Play on unsaved', 'Play unsaved');
    await remote.must({ type: 'lock', locked: true });
    await tv.keys('v');
    await at('chips', 'Playing unsaved');
    rmSync(dataDir);
    renameSync(`${dataDir}-away`, dataDir);
  }

  async function withoutTheKey() {
    await tv.page.goto(new URL('/table/AAAA', room.viewOnlyUrl).href);
    await at('code', 'That is not this party’s code.');
    await tv.page.keyboard.type(`${remote.state.party.code}\n`);
    await click('Menu');
    await at('view-only', 'Full screen');
    await tv.keys('Escape');
    expect(tv.faults).toEqual([]);
    await room.close();
    await at('offline', 'Reconnecting…');
  }

  const phones = [];
  try {
    await emptyLobby();
    phones.push(...room.keep(await joinPhones(room.host, names)));
    for (const leg of [fullLobby, midGame, afterTheWin, seriesOfTen, failingDisk, withoutTheKey]) await leg();
  } finally {
    await tv.close();
    await room.close();
  }
}
