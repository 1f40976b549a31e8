import { describe, expect, test } from 'vitest';
import { english } from '../../src-shared/language/english';
import { offersFor } from '../../src-shared/menu/offers';
import { NAMES, partyRig } from '../support/party-rig';
import { approve, names, PLAIN, play, ROSE, rowOf, scorePoint, toLastFlip, winGame } from './scripted';

const seated = (rig) => names(rig.tv.party.players);
const journal = (rig) => rig.store.files.games.get(rig.tv.party.game);

describe('each deed belongs to whoever did it', () => {
  function leavesBeforeLastFlip() {
    const rig = partyRig({ speed: 'normal' });
    const [ana] = rig.start(3, PLAIN);
    scorePoint(rig);
    toLastFlip(rig);
    ana.must({ type: 'leave' });
    return { rig, bot: rig.tv.party.players[0] };
  }

  test('a leaver keeps her point, and her bot gets only its own', () => {
    const { rig, bot } = leavesBeforeLastFlip();
    rig.settle();
    expect(rowOf(rig, 'Ana')).toMatchObject({ games: 1, points: 1, wins: 0 });
    expect(rowOf(rig, bot.name)).toMatchObject({ bot: true, points: 1, wins: 1 });
  });

  test('a replay shows each player for their own part of the game', () => {
    const { rig, bot } = leavesBeforeLastFlip();
    rig.settle();
    const { game } = rig.tv.party;
    rig.tv.must({ type: 'end-game' });
    rig.tv.must({ type: 'replay', game });
    rig.clock.runUntil(() => !rig.tv.party.reel.playing);
    const scorers = rig.tv.messages.filter(({ reel, events }) => reel && events[0].type === 'scored');
    expect(scorers.map(({ reel }) => reel.players[0].name)).toEqual(['Ana', bot.name]);
  });

  test('a latecomer inherits the seat, and not its past', () => {
    const { rig, bot } = leavesBeforeLastFlip();
    rig.join('Gus').must({ type: 'ask-seat', player: bot.id });
    approve(rig);
    play(rig, { type: 'flip', stack: 1 });
    expect(rig.tv.party.scores.map(({ name, points, wins }) => [name, points, wins]).slice(0, 2)).toEqual([
      ['Gus', 1, 1],
      ['Ana', 1, 0],
    ]);
    expect(rowOf(rig, bot.name)).toBeUndefined();
  });

  test('a winner who leaves during the win’s animation keeps the win', () => {
    const rig = partyRig({ speed: 'normal' });
    const [ana] = rig.start(3, PLAIN);
    scorePoint(rig);
    toLastFlip(rig);
    ana.move({ type: 'flip', stack: 1 });
    ana.must({ type: 'leave' });
    rig.settle();
    expect(rig.tv.party.players[0]).toMatchObject({ name: 'Ana', left: true });
    expect(rowOf(rig, 'Ana')).toMatchObject({ points: 2, wins: 1 });
  });

  test('a take-over waits until the screens have caught up', () => {
    const rig = partyRig({ speed: 'normal' });
    const [ana, bo] = rig.start(3, PLAIN);
    toLastFlip(rig);
    rig.tv.must({ type: 'stand-in', player: bo.id, level: 'easy' });
    const gus = rig.join('Gus');
    gus.must({ type: 'ask-seat', player: bo.id });
    ana.move({ type: 'flip', stack: 1 });
    approve(rig);
    expect(seated(rig)).toEqual(['Ana', 'Bo', 'Chidi']);
    rig.settle();
    expect(seated(rig)).toEqual(['Ana', 'Gus', 'Chidi']);
    expect(bo.last('told').text).toMatch(/gone to someone who was waiting/);
  });

  test('the journal says when a stand-in or the timer moved', () => {
    const rig = partyRig();
    const [, bo] = rig.start(3, { ...PLAIN, turnSeconds: 15 });
    rig.tv.must({ type: 'stand-in', player: bo.id, level: 'easy' });
    rig.clock.advance(15_000);
    play(rig, ROSE);
    expect(journal(rig).moves.map(({ by }) => by)).toEqual(['timer', 'stand-in', undefined]);
  });

  test('the journal names the players again only when one of them has changed', () => {
    const rig = partyRig();
    const [, bo] = rig.start(3, PLAIN);
    play(rig, ROSE);
    bo.must({ type: 'rename', member: bo.id, name: 'Beau' });
    play(rig, ROSE);
    play(rig, ROSE);
    const lineUps = journal(rig).moves.map(({ players }) => players && names(players));
    expect(lineUps).toEqual([undefined, ['Ana', 'Beau', 'Chidi'], undefined]);
  });

  test('a rename after the win leaves one name in the recap', () => {
    const rig = partyRig();
    const [ana] = rig.start(3, PLAIN);
    winGame(rig);
    expect(JSON.stringify(rig.tv.party.recap)).toContain('Ana');
    ana.must({ type: 'rename', member: ana.id, name: 'Zoë' });
    expect(JSON.stringify(rig.tv.party)).not.toContain('Ana');
  });
});

