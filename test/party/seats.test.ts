import { describe, expect, test } from 'vitest';
import { partyRig } from '../support/party-rig';

const approve = (rig, approved = true) =>
  rig.tv.send({ type: 'answer-request', request: rig.tv.party.requests[0].id, approved });
const seesCards = (phone) => phone.wire.some((line) => line.includes('"secrets"'));

describe('a seat', () => {
  test('never expires: the same hand, prompt and history come back', () => {
    const rig = partyRig();
    rig.start();
    rig.playUntil(() => rig.tv.table.phase === 'bid');
    const phone = rig.awaited();
    const { frame, history } = phone.state;
    phone.drop();
    expect(rig.tv.party.players.filter(({ connected }) => !connected).map(({ id }) => id)).toEqual([
      phone.id,
    ]);
    rig.clock.advance(86_400_000);
    phone.reconnect();
    expect(phone.state).toMatchObject({ history, frame: { secrets: frame.secrets, prompt: frame.prompt } });
    expect(rig.tv.party.players.every(({ connected }) => connected)).toBe(true);
  });

  test('belongs to the newest socket, and the old one’s late words and close change nothing', () => {
    const rig = partyRig();
    const [ana] = rig.start();
    const tab = rig.connect(ana.hello);
    expect(ana.last('bye').cause).toBe('replaced');
    expect(ana.closed).toBe(true);
    expect(ana.send({ type: 'leave' })).toBeUndefined();
    ana.drop();
    expect(rig.tv.party.players[0]).toMatchObject({ name: 'Ana', connected: true });
    expect(tab.prompt).toBeDefined();
  });

  test('is reclaimed with approval, and no card is shown before it', () => {
    const rig = partyRig();
    const [, bo] = rig.start();
    const borrowed = rig.scan();
    borrowed.must({ type: 'ask-seat', player: bo.id });
    rig.clock.advance(1000);
    expect(borrowed.state.you.asking).toBe(true);
    expect(rig.tv.party.requests[0].question).toMatch(/Bo.*still connected/);
    expect(seesCards(borrowed)).toBe(false);

    const { secrets } = bo.state.frame;
    approve(rig);
    rig.clock.advance(100);
    expect(borrowed.state).toMatchObject({
      you: { asking: false, member: { name: 'Bo', seat: 1 } },
      frame: { secrets },
    });
    expect(bo.state).toMatchObject({ you: { member: null }, frame: null });
  });

  test('that is the host’s own is called so on their phone, since a namesake may be asking', () => {
    const rig = partyRig();
    const [ana] = rig.start();
    const questions = () => [ana, rig.tv].map(({ party }) => party.requests[0].question);
    rig.scan().must({ type: 'ask-seat', player: ana.id });
    rig.clock.advance(1000);
    expect(questions()).toEqual([
      'A new phone says it is you, Ana. Give it your seat?',
      'A new phone says it is Ana. Give it that seat? Their old phone is still connected.',
    ]);
    approve(rig, false);

    rig.tv.must({ type: 'stand-in', player: ana.id, level: 'easy' });
    rig.join('Gus').must({ type: 'ask-seat', player: ana.id });
    rig.clock.advance(1000);
    expect(questions()).toEqual(['Let Gus take over your seat, Ana?', 'Let Gus take over from Ana?']);
  });

  test('stays put when the host says no', () => {
    const rig = partyRig();
    const [, bo] = rig.start();
    const stranger = rig.scan();
    stranger.must({ type: 'ask-seat', player: bo.id });
    approve(rig, false);
    rig.clock.advance(100);
    expect(stranger.last('told').text).toBe('The host said no.');
    expect(stranger.state.you.asking).toBe(false);
    expect(seesCards(stranger)).toBe(false);
  });

  test('is not asked for by a phone that has gone', () => {
    const rig = partyRig();
    const [, bo] = rig.start();
    const stranger = rig.scan();
    stranger.must({ type: 'ask-seat', player: bo.id });
    stranger.drop();
    expect(rig.tv.party.requests).toEqual([]);
  });
});

