/** What reaches which socket, and in what order. */
import { expect, test } from 'vitest';
import { partyRig } from '../support/party-rig';
import { PLAIN, play, ROSE, scorePoint, toLastFlip } from './scripted';

const count = (screen, wanted) => screen.messages.filter(({ type }) => type === wanted).length;

test('a command does not overtake its own phone’s join, and the TV’s waits for no phone’s', () => {
  const jobs = [];
  const rig = partyRig({ soon: (run) => jobs.push(run) });
  const ana = rig.scan();
  expect(ana.send({ type: 'join', name: 'Ana' })).toBeUndefined();
  rig.tv.must({ type: 'lock', locked: false });
  expect(rig.tv.party.players).toEqual([]);
  ana.send({ type: 'add-bot', level: 'easy' });
  jobs.shift()();
  expect(rig.tv.party.players).toMatchObject([{ name: 'Ana' }, { bot: { level: 'easy' } }]);
});

test('a reaction goes to the TVs alone, and shown cards to no phone that has not joined', () => {
  const rig = partyRig();
  const [ana, bo, chidi] = rig.start(3, PLAIN);
  const stranger = rig.scan();
  bo.must({ type: 'react', reaction: 'laugh' });
  scorePoint(rig);
  chidi.must({ type: 'show-cards' });
  const screens = [rig.tv, ana, stranger];
  expect(screens.map((screen) => count(screen, 'reaction'))).toEqual([1, 0, 0]);
  expect(screens.map((screen) => count(screen, 'shown'))).toEqual([1, 1, 0]);
});

test('a hovering hand is not announced again when something else changes', () => {
  const rig = partyRig();
  const [ana] = rig.start(3, PLAIN);
  toLastFlip(rig);
  ana.must({ type: 'aim', stack: 1 });
  rig.join('Gus');
  expect(count(rig.tv, 'aim')).toBe(1);
});

test('the opening bid opens predictions, and the first flip closes them, with nobody voting', () => {
  const rig = partyRig();
  rig.start(3, PLAIN);
  rig.join('Gus');
  const moves = [ROSE, ROSE, ROSE, { type: 'bid', amount: 3 }, { type: 'flip', stack: 0 }];
  const openAfter = moves.map((move) => {
    play(rig, move);
    return rig.tv.state.predictions.open;
  });
  expect(openAfter).toEqual([false, false, false, true, false]);
});

test('a problem that the store finds is put to the host with the next command', () => {
  const rig = partyRig();
  const ana = rig.join('Ana');
  rig.store.problems.push('A saved game is damaged.');
  ana.must({ type: 'add-bot', level: 'easy' });
  expect(ana.party.notices).toMatchObject([{ text: 'A saved game is damaged.' }]);
});

test('a closed party admits nobody, and a join that was still waiting is not saved', () => {
  const jobs = [];
  const rig = partyRig({ soon: (run) => jobs.push(run) });
  rig.scan().send({ type: 'join', name: 'Ana' });
  const saved = rig.store.loadParty();
  rig.party.close();
  expect(jobs).toHaveLength(1);
  jobs[0]();
  expect(rig.store.loadParty()).toEqual(saved);
  expect(rig.scan().admitted).toBe(false);
});