describe('one person has one row', () => {
  test.each([['ana'], ['Someone', 'Ana']])('after leaving, and coming back as %s', (first, later) => {
    const rig = partyRig();
    const [ana] = rig.start(3, PLAIN);
    winGame(rig);
    ana.must({ type: 'leave' });
    const again = rig.join(first);
    rig.start([]);
    rig.playOut();
    if (later) again.must({ type: 'rename', member: again.id, name: later });
    expect(rig.tv.party.scores.map(({ games }) => games)).toEqual([2, 2, 2]);
  });

  test('even if she left and came back within one game', () => {
    const rig = partyRig();
    const [ana] = rig.start(3, PLAIN);
    scorePoint(rig);
    ana.must({ type: 'leave' });
    ana.must({ type: 'join', name: 'Ana' });
    ana.must({ type: 'ask-seat', player: rig.tv.party.players[0].id });
    approve(rig);
    rig.restart();
    scorePoint(rig);
    expect(rig.tv.party.scores).toHaveLength(3);
    expect(rowOf(rig, 'Ana')).toMatchObject({ games: 1, points: 2, wins: 1 });
  });

  test('and an evening of 300 players keeps the party’s message and file small', () => {
    const rig = partyRig();
    for (let game = 0; game < 100; game++) {
      const phones = rig.start(
        ['A', 'B', 'C'].map((letter) => letter + game),
        { ...PLAIN, suddenDeath: 1 },
      );
      scorePoint(rig);
      for (const phone of phones.splice(0)) {
        phone.must({ type: 'leave' });
        phone.drop();
      }
      rig.tv.must({ type: 'end-game' });
    }
    expect(rig.tv.party.scores).toHaveLength(20);
    expect(JSON.stringify(rig.tv.party).length).toBeLessThan(4000);
    expect(rig.store.files.party.scores).toHaveLength(200);
  });
});

