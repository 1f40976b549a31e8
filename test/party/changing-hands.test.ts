/** What the screens tell of a seat's past, once somebody else has it. */
import { expect, test } from 'vitest';
import { english } from '../../src-shared/language/english';
import { narration } from '../../src-shared/wording/narration';
import { partyRig } from '../support/party-rig';
import { approve, PLAIN, play, ROSE, scorePoint, toLastFlip } from './scripted';

const linesOf = ({ party, state }, events) =>
  events.map((event) =>
    english(narration(event, { players: party.players, rules: state.rules })).replace(/\p{Cf}/gu, ''),
  );

function wholeHistoryOf(screen) {
  screen.must({ type: 'list-history' });
  return linesOf(screen, screen.state.wholeHistory);
}

const newsOf = (screen) => linesOf(screen, [...screen.state.headlines, ...screen.state.history]);

function takeOver(rig, name, seat) {
  const player = rig.tv.party.players[seat].id;
  const phone = rig.join(name);
  rig.tv.must({ type: 'stand-in', player, level: 'easy' });
  phone.must({ type: 'ask-seat', player });
  approve(rig);
  expect(phone.state.you.member.seat).toBe(seat);
  return phone;
}

test('a point stays with the player who scored it and left, on every screen and after a restart', () => {
  const rig = partyRig();
  const [ana, bo] = rig.start(3, PLAIN);
  const gus = rig.join('Gus');
  scorePoint(rig);
  const [whole, news] = [wholeHistoryOf(bo), newsOf(bo)];
  expect(news[0]).toMatch(/^Ana /);
  ana.must({ type: 'leave' });
  expect(bo.party.players[0].bot).toBeTruthy();
  for (const change of [() => gus.must({ type: 'list-history' }), () => rig.restart([bo, gus])]) {
    change();
    for (const screen of [bo, gus, rig.tv]) {
      expect(newsOf(screen)).toEqual(news);
      expect(wholeHistoryOf(screen)).toEqual(whole);
    }
  }
});

test('a flip that reaches the phones after its player has left is still read out as hers', () => {
  const rig = partyRig({ speed: 'normal' });
  const [ana, bo] = rig.start(3, PLAIN);
  toLastFlip(rig);
  ana.move({ type: 'flip', stack: 1 });
  ana.must({ type: 'leave' });
  rig.clock.runUntil(() => bo.party.players[0].bot);
  const { events } = bo.messages.findLast(({ events }) => events?.length);
  expect(linesOf(bo, events).join()).toMatch(/Ana/);
});

test('a watcher whose first news of a game spans a change of hands has each move under its own name', () => {
  const rig = partyRig();
  for (const name of ['Ana', 'Bo', 'Chidi', 'Gus']) rig.join(name);
  const [ana, bo, , gus] = rig.phones;
  rig.start(0, { ...PLAIN, seats: 3 });
  play(rig, ROSE);
  ana.must({ type: 'leave' });
  play(rig, ROSE);
  expect(gus.state.frame).toBeNull();
  rig.clock.runUntil(() => gus.state.frame);
  expect(newsOf(gus)).toEqual(newsOf(bo));
  expect(newsOf(gus).join()).toMatch(/Ana plays/);
});

test('a history that is open when a seat changes hands is dropped, so that it is asked for again', () => {
  const rig = partyRig();
  const [, bo] = rig.start(3, PLAIN);
  wholeHistoryOf(bo);
  takeOver(rig, 'Gus', 2);
  expect(bo.state.wholeHistory).toBeNull();
});

test('each of a seat’s players has their own moves, under the name that they have now', () => {
  const rig = partyRig();
  const [ana, bo] = rig.start(3, PLAIN);
  for (let moves = 0; moves < 3; moves++) play(rig, ROSE);
  const gus = takeOver(rig, 'Gus', 1);
  for (let moves = 0; moves < 2; moves++) play(rig, ROSE);
  rig.tv.must({ type: 'rename', member: bo.id, name: 'Bob' });
  rig.tv.must({ type: 'rename', member: gus.id, name: 'Gussie' });
  const movers = wholeHistoryOf(ana).flatMap((line) => line.match(/^(\w+) plays/)?.[1] ?? []);
  expect(movers).toEqual(['Ana', 'Bob', 'Chidi', 'Ana', 'Gussie']);
});

test('a newcomer cannot show, as their own, the stack that the seat’s last player left', () => {
  const rig = partyRig();
  const [, , chidi] = rig.start(3, PLAIN);
  scorePoint(rig);
  expect(chidi.state.frame.canShow).toBe(true);
  const gus = takeOver(rig, 'Gus', 2);
  expect(gus.state.frame.canShow).toBeUndefined();
  expect(gus.send({ type: 'show-cards' }).code).toBe('stale');
  scorePoint(rig);
  gus.must({ type: 'show-cards' });
});

test('a newcomer is told of a hand that is already over their stack, and the TV keeps it', () => {
  const rig = partyRig();
  const [ana] = rig.start(3, PLAIN);
  toLastFlip(rig);
  ana.must({ type: 'aim', stack: 1 });
  const gus = takeOver(rig, 'Gus', 1);
  for (const screen of [gus, rig.tv]) expect(screen.state.aim).toMatchObject({ seat: 0, stack: 1 });
});
