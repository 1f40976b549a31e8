import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { HOUSE_FILE_BYTES } from '../../src-shared/house-cards';
import { test } from '../support/phone-party';
import { unreliableLine } from '../support/unreliable-line';

test('the host’s tools reach the party', async ({ party }) => {
  const { tv } = party;
  const ana = await party.join('Ana');
  await party.scripted('Bo', 'Chidi', 'Dee');
  const names = () => tv.state.party.players.map(({ name }) => name);

  await ana.tap('Set-up', '4 lost cards', '30 seconds', 'Fast', 'Close');
  await ana.hostTool('Rule cards');
  const [first, second] = tv.state.rules;
  await ana.page.getByRole('group', { name: first.name }).getByRole('button', { name: 'Pinned' }).tap();
  await ana.page.getByRole('group', { name: second.name }).getByRole('button', { name: 'Left out' }).tap();
  await ana.tap('Close');
  await ana.hostTool('Players', 'Lock the party', 'Back', 'Scores', 'Sound and screen', 'Muted');
  await ana.page.getByRole('slider', { name: 'Music' }).fill('15');
  await ana.tap('Back', 'Wi-Fi and address');
  await ana.page.getByLabel('Wi-Fi name').fill('Casa');
  await ana.page.getByLabel('Password').fill('a;b');
  await ana.tap('Show it on the TV');
  await expect.poll(() => tv.state.reach.wifi).toEqual({ name: 'Casa', password: 'a;b' });
  expect(tv.state.party).toMatchObject({
    locked: true,
    screen: 'scores',
    settings: {
      ruleEvery: 4,
      turnSeconds: 30,
      pinned: [first.id],
      speed: 'fast',
      muted: true,
      musicVolume: 15,
    },
  });
  expect(tv.state.party.settings.deck).not.toContain(second.id);

  await ana.tap('People', 'Move Chidi up', /^Dee/, 'Remove', 'Cancel');
  await ana.page.getByLabel('Name').fill('Didi');
  await ana.tap('Rename');
  await expect.poll(names).toEqual(['Ana', 'Chidi', 'Bo', 'Didi']);
  await ana.tap('Remove', 'Remove');
  await expect.poll(names).toEqual(['Ana', 'Chidi', 'Bo']);
  await ana.tap(/^Bo/, 'Make host', 'Hand over');
  await expect(ana.page.getByText('Bo will start')).toBeVisible();
});

test('the host picks an emblem, a preset and who starts, and is asked before ending anything', async ({
  party,
}) => {
  const held = () => party.tv.state.party;
  const ana = await party.join('Ana');
  await party.scripted('Bo', 'Chidi');
  const preset = party.tv.state.presets[1];

  await ana.tap('Menu');
  await ana.tap('gem');
  await ana.tap('Host tools', 'Rule cards', preset.name, 'Back', 'Game set-up');
  await ana.tap('Classic', 'Random');
  await ana.tap(/^Chidi$/, 'Close');
  await ana.startGame();
  await expect.poll(() => party.tv.state.frame?.table).toMatchObject({ mode: 'classic', starter: 2 });
  expect(held().players[0].emblem).toBe('gem');
  expect(held().settings.deck).toEqual(preset.deck);

  await ana.hostTool('End game', 'Cancel', 'End game');
  expect(held().stage).toBe('game');
  await ana.tap('End game');
  await expect(ana.button('Start game')).toBeVisible();
  await ana.hostTool('New evening', 'New evening');
  await expect(ana.button(/^Join$/)).toBeVisible();
  await expect.poll(() => held().players).toEqual([]);
});

test('the host steers a replay from the phone', async ({ party }) => {
  const { tv } = party;
  const reel = () => tv.state.party.reel;
  const ana = await party.join('Ana');
  await ana.tap('Menu', 'Play the next game', 'Close');
  for (let bots = 0; bots < 3; bots++) await tv.must({ type: 'add-bot', level: 'easy' });
  await tv.must({ type: 'configure', settings: { mode: 'classic' } });
  await ana.startGame();
  await expect(ana.button('Play again')).toBeVisible();

  await ana.tap('Host tools', 'Replays', / won/, /^Pause$/);
  await ana.page.getByLabel('Jump to a round').selectOption('Round 2');
  await expect.poll(reel).toMatchObject({ round: 2, playing: false });
  await ana.tap('Step back');
  await expect.poll(reel).toMatchObject({ round: 1 });
  await ana.tap('Step forward');
  await expect.poll(reel).toMatchObject({ round: 2 });
  await ana.tap('Stop');
  await expect.poll(reel).toBeNull();
});