describe('the next game', () => {
  function sixAndGus() {
    const rig = partyRig();
    const phones = rig.start(6, PLAIN);
    return { rig, phones, gus: rig.join('Gus') };
  }

  test.each(['a win', 'an early end'])('after %s, benches the absent first, and tells both', (ending) => {
    const { rig, phones, gus } = sixAndGus();
    if (ending === 'a win') winGame(rig);
    phones[2].drop();
    rig.tv.must({ type: ending === 'a win' ? 'start' : 'end-game' });
    expect(seated(rig)).toEqual(NAMES.with(2, 'Gus'));
    expect(gus.last('told').text).toBe('You have a seat at the table.');
    rig.restart(rig.phones);
    expect(phones[2].last('told').text).toMatch(/in line for a seat/);
  });

  test('tells the host when those who sit out are only offline', () => {
    const rig = partyRig();
    rig.start(3, { ...PLAIN, seats: 4 });
    const [gus, hal] = ['Gus', 'Hal'].map(rig.join);
    winGame(rig);
    const told = () => english(offersFor(rig.tv.party)[0].text);
    gus.drop();
    expect(told()).toBe('Gus is offline, and sits out the next game.');
    hal.drop();
    expect(told()).toBe('Gus and 1 other are offline, and sit out the next game.');
    hal.reconnect();
    rig.join('Ivy');
    expect(told()).toMatch(/^(Ana|Bo|Chidi) and 1 other sit out the next game/);
  });

  test('is shown to the host, who can swap in a guest whose phone is asleep', () => {
    const { rig, phones, gus } = sixAndGus();
    winGame(rig);
    gus.drop();
    expect(rig.tv.party.nextGame).toEqual({
      playing: phones.slice(0, 6).map(({ id }) => id),
      sittingOut: [gus.id],
    });
    expect(rig.tv.send({ type: 'swap', out: gus.id, in: phones[1].id }).code).toBe('stale');
    rig.tv.must({ type: 'swap', out: phones[1].id, in: gus.id });
    expect(rig.tv.party.nextGame.sittingOut).toEqual([phones[1].id]);
    expect(seated(rig)).toEqual(NAMES);
    rig.tv.must({ type: 'start' });
    expect(seated(rig)).toEqual(NAMES.with(1, 'Gus'));
  });

  test('keeps the host’s swap when the guest wakes, and when whoever gave way pockets their phone', () => {
    const { rig, phones, gus } = sixAndGus();
    const [hal, bo] = [rig.join('Hal'), phones[1]];
    winGame(rig);
    hal.drop();
    rig.tv.must({ type: 'swap', out: bo.id, in: hal.id });
    const { nextGame } = rig.tv.party;
    expect(nextGame.playing).toEqual(expect.arrayContaining([gus.id, hal.id]));
    for (const change of [hal.reconnect, bo.drop, hal.drop, rig.restart]) {
      change();
      expect(rig.tv.party.nextGame.playing).toEqual(nextGame.playing);
    }
    rig.tv.must({ type: 'start' });
    expect(seated(rig)).toEqual(['Ana', 'Hal', 'Chidi', 'Dee', 'Eli', 'Gus']);
  });

  test('lets the host undo a turn on the bench, and still fills a seat that comes free', () => {
    const { rig, phones, gus } = sixAndGus();
    rig.join('Hal');
    winGame(rig);
    rig.tv.must({ type: 'swap', out: gus.id, in: phones[5].id });
    phones[1].must({ type: 'leave' });
    rig.tv.must({ type: 'start' });
    expect(seated(rig)).toEqual(['Ana', 'Chidi', 'Dee', 'Hal', 'Femi', 'Gus']);
  });

  test('forgets the swap of a guest who would rather watch, and only theirs', () => {
    const { rig, phones, gus } = sixAndGus();
    const hal = rig.join('Hal');
    winGame(rig);
    for (const guest of [gus, hal]) guest.must({ type: 'want-seat', wanted: false });
    rig.tv.must({ type: 'swap', out: phones[1].id, in: gus.id });
    rig.tv.must({ type: 'swap', out: phones[2].id, in: hal.id });
    gus.must({ type: 'want-seat', wanted: false });
    rig.tv.must({ type: 'start' });
    expect(seated(rig)).toEqual(['Ana', 'Hal', 'Dee', 'Eli', 'Femi', 'Bo']);
  });

  test.each([{ type: 'want-seat', wanted: false }, { type: 'leave' }])(
    'keeps the bot that made way for a guest who then sends $type',
    (withdrawal) => {
      const rig = partyRig();
      const ana = rig.join('Ana');
      rig.tv.must({ type: 'add-bot', level: 'easy' });
      rig.join('Bo');
      rig.start([], { mode: 'classic', seats: 3 });
      const table = seated(rig);
      const gus = rig.join('Gus');
      gus.must({ type: 'want-seat', wanted: false });
      rig.playOut();
      rig.tv.must({ type: 'swap', out: rig.tv.party.players[1].id, in: gus.id });
      gus.must(withdrawal);
      ana.must({ type: 'start' });
      expect(seated(rig)).toEqual(table);
    },
  );

  test('gives a withdrawn guest’s seat back to the host’s bot, and not to a leaver’s', () => {
    const rig = partyRig();
    const [, bo] = ['Ana', 'Bo', 'Chidi'].map(rig.join);
    rig.tv.must({ type: 'add-bot', level: 'easy' });
    rig.start([], { mode: 'classic', seats: 4 });
    const bot = rig.tv.party.players[3];
    bo.must({ type: 'leave' });
    rig.playOut();
    const gus = rig.join('Gus');
    gus.must({ type: 'want-seat', wanted: false });
    rig.tv.must({ type: 'swap', out: bot.id, in: gus.id });
    gus.must({ type: 'leave' });
    rig.tv.must({ type: 'start' });
    expect(seated(rig)).toEqual(['Ana', 'Chidi', bot.name]);
  });

  test('says nothing of sleep to a guest who is awake, or to one who only wants to watch', () => {
    const rig = partyRig();
    const [gus, hal] = [...NAMES, 'Gus', 'Hal'].map(rig.join).slice(6);
    hal.must({ type: 'want-seat', wanted: false });
    hal.drop();
    rig.start([]);
    expect([gus, hal.reconnect()].map((phone) => phone.last('told'))).toEqual([undefined, undefined]);
  });

  test('tells a sleeping guest that it began without them', () => {
    const { rig, gus } = sixAndGus();
    winGame(rig);
    gus.drop();
    rig.tv.must({ type: 'start' });
    expect(gus.reconnect().last('told').text).toMatch(/while your phone was asleep/);
  });

  test('has no seat for a leaver’s bot, and keeps one that the host added', () => {
    const rig = partyRig();
    const phones = NAMES.slice(0, 4).map(rig.join);
    rig.tv.must({ type: 'add-bot', level: 'easy' });
    rig.start([]);
    phones[3].must({ type: 'leave' });
    rig.playOut();
    rig.tv.must({ type: 'start' });
    expect(seated(rig)).toEqual(['Ana', 'Bo', 'Chidi', 'Marrow']);
  });
});

