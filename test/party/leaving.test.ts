import { expect, test } from 'vitest';
import { NAMES, partyRig } from '../support/party-rig';
import { names, PLAIN, rowOf, told, winGame } from './scripted';

test('a watcher who leaves is out of the audience, and the host and the lock stay as they were', () => {
  const rig = partyRig();
  const [, bo] = rig.start();
  const [gus] = ['Gus', 'Hal'].map(rig.join);
  rig.tv.must({ type: 'make-host', member: bo.id });
  bo.must({ type: 'lock', locked: true });
  gus.must({ type: 'leave' });
  expect(rig.tv.party).toMatchObject({ audience: [{ name: 'Hal' }], hostName: 'Bo', locked: true });
});

test('a series keeps the wins of someone who has left, and she has them when she comes back', () => {
  const rig = partyRig();
  const [ana] = rig.start(4, { ...PLAIN, firstTo: 3, seats: 4 });
  winGame(rig);
  ana.must({ type: 'leave' });
  rig.tv.must({ type: 'end-game' });
  const race = () => rig.tv.party.series.wins.map(({ name, wins }) => `${name} ${wins}`);
  expect(race()).toEqual(['Ana 1', 'Bo 0', 'Chidi 0', 'Dee 0']);
  ['Ana', 'Gus'].map(rig.join);
  expect(race()).toEqual(['Ana 1', 'Bo 0', 'Chidi 0', 'Dee 0']);
});

test('a bot that comes back keeps its name and its row, and a person of that name gets neither', () => {
  const rig = partyRig();
  ['Ana', 'Bo', 'Chidi'].map(rig.join);
  const addBot = () => rig.tv.must({ type: 'add-bot', level: 'easy' }) ?? rig.tv.party.players.at(-1);
  const { id, name } = addBot();
  rig.start([]);
  rig.playOut();
  rig.tv.must({ type: 'end-game' });
  rig.tv.must({ type: 'remove', member: id });
  const again = addBot();
  expect(again.name).toBe(name);
  rig.tv.must({ type: 'remove', member: again.id });
  rig.join(name);
  rig.restart();
  expect(rowOf(rig, name)).toMatchObject({ bot: true, games: 1 });
});

test('a restart knows who left after the win, and which bot only filled a leaver’s seat', () => {
  const rig = partyRig();
  const phones = rig.start(5, PLAIN);
  phones[3].must({ type: 'leave' });
  rig.playOut();
  phones[4].must({ type: 'leave' });
  const { players, scores } = rig.tv.party;
  rig.restart();
  expect(rig.tv.party).toMatchObject({ players, scores });
  rig.tv.must({ type: 'start' });
  expect(names(rig.tv.party.players)).toEqual(NAMES.slice(0, 3));
});

test('a player who is out, and leaves without naming who starts, does not hold up the game', () => {
  const rig = partyRig();
  const [ana] = NAMES.slice(0, 4).map(rig.join);
  rig.start([], { mode: 'classic', starter: ana.id });
  // Ana bids over her own Skull each round. She gives up her Roses first, so she always has it.
  const anasMoves = {
    play: () => (ana.table.seats[0].down ? { type: 'bid', amount: 1 } : { type: 'play', cards: ['skull'] }),
    bid: () => ({ type: 'bid', amount: 1 }),
    flip: () => ({ type: 'flip', stack: 0 }),
    discard: () => ({ type: 'discard', card: ana.table.seats[0].owned > 1 ? 'rose' : 'skull' }),
  };
  for (let moves = 0; moves < 100 && rig.tv.table.phase !== 'appoint'; moves++) {
    const phone = rig.awaited();
    const { kind } = phone.prompt.decision;
    const rivalsMove = kind === 'bid' ? { type: 'pass' } : { type: 'play', cards: ['rose'] };
    phone.move(phone === ana ? anasMoves[kind]() : rivalsMove);
  }
  expect(ana.prompt.decision.kind).toBe('appoint');
  ana.must({ type: 'leave' });
  rig.settle();
  expect(rig.tv.table.round).toBe(5);
});

test('a sleeping phone gets only the last word on its seat, and none of a role that has moved on', () => {
  const rig = partyRig();
  const [ana, bo] = rig.start(3, { ...PLAIN, seats: 3 });
  const { id } = bo;
  const gus = rig.join('Gus');
  bo.drop();
  for (const member of [id, ana.id]) rig.tv.must({ type: 'make-host', member });
  rig.tv.must({ type: 'end-game' });
  rig.tv.must({ type: 'swap', out: gus.id, in: id });
  expect(told(bo.reconnect())).toEqual(['You have a seat at the table.']);
});

test('of players who have played as long, the host is the last to be benched', () => {
  const rig = partyRig();
  const [, , chidi] = rig.start(3, { ...PLAIN, seats: 3 });
  rig.join('Gus');
  winGame(rig);
  rig.tv.must({ type: 'make-host', member: chidi.id });
  rig.tv.must({ type: 'start' });
  expect(names(rig.tv.party.players)).toEqual(['Ana', 'Gus', 'Chidi']);
});