describe('bots', () => {
  test('fill a table for one person, and the game ends', () => {
    const rig = partyRig({ speed: 'normal' });
    rig.join('Ana');
    for (const level of ['easy', 'normal', 'hard']) rig.tv.must({ type: 'add-bot', level });
    rig.start([]);
    rig.playOut();
    expect(rig.tv.party.players.map(({ bot }) => bot?.level)).toEqual([undefined, 'easy', 'normal', 'hard']);
    expect(rig.tv.table.winner).not.toBeNull();
  });

  test('play on while the only person’s phone is asleep', () => {
    const rig = partyRig({ speed: 'normal' });
    const ana = rig.join('Ana');
    for (const level of ['easy', 'easy']) rig.tv.must({ type: 'add-bot', level });
    rig.start([], { deck: [] });
    ana.move({ type: 'play', cards: ['rose'] });
    ana.drop();
    rig.clock.advance(60_000);
    expect(rig.tv.table.awaiting).toEqual([0]);
  });

  test('mind a missing player’s seat, and hand it back', () => {
    const rig = partyRig({ speed: 'normal' });
    const [ana] = rig.start(3, { deck: [] });
    rig.tv.must({ type: 'stand-in', player: ana.id, level: 'hard' });
    expect(ana.prompt).toBeUndefined();
    expect(ana.move({ type: 'pass' }).reason).toMatch(/Take it back/);
    rig.settle();
    expect(rig.tv.table.seats[0].down).toBeGreaterThan(0);
    expect(ana.last('told')).toBeUndefined();
    ana.must({ type: 'take-back' });
    rig.playUntil(() => ana.prompt);
    expect(rig.tv.party.players[0].standIn).toBeUndefined();
  });

  test('stop thinking when the seat is handed back, or the game is paused', () => {
    const rig = partyRig({ speed: 'normal' });
    const [ana] = rig.start(3, { deck: [] });
    rig.tv.must({ type: 'stand-in', player: ana.id, level: 'easy' });
    rig.tv.must({ type: 'pause', paused: true });
    rig.clock.advance(60_000);
    rig.tv.must({ type: 'pause', paused: false });
    rig.tv.must({ type: 'stand-in', player: ana.id, level: null });
    rig.clock.advance(60_000);
    expect(ana.table.seats[0].down).toBe(0);
    expect(ana.prompt).toBeDefined();
  });

  test('take the seat of a player who leaves or is removed', () => {
    const rig = partyRig();
    const [ana, bo] = rig.start(4);
    ana.must({ type: 'leave' });
    bo.must({ type: 'remove', member: rig.phones[2].id });
    rig.clock.advance(100);
    expect(rig.phones[2].last('told').text).toMatch(/removed/);
    expect(rig.tv.party.players.map(({ bot }) => Boolean(bot))).toEqual([true, false, true, false]);
    expect(ana.state.frame).toBeNull();
    rig.playOut();
  });

  test('give a seat to a watcher with approval, and only to one', () => {
    const rig = partyRig();
    const [, bo] = rig.start();
    const [gus, hal] = ['Gus', 'Hal'].map(rig.join);
    expect(gus.send({ type: 'ask-seat', player: bo.id }).reason).toMatch(/Only a bot’s seat/);
    bo.must({ type: 'leave' });
    for (const phone of [gus, hal]) phone.must({ type: 'ask-seat', player: rig.tv.party.players[1].id });
    expect(seesCards(gus)).toBe(false);
    const request = rig.tv.party.requests[1].id;
    approve(rig);
    expect(rig.tv.send({ type: 'answer-request', request, approved: true }).code).toBe('stale');
    expect(hal.last('told').text).toMatch(/no longer be taken/);
    rig.clock.advance(100);
    expect(rig.tv.party.players[1]).toMatchObject({ name: 'Gus', emblem: 'sun' });
    expect([gus, hal].map(seesCards)).toEqual([true, false]);
  });
});
