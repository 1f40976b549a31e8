/** What the `party` and `predictions` messages say, and to whom. */
import { expect, test } from 'vitest';
import { NAMES, partyRig } from '../support/party-rig';
import { names, PLAIN, play, ROSE, toLastFlip } from './scripted';

test('the audience is listed for the host and any TV, and a guest gets only how many are awake', () => {
  const rig = partyRig();
  const [ana, bo] = rig.start();
  const [gus] = ['Gus', 'Hal'].map(rig.join);
  gus.drop();
  const keyless = rig.connect({ type: 'hello', role: 'table', code: rig.party.code });
  expect([ana, keyless, bo].map(({ party }) => [names(party.audience), party.audienceSize])).toEqual([
    [['Gus', 'Hal'], 1],
    [['Gus', 'Hal'], 1],
    [[], 1],
  ]);
});

test('a bot counts as connected, and a minded seat names its stand-in', () => {
  const rig = partyRig({ speed: 'normal' });
  const [, bo] = ['Ana', 'Bo'].map(rig.join);
  rig.tv.must({ type: 'add-bot', level: 'easy' });
  rig.start([], PLAIN);
  rig.tv.must({ type: 'stand-in', player: bo.id, level: 'hard' });
  bo.drop();
  expect(rig.tv.party.players.map(({ connected, standIn }) => [connected, standIn])).toEqual([
    [true, undefined],
    [false, 'hard'],
    [true, undefined],
  ]);
});

test('a request says who asks for what, and only that phone is told to wait', () => {
  const rig = partyRig();
  const [ana, bo] = rig.start(3, PLAIN);
  rig.tv.must({ type: 'stand-in', player: bo.id, level: 'easy' });
  const gus = rig.join('Gus');
  gus.must({ type: 'ask-seat', player: bo.id });
  expect(ana.party.requests).toMatchObject([{ question: 'Let Gus take over from Bo?' }]);
  expect([gus, ana].map(({ state }) => state.you.asking)).toEqual([true, false]);
});

test('the scores go by wins, then by points, then by fewest games', () => {
  const rig = partyRig();
  const phones = NAMES.slice(0, 4).map(rig.join);
  const tallies = [
    { games: 3, wins: 0, points: 1 },
    { games: 2, wins: 0, points: 1 },
    { games: 3, wins: 0, points: 3 },
    { games: 3, wins: 1, points: 2 },
  ];
  rig.store.files.party.scores = phones.map(({ id }, index) => ({ member: id, ...tallies[index] }));
  rig.restart();
  expect(names(rig.tv.party.scores)).toEqual(['Dee', 'Chidi', 'Bo', 'Ana']);
});

test('those who are asleep, or only want to watch, are not counted for “Seat everyone”', () => {
  const rig = partyRig();
  const [gus, hal] = [...NAMES, 'Gus', 'Hal', 'Ivy'].map(rig.join).slice(6);
  gus.drop();
  hal.must({ type: 'want-seat', wanted: false });
  expect(rig.tv.party).toMatchObject({ seatEveryone: 7, suggestFormat: 'quick' });
  rig.tv.must({ type: 'configure', settings: { suddenDeath: 5 } });
  expect(rig.tv.party.suggestFormat).toBeNull();
  rig.start([]);
  expect(rig.tv.party.seatEveryone).toBeNull();
});

test('predictions are open only while someone who may predict is awake, and the best predictor leads', () => {
  const rig = partyRig();
  rig.start(3, PLAIN);
  const [gus, hal, ivy] = ['Gus', 'Hal', 'Ivy'].map(rig.join);
  const tally = () => rig.tv.state.predictions;
  for (const move of [ROSE, ROSE, ROSE, { type: 'bid', amount: 2 }]) play(rig, move);
  gus.must({ type: 'predict', choice: 'loses' });
  for (const phone of [hal, ivy]) phone.must({ type: 'predict', choice: 'wins' });
  expect(tally()).toMatchObject({ open: true, wins: 2, loses: 1 });
  for (const phone of [gus, hal, ivy]) phone.drop();
  expect(tally().open).toBe(false);
  for (const move of [{ type: 'pass' }, { type: 'pass' }]) play(rig, move);
  for (const stack of [0, 1]) play(rig, { type: 'flip', stack });
  expect(names(tally().leaders)).toEqual(['Hal', 'Ivy', 'Gus']);
});

test('a phone that reloads in mid-reveal gets no headline and no coaching ahead of the TV', () => {
  const rig = partyRig({ speed: 'normal' });
  const [ana] = rig.start(3, PLAIN);
  ana.must({ type: 'coach', on: true });
  toLastFlip(rig);
  ana.move({ type: 'flip', stack: 1 });
  const { frame, you } = ana.reconnect().state;
  expect([you.coach, frame.headlines, frame.coaching]).toEqual([true, [], undefined]);
});
