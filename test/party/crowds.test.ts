/** Whatever the audience sends at once is taken in turns, and the players never wait for it. */
import { describe, expect, test, vi } from 'vitest';
import { english } from '../../src-shared/language/english';
import { partyRig } from '../support/party-rig';
import { PLAIN, ROSE } from './scripted';

const answered = (phones) =>
  phones.filter(({ messages }) => messages.some(({ type }) => type === 'ack' || type === 'refused')).length;

/** A game of three, and twenty more phones. From here on, a job that is put off waits in `jobs`. */
function crowded({ hasJoined = true, ...options } = {}) {
  const jobs = [];
  let isHeld = false;
  const rig = partyRig({ ...options, soon: (run) => (isHeld ? jobs.push(run) : run()) });
  const [ana] = rig.start(3, PLAIN);
  const phones = Array.from({ length: 20 }, (_, guest) =>
    hasJoined ? rig.join(`Guest ${guest}`) : rig.scan(),
  );
  isHeld = true;
  for (const phone of phones) phone.messages.length = 0;

  /** What `count` gives now, and after each turn. */
  function byTurn(count) {
    const counts = [count()];
    for (const job of jobs) {
      job();
      counts.push(count());
    }
    return counts;
  }
  return { rig, ana, phones, jobs, byTurn };
}

describe('five to a turn, in one write, and none answered sooner', () => {
  test.each([
    ['join', 4, (guest) => ({ name: `Guest ${guest}` })],
    ['want-seat', 4, () => ({ wanted: false })],
    ['coach', 4, () => ({ on: true })],
    ['rename', 4, (guest, { id }) => ({ member: id, name: `Fan ${guest}` })],
    ['pick-emblem', 4, (_, { party }) => ({ emblem: party.players[1].emblem })],
    ['leave', 4, () => ({})],
    ['list-history', 0, () => ({})],
    ['set-locale', 0, () => ({ locale: 'es' })],
  ])('%s', (type, writes, fieldsOf) => {
    const { rig, phones, byTurn } = crowded({ hasJoined: type !== 'join' });
    const saves = vi.spyOn(rig.store, 'saveParty');
    for (const [guest, phone] of phones.entries()) phone.send({ type, ...fieldsOf(guest, phone) });
    expect(byTurn(() => answered(phones))).toEqual([0, 5, 10, 15, 20]);
    expect(phones.flatMap((phone) => phone.last('refused') ?? [])).toEqual([]);
    expect(saves).toHaveBeenCalledTimes(writes);
  });
});

test('watchers are served a few at a time', () => {
  const { rig, phones, byTurn } = crowded();
  rig.tv.must({ type: 'lock', locked: true });
  rig.clock.advance(100);
  // The three players are in the first batch, and were served at once.
  expect(byTurn(() => phones.filter(({ party }) => party.locked).length)).toEqual([7, 17, 20]);
});

test('a player, a TV and a host who only watches go ahead of the crowd', () => {
  const { rig, ana, phones } = crowded();
  const [host, ...others] = phones;
  for (const phone of others) phone.send({ type: 'leave' });
  expect(ana.move(ROSE).type).toBe('ack');
  rig.tv.must({ type: 'make-host', member: host.id });
  host.must({ type: 'pause', paused: true });
  expect(answered(others)).toBe(0);
});

test('each command sees those that its phone sent before it', async () => {
  const { phones, jobs } = crowded({ hasJoined: false });
  const [gus] = phones;
  gus.send({ type: 'join', name: 'Gus' });
  gus.send({ type: 'want-seat', wanted: false });
  gus.send({ type: 'my-record' });
  jobs.shift()();
  expect(gus.state.you.member.wantsSeat).toBe(false);
  await vi.waitFor(() => jobs.shift()());
  expect(gus.last('record')).toEqual({ type: 'record', regular: null });
});

test('someone who is made host while waiting keeps the order of their commands', () => {
  const { rig, phones } = crowded();
  const gus = phones.at(-1);
  for (const phone of phones) phone.send({ type: 'want-seat', wanted: false });
  rig.tv.must({ type: 'make-host', member: gus.id });
  gus.must({ type: 'want-seat', wanted: true });
  expect(gus.messages.filter(({ type }) => type === 'ack')).toHaveLength(2);
  expect(gus.state.you.member.wantsSeat).toBe(true);
  expect(answered(phones)).toBe(1);
});

test('at most four commands wait for one phone, and the fifth takes nobody else along', () => {
  const { phones, byTurn } = crowded();
  const gus = phones.at(-1);
  const acks = () => gus.messages.flatMap(({ type, id }) => (type === 'ack' ? id : []));
  for (const phone of phones) phone.send({ type: 'coach', on: true });
  for (const on of [false, true, true]) gus.send({ type: 'coach', on });
  expect(acks()).toEqual([]);
  gus.send({ type: 'coach', on: false });
  expect(answered(phones)).toBe(1);
  byTurn(() => 0);
  expect(acks()).toEqual([2, 3, 4, 5, 6]);
  expect(gus.state.you.coach).toBe(false);
});

test('a bug in one turn refuses its commands, and the rest of the crowd still gets in', () => {
  const sayIn = (locale) => {
    if (locale === 'es') throw new Error('A bug.');
    return english;
  };
  const { phones, jobs } = crowded({ hasJoined: false, sayIn });
  const [first, ...others] = phones;
  first.send({ type: 'set-locale', locale: 'es' });
  for (const [guest, phone] of others.entries()) phone.send({ type: 'join', name: `Guest ${guest}` });
  expect(jobs.shift()).toThrow('A bug.');
  for (const job of jobs) job();
  expect(phones.map((phone) => phone.last('refused')?.reason ?? phone.last('ack').type)).toEqual([
    ...Array(5).fill('The host could not do that.'),
    ...Array(15).fill('ack'),
  ]);
});

test('a history misses nothing that a later command in its turn brings about', () => {
  const { rig, phones, jobs } = crowded({ speed: 'normal' });
  const [host, gus, hal] = phones;
  rig.tv.must({ type: 'make-host', member: host.id });
  for (const { id } of rig.tv.party.players) rig.tv.must({ type: 'remove', member: id });
  rig.clock.runUntil(() => rig.tv.table.challenge);
  while (jobs.length > 0) jobs.shift()();
  gus.send({ type: 'list-history' });
  hal.send({ type: 'skip-to-end' });
  jobs.shift()();
  expect(hal.last('ack')).toBeDefined();
  rig.clock.advance(100);
  while (jobs.length > 0) jobs.shift()();
  host.must({ type: 'list-history' });
  expect(gus.state.wholeHistory).toEqual(host.state.wholeHistory);
});
