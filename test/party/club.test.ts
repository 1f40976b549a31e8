/** The party on a real data folder, with its club and its list of games. */
import { expect, test } from 'vitest';
import { BOT_CAST } from '../../src-main/bots/cast';
import { openClub } from '../../src-main/club/club';
import { openLogFile } from '../../src-main/storage/log-file';
import { CLUB } from '../../src-main/storage/records';
import { storeIn, tempFolder } from '../storage/sample';
import { sampleGame } from '../storage/sample-game';
import { partyRig } from '../support/party-rig';
import { approve, names, PLAIN, rowOf, scorePoint, toLastFlip, winGame } from './scripted';

const onDisk = (options = {}) => partyRig({ store: storeIn(tempFolder()), ...options });

async function regulars(rig) {
  await rig.tv.ask({ type: 'list-regulars' });
  return rig.tv.last('regulars').regulars;
}

test('a game is counted and listed once its win has been shown, and not before', async () => {
  const rig = onDisk({ speed: 'normal' });
  const [ana, bo] = rig.start(3, PLAIN);
  scorePoint(rig);
  toLastFlip(rig);
  ana.move({ type: 'flip', stack: 1 });
  await rig.tv.ask({ type: 'list-games' });
  expect([await regulars(rig), rig.tv.last('games')]).toEqual([
    [],
    { type: 'games', games: [], more: false },
  ]);
  rig.settle();
  expect((await regulars(rig))[0]).toMatchObject({ name: 'Ana', games: 1, wins: 1 });
  await bo.ask({ type: 'my-record' });
  expect(bo.last('record').regular).toMatchObject({ name: 'Bo', games: 1, wins: 0 });
  expect((await bo.ask({ type: 'list-regulars' })).code).toBe('forbidden');
});

test('the club’s list says who is seated under any spelling, and a bot is not the regular whose name it has', async () => {
  const rig = onDisk();
  const [bot] = BOT_CAST;
  rig.start(['Mary Ann', bot.name, 'Chidi'], PLAIN);
  winGame(rig);
  await regulars(rig);
  rig.tv.must({ type: 'new-evening' });
  const mary = rig.join('ＭＡＲＹANN');
  rig.tv.must({ type: 'add-bot', level: 'easy' });
  expect(names(rig.tv.party.players)).toContain(bot.name);
  expect(names(await regulars(rig))).toContain(bot.name);
  expect(rig.tv.last('regulars').seated).toEqual([{ player: mary.id, name: 'Mary Ann' }]);
});

test('games come a page at a time', async () => {
  const rig = onDisk();
  const ids = [3, [], []].map((players) => {
    rig.start(players, PLAIN);
    winGame(rig);
    return rig.tv.party.game;
  });
  async function page(before) {
    await rig.tv.ask({ type: 'list-games', limit: 2, before });
    const { games, more } = rig.tv.last('games');
    return [games.map(({ id }) => id), more];
  }
  expect(await page()).toEqual([[ids[2], ids[1]], true]);
  expect(await page(ids[1])).toEqual([[ids[0]], false]);
});

test('next evening, a phone is offered its name, and a regular is greeted on any phone', async () => {
  const rig = onDisk();
  const [ana] = rig.start(3, PLAIN);
  winGame(rig);
  await regulars(rig);
  rig.tv.must({ type: 'new-evening' });
  expect(ana.reconnect().state.you.regular).toBe('Ana');
  rig.join('Newcomer');
  expect(rig.tv.party.greeting).toBeNull();
  rig.join('BO');
  expect(rig.tv.party.greeting).toEqual({ name: 'BO', text: expect.stringMatching(/bo/i) });
});