test('one tap picks a format, and one seats a seventh guest', async ({ party }) => {
  const held = () => party.tv.state.party;
  const ana = await party.join('Ana');
  await ana.tap('Table’s choice');
  await expect.poll(held).toMatchObject({ settings: { ruleChoice: true, mostRules: 4, suddenDeath: 0 } });

  await party.scripted('Bo', 'Chidi', 'Dee', 'Eli', 'Femi', 'Gus');
  await ana.tap('Seat all and play Quick');
  await expect.poll(() => held().players).toHaveLength(7);
  expect(held().settings.suddenDeath).toBe(5);
  await expect(ana.button('Seat everyone')).toBeHidden();
});

test('the host writes a house card, pins it, edits it, and takes it out and back through a file', async ({
  party,
}) => {
  const { tv } = party;
  const cards = () => tv.state.houseCards;
  const ana = await party.join('Ana');
  const { page } = ana;
  const upload = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'cards.json', mimeType: 'application/json', buffer: Buffer.from(text) });

  await ana.hostTool('House cards', 'Write a card');
  await page.getByLabel('Card name').fill('<b>Stare</b>'.repeat(4));
  await page.getByLabel('The rule').fill('Look the owner in the eye.');
  await ana.tap('An eye', 'Add an effect', 'A raise adds', /^4$/, 'Add an effect', 'A pass is final');
  await expect(ana.button('Add an effect')).toBeHidden();
  await ana.tap('Save the card');
  await expect(page.getByRole('alert')).toContainText('30');
  await page.getByLabel('Card name').fill('<b>Stare</b>');
  await expect(page.getByRole('alert')).toBeHidden();
  await ana.tap('Save the card', 'Pin <b>Stare</b>');
  const written = {
    name: '<b>Stare</b>',
    text: 'Look the owner in the eye.',
    picture: 'eye',
    effects: [{ effect: 'smallest-raise', amount: 4 }, { effect: 'final-pass' }],
  };
  await expect.poll(cards).toMatchObject([written]);
  const [{ id }] = cards();
  await expect
    .poll(() => tv.state.party.settings)
    .toMatchObject({ pinned: [id], deck: expect.arrayContaining([id]) });

  await ana.tap(/^<b>Stare/);
  await ana.button('Remove this effect').first().tap();
  await ana.tap('Save the card');
  const edited = { ...written, effects: [{ effect: 'final-pass' }] };
  await expect.poll(cards).toMatchObject([{ ...edited, id }]);

  const [download] = await Promise.all([page.waitForEvent('download'), ana.tap('Export')]);
  const file = readFileSync(await download.path(), 'utf8');
  await ana.tap(/^<b>Stare/, 'Delete this card', /^Delete$/);
  await expect.poll(cards).toEqual([]);

  await upload(file.replace('final-pass', 'fly'));
  await expect(page.getByRole('alert')).toContainText('<b>Stare</b>');
  await upload(' '.repeat(HOUSE_FILE_BYTES + 1));
  await expect(page.getByRole('alert')).toContainText('too large');
  await upload(`\ufeff${file}`);
  await expect.poll(cards).toMatchObject([edited]);
});

for (const [when, lose] of [
  ['is down', (line) => line.cut()],
  ['turns out to be dead', (line) => line.cutAt('import-cards')],
]) {
  test(`a file picked while the link ${when} is imported once it is back`, async ({ party }) => {
    const ana = await party.phone();
    const line = await unreliableLine(ana.page);
    await party.join('Ana', ana);
    await ana.hostTool('House cards');
    const [picker] = await Promise.all([ana.page.waitForEvent('filechooser'), ana.tap('Import a file')]);
    lose(line);
    const buffer = Buffer.from('[{ "name": "Stare", "text": "Look." }]');
    await picker.setFiles({ name: 'cards.json', mimeType: 'application/json', buffer });
    await expect(ana.text('Offline')).toBeVisible();

    line.mend();
    await expect(ana.text('The cards are imported.')).toBeVisible();
    await expect.poll(() => party.tv.state.houseCards).toMatchObject([{ name: 'Stare' }]);
  });
}

test('a list whose request was cut off is not said to be empty', async ({ party }) => {
  const ana = await party.phone();
  const line = await unreliableLine(ana.page);
  await party.join('Ana', ana);
  line.cutAt('list-games');
  await ana.hostTool('Replays');
  await expect(ana.text('Not connected')).toBeVisible();
  const none = ana.text('Finish a game, then come back');
  await expect(ana.text('Loading…')).toBeVisible();
  await expect(none).toBeHidden();

  line.mend();
  await expect(none).toBeVisible();
});