test('someone who is removed after the win is marked as left, and removing them again is no error', () => {
  const rig = partyRig();
  const [, bo] = rig.start(3, PLAIN);
  const { id } = bo;
  winGame(rig);
  rig.tv.must({ type: 'remove', member: id });
  rig.tv.must({ type: 'remove', member: id });
  expect(rig.tv.party.players[1]).toMatchObject({ name: 'Bo', left: true });
});

describe('a request for a bot’s seat', () => {
  function asking() {
    const rig = partyRig();
    const [, bo] = rig.start(3, PLAIN);
    bo.must({ type: 'leave' });
    const gus = rig.join('Gus');
    gus.must({ type: 'ask-seat', player: rig.tv.party.players[1].id });
    return { rig, gus };
  }

  test('survives a reload and a restart', () => {
    const { rig, gus } = asking();
    gus.drop();
    gus.reconnect();
    rig.restart();
    expect(gus.state.you.asking).toBe(true);
    expect(rig.tv.party.requests).toHaveLength(1);
  });

  test('ends with its game', () => {
    const { rig, gus } = asking();
    rig.playOut();
    expect(rig.tv.party.requests).toEqual([]);
    expect(gus.last('told').text).toMatch(/no longer be taken/);
  });

  test('is refused for a seat that is out', () => {
    const rig = partyRig({ seed: 3 });
    const phones = rig.start(5, { mode: 'classic' });
    const out = () => phones[rig.tv.table.seats.findIndex(({ owned }) => owned === 0)];
    rig.playUntil(out);
    rig.tv.must({ type: 'stand-in', player: out().id, level: 'easy' });
    expect(rig.join('Gus').send({ type: 'ask-seat', player: out().id }).reason).toMatch(/out of the game/);
  });
});

describe('a new phone', () => {
  test('is asked "Is that you?" for a watcher too, even in a locked party', () => {
    const rig = partyRig();
    rig.start();
    const { id } = rig.join('Gus');
    rig.tv.must({ type: 'lock', locked: true });
    const fresh = rig.scan();
    expect(fresh.send({ type: 'join', name: 'gus' }).namesake).toEqual({ id, name: 'Gus' });
    fresh.must({ type: 'ask-seat', player: id });
    approve(rig);
    rig.clock.advance(100);
    expect(fresh.state.you.member).toMatchObject({ id, seat: null });
  });

  test('of the host is approved by any player once the old one has gone, and keeps the role', () => {
    const rig = partyRig();
    const [ana, bo] = rig.start();
    const [gus, fresh] = [rig.join('Gus'), rig.scan()];
    fresh.must({ type: 'ask-seat', player: ana.id });
    const answer = { type: 'answer-request', request: rig.tv.party.requests[0].id, approved: true };
    expect(bo.party.requests).toEqual([]);
    expect(bo.send(answer).code).toBe('forbidden');
    ana.drop();
    expect(gus.send(answer).code).toBe('forbidden');
    expect(bo.party.requests).toMatchObject([{ forHost: true }]);
    approve(rig, bo);
    expect(fresh.state.you).toMatchObject({ hosting: true, member: { name: 'Ana' } });
  });
});

test('in a game, the host’s role is offered after two minutes, and a new host is told', () => {
  const rig = partyRig();
  const [ana, bo, chidi] = rig.start();
  ana.drop();
  rig.clock.advance(119_000);
  expect(bo.party.hostAway).toBe(false);
  rig.clock.advance(1000);
  bo.must({ type: 'claim-host' });
  bo.must({ type: 'leave' });
  expect(chidi.last('told').text).toBe('You are now the host.');
});

test('a host who slept through losing the role is told, in place of any news of gaining it', () => {
  const rig = partyRig();
  const [, bo, chidi] = rig.start();
  rig.tv.must({ type: 'make-host', member: bo.id });
  const gained = bo.last('told');
  bo.drop();
  rig.clock.advance(120_000);
  chidi.must({ type: 'claim-host' });
  rig.restart();
  expect(bo.last('told')).toEqual({ type: 'told', topic: 'host', text: 'Someone else is now the host.' });
  expect(gained.topic).toBe('host');
});

test('a locked party unlocks when its last person leaves', () => {
  const rig = partyRig();
  const ana = rig.join('Ana');
  ana.must({ type: 'lock', locked: true });
  ana.must({ type: 'leave' });
  expect(rig.join('Bo').state.you.hosting).toBe(true);
});
