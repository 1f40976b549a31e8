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
