import { describe, expect, test } from 'vitest';
import { FORMATS } from '../../src-shared/party';
import { partyRig } from '../support/party-rig';
import { approve, PLAIN, play, winGame } from './scripted';

const CHOOSING = { ruleChoice: true, ruleEvery: 1, mostRules: 2 };

test('a format reaches the table, and sudden death reaches Classic too', () => {
  const { settings } = FORMATS.find(({ id }) => id === 'quick');
  expect(partyRig().start(3, settings)[0].table).toMatchObject(settings);
  expect(partyRig().start(3, { ...settings, mode: 'classic' })[0].table.suddenDeath).toBe(5);
});

test('Table’s choice is suggested after a first game by the book, and not after the second', () => {
  const rig = partyRig();
  rig.start(3, PLAIN);
  winGame(rig);
  expect(rig.tv.party.suggestFormat).toBe('choice');
  rig.start([]);
  winGame(rig);
  expect(rig.tv.party.suggestFormat).toBeNull();
});

describe('an offer of rule cards', () => {
  /** Plays seeded games until a chooser is out, or in. */
  function offered(isOut) {
    const rig = partyRig({ seed: 3 });
    const phones = rig.start(6, CHOOSING);
    const isDue = () =>
      rig.tv.table.offer && (rig.tv.table.seats[rig.tv.table.offer.chooser].owned === 0) === isOut;
    for (let games = 0; games < 20 && !isDue(); ) {
      if (rig.tv.party.stage === 'game') rig.step();
      else games += rig.start([]) && 1;
    }
    const { chooser, rules } = rig.tv.table.offer;
    return { rig, rules, chooser: phones[chooser], rival: phones[(chooser + 1) % 6], gus: rig.join('Gus') };
  }

  test('is cheered by everyone else, once each, and the chooser still decides', () => {
    const { rig, rules, chooser, rival, gus } = offered(false);
    rival.must({ type: 'cheer', rule: rules[0] });
    rival.must({ type: 'cheer', rule: rules[2] });
    gus.must({ type: 'cheer', rule: rules[2] });
    expect(chooser.send({ type: 'cheer', rule: rules[0] }).code).toBe('forbidden');
    expect(gus.send({ type: 'cheer', rule: 'nonesuch' }).code).toBe('stale');
    rig.restart();
    expect(rig.tv.state.frame.cheers).toEqual({ [rules[0]]: 0, [rules[1]]: 0, [rules[2]]: 2 });
    expect(gus.state.frame.myCheer).toBe(rules[2]);
    play(rig, { type: 'choose', rule: rules[1] });
    expect(rig.tv.table.rules).toContain(rules[1]);
    expect(rig.tv.state.frame.cheers).toBeUndefined();
    expect(rig.store.files.party.cheers).toEqual({});
  });

  test.each(['is away', 'has left'])('goes to the favourite after 15 s if a chooser who is out %s', (how) => {
    const { rig, rules, chooser, gus } = offered(true);
    rig.clock.advance(60_000);
    if (how === 'is away') chooser.drop();
    else chooser.must({ type: 'leave' });
    rig.clock.advance(14_999);
    gus.must({ type: 'cheer', rule: rules[1] });
    rig.clock.advance(1);
    expect(rig.tv.table.rules).toContain(rules[1]);
  });

  test('waits for a chooser who is still in, or who has come back', () => {
    for (const isOut of [false, true]) {
      const { rig, chooser } = offered(isOut);
      chooser.drop();
      rig.clock.advance(14_000);
      if (isOut) chooser.reconnect();
      rig.clock.advance(60_000);
      expect(rig.tv.table.phase).toBe('choose');
    }
  });
});

test('anyone can skip to the end once only bots are left, and it takes no time', () => {
  const rig = partyRig({ speed: 'relaxed' });
  const ana = rig.join('Ana');
  for (const level of ['easy', 'easy']) rig.tv.must({ type: 'add-bot', level });
  rig.start([], CHOOSING);
  const gus = rig.join('Gus');
  expect(gus.party.canSkip).toBe(false);
  expect(gus.send({ type: 'skip-to-end' }).type).toBe('refused');
  ana.must({ type: 'leave' });
  for (const paused of [true, false]) {
    rig.tv.must({ type: 'pause', paused });
    expect(rig.tv.party.canSkip).toBe(!paused);
  }
  expect(rig.scan().send({ type: 'skip-to-end' }).code).toBe('forbidden');
  gus.must({ type: 'skip-to-end' });
  rig.clock.advance(0);
  expect(rig.tv.party).toMatchObject({ stage: 'over', canSkip: false, settings: { speed: 'relaxed' } });
  rig.tv.must({ type: 'start' });
  expect(rig.tv.state.frame.ms).toBeGreaterThan(0);
});

test('a skip ends when a watcher takes a bot’s seat, so that nobody plays for them', () => {
  const rig = partyRig({ speed: 'relaxed' });
  for (const level of ['easy', 'easy', 'easy']) rig.tv.must({ type: 'add-bot', level });
  rig.tv.must({ type: 'start' });
  const gus = rig.join('Gus');
  gus.must({ type: 'ask-seat', player: rig.tv.party.players[0].id });
  gus.must({ type: 'skip-to-end' });
  approve(rig);
  rig.clock.advance(600_000);
  expect(gus.prompt).toBeDefined();
});