test('a half-written card outlasts the host’s turn, until it is saved or discarded', async ({ party }) => {
  const { ana } = await party.game();
  const [name, rule] = [ana.page.getByLabel('Card name'), ana.page.getByLabel('The rule')];
  await ana.hostTool('House cards', 'Write a card');
  await name.fill('Stare');
  await rule.fill('Look the owner');
  await ana.tap('An eye', 'Add an effect', 'A pass is final', 'It’s your turn');
  await ana.play('Rose');

  await ana.hostTool('House cards', 'Write a card');
  await expect(name).toHaveValue('Stare');
  await ana.tap('Save the card');
  await expect
    .poll(() => party.tv.state.houseCards)
    .toMatchObject([{ text: 'Look the owner', picture: 'eye', effects: [{ effect: 'final-pass' }] }]);

  await ana.tap(/^Stare/);
  await expect(ana.text('Not saved yet.')).toBeHidden();
  await rule.fill('Look the owner in the eye.');
  await ana.tap('Back', 'Write a card');
  await expect(name).toHaveValue('');
  await ana.tap('Back', /^Stare/);
  await expect(rule).toHaveValue('Look the owner in the eye.');
  await ana.tap('Discard');
  await expect(rule).toHaveValue('Look the owner');
  await ana.tap('Back', /^Stare/);
  await expect(rule).toHaveValue('Look the owner');
  await expect(ana.text('Not saved yet.')).toBeHidden();
});

test('a half-written card outlasts a reload, and a saved one does not come back', async ({ party }) => {
  const ana = await party.join('Ana');
  const [name, rule] = [ana.page.getByLabel('Card name'), ana.page.getByLabel('The rule')];
  async function reloadAndWrite() {
    await ana.page.reload();
    await ana.hostTool('House cards', 'Write a card');
  }
  await ana.hostTool('House cards', 'Write a card');
  await name.fill('Stare');
  await rule.fill('Look the owner');
  await ana.tap('An eye', 'Add an effect', 'Open at 4 or more', /^7$/);

  await reloadAndWrite();
  await expect(ana.text('Not saved yet.')).toBeVisible();
  await ana.tap('Save the card');
  const effects = [{ effect: 'lowest-opening', amount: 7 }];
  await expect
    .poll(() => party.tv.state.houseCards)
    .toMatchObject([{ name: 'Stare', text: 'Look the owner', picture: 'eye', effects }]);
  await expect(name).toBeHidden();

  await reloadAndWrite();
  await expect(name).toHaveValue('');
});

test('a card that was saved, but whose answer was lost, can be saved again', async ({ party }) => {
  const ana = await party.phone();
  const line = await unreliableLine(ana.page);
  await party.join('Ana', ana);
  await ana.hostTool('House cards', 'Write a card');
  await ana.page.getByLabel('Card name').fill('Stare ');
  await ana.page.getByLabel('The rule').fill('Look.');
  line.cutAt('save-card', { delivered: true });
  await ana.tap('Save the card');
  const [{ id }] = await party.tv.until(({ houseCards }) => houseCards.length && houseCards);
  await expect(ana.text('Not connected')).toBeVisible();

  line.mend();
  await ana.tap('Save the card');
  await expect(ana.button(/^Stare/)).toHaveCount(1);
  expect(party.tv.state.party.settings.deck.filter((card) => card === id)).toEqual([id]);
  await ana.tap('Write a card');
  await expect(ana.page.getByLabel('Card name')).toHaveValue('');
});

test('a half-written card from a later Skrull keeps its words, and can be saved', async ({ party }) => {
  const ana = await party.join('Ana');
  const effects = [{ effect: 'fly' }, { effect: 'final-pass' }];
  const draft = { name: 'Stare', text: 'Look.', picture: 'comet', effects, colour: 'red' };
  await ana.page.evaluate((text) => localStorage.setItem('skrull-card:new', text), JSON.stringify(draft));
  await ana.hostTool('House cards', 'Write a card', 'Save the card');
  await expect
    .poll(() => party.tv.state.houseCards)
    .toMatchObject([{ name: 'Stare', text: 'Look.', picture: 'house', effects: effects.slice(1) }]);
});

test('during a lesson in mid-game, the only "Resume" is the lesson’s', async ({ party }) => {
  const { ana } = await party.game({ settings: { speed: 'normal' } });
  await ana.hostTool('How to play', /^Classic/);
  await ana.tap('Pause');
  await party.tv.until(({ party }) => party.reel?.playing === false);
  await expect(ana.button('Pause')).toBeHidden();
  await expect(ana.button('Resume')).toHaveCount(1);

  await ana.tap('Skip');
  await expect(ana.text('The game is paused.')).toBeVisible();
  await ana.tap('Resume');
  await party.tv.until(({ party }) => !party.paused);
});

test('in Classic, the formats promise no rule cards', async ({ party }) => {
  const ana = await party.join('Ana');
  const formats = ana.page.getByRole('group', { name: 'Format' });
  await expect(formats).toContainText('Rule cards turn up by chance');
  await ana.tap('Classic Skull');
  await expect(formats).toContainText('Two points win, however long it takes.');
  await expect(formats).not.toContainText(/rule/i);
});
