import { expect, test } from 'vitest';
import { partyRig } from '../support/party-rig';
import { approve, names, PLAIN, toLastFlip, told } from './scripted';

function asking(rig, player) {
  const phone = rig.scan();
  phone.must({ type: 'ask-seat', player });
  return phone;
}

test('a phone that asks again has one request, and an answer to its first changes nothing', () => {
  const rig = partyRig();
  const [, bo, chidi] = rig.start();
  const fresh = asking(rig, bo.id);
  const [first] = rig.tv.party.requests;
  fresh.must({ type: 'ask-seat', player: chidi.id });
  expect(rig.tv.send({ type: 'answer-request', request: first.id, approved: true }).code).toBe('stale');
  expect(rig.tv.party.requests).toMatchObject([{ player: chidi.id }]);
});

test('an answer goes to the request that it names', () => {
  const rig = partyRig();
  const [, bo, chidi] = rig.start();
  const phones = [bo.id, chidi.id].map((id) => asking(rig, id));
  rig.tv.must({ type: 'answer-request', request: rig.tv.party.requests[1].id, approved: true });
  expect(phones.map(({ state }) => state.you.member?.name)).toEqual([undefined, 'Chidi']);
});

test('twelve requests can wait, and a phone that has gone makes room for one more', () => {
  const rig = partyRig();
  const [, bo] = rig.start();
  const askers = Array.from({ length: 12 }, () => asking(rig, bo.id));
  const late = rig.scan();
  expect(late.send({ type: 'ask-seat', player: bo.id }).code).toBe('too-fast');
  askers[0].drop();
  late.must({ type: 'ask-seat', player: bo.id });
  expect(rig.tv.party.requests).toHaveLength(12);
});

test('a request waits for its sleeping phone while there is room', () => {
  const rig = partyRig();
  const [, bo, chidi] = rig.start();
  const sleeper = asking(rig, bo.id);
  sleeper.drop();
  asking(rig, chidi.id);
  expect(sleeper.reconnect().state.you.asking).toBe(true);
});

test('a TV cannot ask for a seat', () => {
  const rig = partyRig();
  const [, bo] = rig.start();
  expect(rig.tv.send({ type: 'ask-seat', player: bo.id }).code).toBe('forbidden');
});

test('what a dead phone was never told goes to its owner’s new one, and to nobody else’s', () => {
  const rig = partyRig();
  const [ana, bo, chidi] = rig.start(3, { ...PLAIN, turnSeconds: 15 });
  const { id } = ana;
  for (const phone of [ana, bo]) phone.drop();
  rig.clock.advance(15_000);
  rig.tv.must({ type: 'make-host', member: bo.id });
  const fresh = asking(rig, id);
  approve(rig);
  expect([fresh, bo.reconnect(), chidi].map(told)).toEqual([
    ['Time ran out, so a bot made that move for you.', 'Someone else is now the host.'],
    ['You are now the host.'],
    [],
  ]);
});

test('a player may let in the host’s new phone, and nobody else’s', () => {
  const rig = partyRig();
  const [ana, bo, chidi] = rig.start();
  ana.drop();
  asking(rig, chidi.id);
  const [{ id }] = rig.tv.party.requests;
  expect(bo.send({ type: 'answer-request', request: id, approved: true }).code).toBe('forbidden');
});

test('a new game ends a request for a bot’s seat, and not one for one’s own', () => {
  const rig = partyRig();
  const [, bo] = ['Ana', 'Bo', 'Chidi'].map(rig.join);
  rig.tv.must({ type: 'add-bot', level: 'easy' });
  const gus = rig.join('Gus');
  gus.must({ type: 'want-seat', wanted: false });
  gus.must({ type: 'ask-seat', player: rig.tv.party.players[3].id });
  asking(rig, bo.id);
  rig.start([]);
  expect(rig.tv.party.requests).toMatchObject([{ kind: 'reclaim' }]);
});

test('a phone that gives up waiting and joins afresh is not told that its request has lapsed', () => {
  const rig = partyRig();
  const [, bo] = rig.start();
  const fresh = asking(rig, bo.id);
  fresh.must({ type: 'join', name: 'Gus' });
  expect([rig.tv.party.requests, fresh.last('told')]).toEqual([[], undefined]);
});

test('a seat that is promised, while the TV catches up, is promised once and through a restart', () => {
  const rig = partyRig({ speed: 'normal' });
  const [ana, bo, chidi] = rig.start(3, PLAIN);
  const [gus, hal] = ['Gus', 'Hal'].map(rig.join);
  toLastFlip(rig);
  for (const { id } of [bo, chidi]) rig.tv.must({ type: 'stand-in', player: id, level: 'easy' });
  ana.move({ type: 'flip', stack: 1 });
  gus.must({ type: 'ask-seat', player: bo.id });
  approve(rig);
  rig.restart();
  const asks = [
    [hal, bo],
    [gus, chidi],
    [ana, chidi],
  ];
  expect(asks.map(([phone, { id }]) => phone.send({ type: 'ask-seat', player: id }).reason)).toEqual([
    'That seat has gone to someone else.',
    'You already have a seat.',
    'You already have a seat.',
  ]);
  rig.settle();
  expect(names(rig.tv.party.players)).toEqual(['Ana', 'Gus', 'Chidi']);
});