test('regulars who arrive together each keep their own greeting, until the game starts', async () => {
  const rig = onDisk();
  rig.start(3, PLAIN);
  winGame(rig);
  await regulars(rig);
  rig.tv.must({ type: 'new-evening' });
  const phones = ['Ana', 'Bo', 'Newcomer'].map((name) => rig.join(name));
  const greetings = () => phones.map(({ state }) => state.you.greeting);
  expect(greetings()).toEqual([expect.stringContaining('Ana'), expect.stringContaining('Bo'), undefined]);
  expect(rig.tv.party.greeting.name).toBe('Bo');
  rig.tv.must({ type: 'start' });
  expect(greetings()).toEqual([undefined, undefined, undefined]);
});

test('the host renames, merges and forgets regulars, and someone who is here follows their record', async () => {
  const rig = onDisk();
  const [ana, bo] = rig.start(3, PLAIN);
  winGame(rig);
  await regulars(rig);
  expect((await bo.ask({ type: 'forget-regular', name: 'Ana' })).code).toBe('forbidden');
  expect((await ana.ask({ type: 'rename-regular', name: 'Bo', to: ' ' })).type).toBe('refused');
  expect((await ana.ask({ type: 'forget-regular', name: 'Nobody' })).type).toBe('refused');
  await ana.ask({ type: 'rename-regular', name: 'Bo', to: 'Beau' });
  expect(bo.state.you.member.name).toBe('Beau');
  await ana.ask({ type: 'rename-regular', name: 'Beau', to: 'BEAU' });
  expect(bo.state.you.member.name).toBe('BEAU');
  await ana.ask({ type: 'rename-regular', name: 'BEAU', to: 'Beau' });
  await ana.ask({ type: 'merge-regulars', name: 'Chidi', into: 'Beau' });
  await ana.ask({ type: 'forget-regular', name: 'Ana' });
  expect(names(await regulars(rig))).toEqual(['Beau']);
  expect(names(ana.party.players)).toEqual(['Ana', 'Beau', 'Chidi']);
});

test.each([
  [{ type: 'rename-regular', name: 'bo', to: 'Beau' }, ['Ana', 'Beau', 'Chidi']],
  [{ type: 'merge-regulars', name: 'bo', into: 'Chidi' }, ['Ana', 'Chidi']],
  [{ type: 'forget-regular', name: 'bo' }, ['Ana', 'Chidi']],
])('%j waits for a game that Bo has left, which would bring his name back', async (edit, after) => {
  const rig = onDisk();
  const [, bo] = rig.start(3, PLAIN);
  winGame(rig);
  rig.start([], PLAIN);
  scorePoint(rig);
  bo.must({ type: 'leave' });
  expect((await rig.tv.ask(edit)).reason).toMatch(/^Bo played in this game/);
  rig.join('Bo');
  expect((await rig.tv.ask(edit)).reason).toMatch(/^Bo played in this game/);

  for (const { id, bot } of rig.tv.party.players) {
    if (!bot) rig.tv.must({ type: 'stand-in', player: id, level: 'easy' });
  }
  rig.playOut();
  expect((await rig.tv.ask(edit)).type).toBe('ack');
  expect(names(await regulars(rig)).sort()).toEqual(after);
});

test('a regular who is renamed while they play has that game on the same record', async () => {
  const rig = onDisk();
  rig.start(3, PLAIN);
  winGame(rig);
  rig.start([], PLAIN);
  scorePoint(rig);
  await rig.tv.ask({ type: 'rename-regular', name: 'Bo', to: 'Beau' });
  scorePoint(rig);
  expect(await regulars(rig)).toContainEqual(expect.objectContaining({ name: 'Beau', games: 2 }));
});

