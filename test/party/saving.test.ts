import { cpSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { partyRecordSchema } from '../../src-main/party/model/party-record';
import { storeIn, tempFolder } from '../storage/sample';
import { partyRig } from '../support/party-rig';
import { names, PLAIN, play, ROSE, scorePoint, toLastFlip } from './scripted';

describe('a kill keeps', () => {
  test('a prediction, the large QR code and the timer’s remaining time', () => {
    const rig = partyRig();
    rig.start(3, { ...PLAIN, turnSeconds: 30 });
    const gus = rig.join('Gus');
    for (const move of [ROSE, ROSE, ROSE, { type: 'bid', amount: 2 }]) play(rig, move);
    gus.must({ type: 'predict', choice: 'loses' });
    rig.tv.must({ type: 'show', screen: 'qr' });
    rig.clock.advance(12_000);
    rig.restart();
    expect(gus.state.predictions.mine.choice).toBe('loses');
    expect(rig.tv.party.screen).toBe('qr');
    expect(gus.state.frame.timer).toEqual({ left: 18_000, total: 30_000 });
  });

  test('a stack that has been shown from being shown again', () => {
    const rig = partyRig();
    const [, , chidi] = rig.start(3, PLAIN);
    scorePoint(rig);
    chidi.must({ type: 'show-cards' });
    rig.restart();
    expect(chidi.send({ type: 'show-cards' }).code).toBe('stale');
  });

  test('a flip from the phones until the TV has shown it', () => {
    const rig = partyRig({ speed: 'normal' });
    const [ana, bo] = rig.start(3, PLAIN);
    toLastFlip(rig);
    ana.move({ type: 'flip', stack: 1 });
    rig.restart();
    expect([rig.tv, bo].map(({ table }) => table.challenge.found)).toEqual([2, 1]);
  });
});

test('the timer runs on when a lone player reloads', () => {
  const rig = partyRig();
  const ana = rig.join('Ana');
  for (const level of ['easy', 'easy']) rig.tv.must({ type: 'add-bot', level });
  rig.start([], { ...PLAIN, turnSeconds: 15 });
  rig.clock.advance(10_000);
  ana.drop();
  rig.clock.advance(2000);
  expect(ana.reconnect().state.frame.timer.left).toBe(5000);
});

test('a move costs one write, with the timer on too', () => {
  const rig = partyRig({ speed: 'normal' });
  const [ana] = rig.start(3, { ...PLAIN, turnSeconds: 15 });
  const writes = ['saveParty', 'saveSettings', 'saveGame', 'appendMove'].map((name) =>
    vi.spyOn(rig.store, name),
  );
  ana.move(ROSE);
  expect(writes.map(({ mock }) => mock.calls.length)).toEqual([0, 0, 0, 1]);
});

describe('a crowd’s joins', () => {
  function crowded() {
    const jobs = [];
    const rig = partyRig({ soon: (run) => jobs.push(run) });
    const phones = Array.from({ length: 60 }, () => rig.scan());
    const saves = vi.spyOn(rig.store, 'saveParty');
    for (const [number, phone] of phones.entries()) phone.send({ type: 'join', name: `Guest ${number}` });
    return { rig, jobs, phones, saves };
  }

  test('share writes, and none is acknowledged before its own', () => {
    const { jobs, phones, saves } = crowded();
    const acknowledged = () => phones.filter((phone) => phone.last('ack')).length;
    const progress = [acknowledged()];
    for (const job of jobs) {
      job();
      progress.push(acknowledged());
    }
    expect(progress).toEqual([0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60]);
    expect(saves).toHaveBeenCalledTimes(12);
  });

  test('leave watchers who are served a few at a time', () => {
    const { rig, jobs, phones } = crowded();
    while (jobs.length > 0) jobs.shift()();
    rig.tv.must({ type: 'lock', locked: true });
    const told = () => phones.filter(({ party }) => party.locked).length;
    rig.clock.advance(100);
    const progress = [told()];
    for (const job of jobs) {
      job();
      progress.push(told());
    }
    expect(progress).toEqual([10, 20, 30, 40, 50, 60]);
  });

  test('are not overtaken by a later command from the same phone', () => {
    const { phones } = crowded();
    phones[40].must({ type: 'want-seat', wanted: false });
    expect(phones[40].state.you.member.wantsSeat).toBe(false);
  });

  test('still take turns when the last of them sends another command', () => {
    const { jobs, phones } = crowded();
    const joined = () => phones.filter(({ state }) => state.you.member).length;
    phones[59].must({ type: 'want-seat', wanted: false });
    expect(joined()).toBe(1);
    for (const job of jobs) job();
    expect(joined()).toBe(60);
  });
});

test('the file’s schema keeps every field that the party writes', () => {
  const rig = partyRig();
  const [, bo] = rig.start(4, { turnSeconds: 15 });
  bo.must({ type: 'leave' });
  rig.join('Gus').must({ type: 'ask-seat', player: rig.tv.party.players[1].id });
  rig.tv.must({ type: 'pause', paused: true });
  rig.tv.must({ type: 'teach', mode: 'classic' });
  expect(partyRecordSchema.parse(rig.store.files.party)).toEqual(rig.store.files.party);
});

test('a released game that is played on gives each of its players one row', () => {
  const folder = tempFolder();
  cpSync(new URL('../fixtures/formats/1', import.meta.url), folder, { recursive: true });
  const rig = partyRig({ store: storeIn(folder) });
  const { players, scores } = rig.tv.party;
  rig.tv.must({ type: 'pause', paused: false });
  for (const { id, bot } of players) if (!bot) rig.tv.must({ type: 'stand-in', player: id, level: 'easy' });
  rig.settle();
  const games = (rows, name) => rows.find((row) => row.name === name)?.games ?? 0;
  for (const name of names(players)) expect(games(rig.tv.party.scores, name)).toBe(games(scores, name) + 1);
  expect(rig.tv.party.scores).toHaveLength(new Set(names([...players, ...scores])).size);
});