test('screens that were given the figures so far are told once when every game is counted', async () => {
  const folder = tempFolder();
  let finishCounting = () => {};
  const counting = new Promise((resolve) => (finishCounting = resolve));
  const club = openClub({
    results: openLogFile(folder, CLUB, () => {}),
    devices: { load: () => null, save() {} },
    counted: () => counting,
    patienceMs: 1,
  });
  const rig = partyRig({ store: { ...storeIn(folder), club } });
  await club.count(sampleGame('first'));
  for (const _ of [1, 2]) expect((await regulars(rig))[0]).toMatchObject({ games: 1 });
  const { clubEdits } = rig.tv.party;

  await club.count(sampleGame('second'));
  finishCounting();
  await expect.poll(() => rig.tv.party.clubEdits).toBeGreaterThan(clubEdits);
  for (const _ of [1, 2]) expect((await regulars(rig))[0]).toMatchObject({ games: 2 });
  expect(rig.tv.party.clubEdits).toBe(clubEdits + 1);
});

/** Ana wins a game of a series and leaves. Anna, who is the same person, wins the next. */
async function wonUnderTwoNames() {
  const rig = onDisk();
  const [ana] = rig.start(3, { ...PLAIN, firstTo: 3 });
  winGame(rig);
  ana.must({ type: 'leave' });
  const anna = rig.join('Anna');
  rig.tv.must({ type: 'end-game' });
  const others = rig.tv.party.players.map(({ id }) => id).filter((id) => id !== anna.id);
  rig.tv.must({ type: 'reorder', order: [anna.id, ...others] });
  rig.tv.must({ type: 'make-host', member: anna.id });
  rig.start([]);
  winGame(rig);
  await regulars(rig);
  return { rig, anna };
}

test.each([
  ['Ana', 'Anna', 'is here'],
  ['Anna', 'Ana', 'is here'],
  ['Ana', 'Anna', 'has left too'],
])('merging %s into %s joins tonight’s scores and the series, when Anna %s', async (name, into, where) => {
  const { rig, anna } = await wonUnderTwoNames();
  if (where !== 'is here') anna.must({ type: 'leave' });
  expect((await rig.tv.ask({ type: 'merge-regulars', name, into })).type).toBe('ack');
  for (const restarts of [false, true]) {
    if (restarts) rig.restart();
    const { scores, series } = rig.tv.party;
    expect(names(scores)).toEqual([into, 'Bo', 'Chidi']);
    expect(scores[0]).toMatchObject({ games: 2, wins: 2, points: 4 });
    expect(series.wins[0]).toMatchObject({ name: into, wins: 2 });
  }
});

test.each([
  ['a merge', () => ({ type: 'merge-regulars', name: 'Chidi', into: 'Cheedy' })],
  ['going back to the first', ({ id }) => ({ type: 'rename', member: id, name: 'Chidi' })],
])('a game played under two names is one of tonight’s games after %s', async (_, joinNames) => {
  const rig = onDisk();
  const [, , chidi] = rig.start(3, PLAIN);
  winGame(rig);
  rig.start([], PLAIN);
  scorePoint(rig);
  chidi.must({ type: 'leave' });
  const cheedy = rig.join('Cheedy');
  cheedy.must({ type: 'ask-seat', player: rig.tv.party.players[2].id });
  approve(rig);
  scorePoint(rig);
  await regulars(rig);
  rig.restart();
  expect([rowOf(rig, 'Chidi').games, rowOf(rig, 'Cheedy').games]).toEqual([2, 1]);

  expect((await rig.tv.ask(joinNames(cheedy))).type).toBe('ack');
  const people = rig.tv.party.scores.filter(({ bot }) => !bot);
  expect(people.map(({ games }) => games)).toEqual([2, 2, 2]);
});

test('a regular who is renamed while away comes back to tonight’s score', async () => {
  const rig = onDisk();
  const [ana] = rig.start(3, { ...PLAIN, firstTo: 2 });
  winGame(rig);
  ana.must({ type: 'leave' });
  await rig.tv.ask({ type: 'rename-regular', name: 'Ana', to: 'Anna' });
  expect(ana.reconnect().state.you.regular).toBe('Anna');
  ana.must({ type: 'join', name: 'Anna' });
  expect(rowOf(rig, 'Anna')).toMatchObject({ wins: 1 });
  expect(rig.tv.party.series.nearTitle).toEqual(['Anna']);
});
