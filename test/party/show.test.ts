import { describe, expect, test } from 'vitest';
import { partyRig } from '../support/party-rig';
import { PLAIN, play, ROSE, scorePoint, toLastFlip, winGame } from './scripted';

const aims = (screen) => screen.messages.filter(({ type }) => type === 'aim').map(({ type, ...aim }) => aim);

describe('the hovering hand', () => {
  test('is shown on the TV, and to an owner as it comes and goes', () => {
    const rig = partyRig();
    const [ana, bo, chidi, dee] = rig.start(4, PLAIN);
    toLastFlip(rig);
    for (const stack of [1, 2, null]) ana.must({ type: 'aim', stack });
    const stacks = [rig.tv, bo, chidi, dee].map((screen) => aims(screen).map(({ stack }) => stack));
    expect(stacks).toEqual([[1, 2, null], [1, 2], [2, null], []]);
    expect(rig.tv.last('aim')).toEqual({ type: 'aim', seat: 0, stack: null });
  });

  test('is the challenger’s alone, over a face-down card, and goes with the move', () => {
    const rig = partyRig();
    const [ana, bo] = rig.start(3, PLAIN);
    expect(ana.send({ type: 'aim', stack: 1 }).code).toBe('forbidden');
    toLastFlip(rig);
    expect(bo.send({ type: 'aim', stack: 2 }).code).toBe('forbidden');
    for (const stack of [0, 9]) expect(ana.send({ type: 'aim', stack }).code).toBe('illegal');
    ana.must({ type: 'aim', stack: 1 });
    const laterTv = () => rig.connect(rig.tv.hello);
    expect(aims(laterTv())).toEqual([{ seat: 0, stack: 1 }]);
    play(rig, { type: 'flip', stack: 1 });
    expect(aims(laterTv())).toEqual([]);
  });

  test('waits for the last flip to be shown, and is not for someone whose seat a bot minds', () => {
    const rig = partyRig({ speed: 'normal' });
    const [ana] = rig.start(3, PLAIN);
    for (const move of [ROSE, ROSE, ROSE, { type: 'bid', amount: 3 }]) play(rig, move);
    while (rig.tv.table.phase === 'bid') play(rig, { type: 'pass' });
    ana.move({ type: 'flip', stack: 0 });
    expect(ana.send({ type: 'aim', stack: 1 }).code).toBe('stale');
    rig.settle();
    rig.tv.must({ type: 'stand-in', player: ana.id, level: 'easy' });
    expect(ana.send({ type: 'aim', stack: 1 }).code).toBe('forbidden');
  });

  test('is the picker’s in a blind pick, and the challenger is told', () => {
    const rig = partyRig();
    const [ana, bo] = rig.start(3, PLAIN);
    toLastFlip(rig, [1]);
    play(rig, { type: 'flip', stack: 1 });
    expect(ana.send({ type: 'aim', index: 3 }).code).toBe('forbidden');
    bo.must({ type: 'aim', index: 3 });
    expect(bo.send({ type: 'aim', index: 5 }).code).toBe('illegal');
    for (const screen of [rig.tv, ana]) expect(aims(screen)).toEqual([{ seat: 1, stack: 0, index: 3 }]);
  });
});

describe('the coach', () => {
  function coached() {
    const rig = partyRig();
    const ana = rig.scan();
    ana.must({ type: 'join', name: 'Ana', firstGame: true });
    rig.phones.push(ana);
    rig.start(['Bo', 'Chidi'], PLAIN);
    return { rig, ana };
  }

  test('gives a first-timer hints and a word after their challenge, and nobody else', () => {
    const { rig, ana } = coached();
    expect(ana.prompt.hint).toBeTruthy();
    expect(ana.state.frame.coaching).toBeUndefined();
    toLastFlip(rig, [1]);
    play(rig, { type: 'flip', stack: 1 });
    expect(ana.state.frame.coaching).toMatch(/Bo/);
    expect([rig.tv, ...rig.phones.slice(1)].flatMap(({ wire }) => wire).join()).not.toMatch(
      /"hint"|"coaching"/,
    );
  });

  test('can be turned off in mid-turn', () => {
    const { ana } = coached();
    ana.must({ type: 'coach', on: false });
    expect([ana.state.you.coach, ana.prompt.hint]).toEqual([false, undefined]);
  });
});

test('each player gets a recap of their own, and a watcher none', () => {
  const rig = partyRig();
  const [ana] = rig.start(3, PLAIN);
  const gus = rig.join('Gus');
  scorePoint(rig);
  expect(ana.state.you.recap).toBeUndefined();
  scorePoint(rig);
  expect(ana.state.you.recap).toContain('You won both of your challenges.');
  expect(gus.reconnect().state.you.recap).toBeUndefined();
});

test('the history is the whole game, as far as each screen has been shown it', () => {
  const rig = partyRig({ speed: 'normal' });
  const [ana] = rig.start(3, PLAIN);
  scorePoint(rig);
  toLastFlip(rig);
  ana.move({ type: 'flip', stack: 1 });
  for (const screen of [ana, rig.tv]) {
    screen.must({ type: 'list-history' });
    expect(screen.last('history').events).toEqual(
      screen.messages.flatMap(({ type, events }) => (type === 'frame' ? events : [])),
    );
  }
  expect(rig.tv.last('history').events.length).toBe(ana.last('history').events.length + 1);
  expect(rig.scan().send({ type: 'list-history' }).code).toBe('forbidden');
});

describe('the highlights', () => {
  function atRecap() {
    const rig = partyRig({ seed: 2 });
    const [, bo] = rig.start(4);
    expect(bo.send({ type: 'highlights' }).type).toBe('refused');
    rig.playOut();
    rig.clock.advance(4000);
    bo.must({ type: 'highlights' });
    return { rig, bo };
  }

  test('play face up for about half a minute, and give the recap back', () => {
    const { rig } = atRecap();
    const began = rig.clock.now();
    expect(rig.tv.state.frame.reel.caption).toContain(rig.tv.party.recap.moments[0].title);
    rig.clock.runUntil(() => rig.tv.party.reel === null);
    expect(rig.clock.now() - began).toBeGreaterThan(20_000);
    expect(rig.clock.now() - began).toBeLessThan(45_000);
    expect(rig.tv.party.screen).toBe('recap');
  });

  test('give each moment its caption, and end each on the challenge’s result', () => {
    const { rig } = atRecap();
    const { moments } = rig.tv.party.recap;
    rig.clock.runUntil(() => rig.tv.party.reel === null);
    const frames = rig.tv.messages.filter(({ type, reel }) => type === 'frame' && reel);
    const captions = new Set(frames.flatMap(({ reel }) => reel.caption ?? []));
    expect([...captions]).toEqual(moments.map(({ title, text }) => `${title}: ${text}`));
    const shown = frames.flatMap(({ events }) => events.map(({ type }) => type)).join(' ');
    expect(shown.match(/flipped (scored|failed)/g)).toHaveLength(moments.length);
  });

  test('follow a change of name while they play', () => {
    const { rig, bo } = atRecap();
    bo.must({ type: 'rename', member: bo.id, name: 'Beau' });
    expect(rig.tv.state.frame.reel.players[1].name).toBe('Beau');
  });

  test('run on when a second guest asks for them, and no guest can steer them', () => {
    const { rig, bo } = atRecap();
    rig.clock.runUntil(() => rig.tv.party.reel.step === 2);
    rig.phones[2].must({ type: 'highlights' });
    expect(bo.send({ type: 'reel', action: 'pause' }).code).toBe('forbidden');
    expect(rig.tv.party.reel).toMatchObject({ step: 2, playing: true });
  });

  test('are skipped by any member, who may close no other reel', () => {
    const { rig, bo } = atRecap();
    bo.must({ type: 'reel', action: 'close' });
    expect(rig.tv.party.reel).toBeNull();
    rig.tv.must({ type: 'replay', game: bo.party.game });
    expect(bo.send({ type: 'reel', action: 'close' }).code).toBe('forbidden');
  });
});

test('the recap leaves up a screen that the host chose during the applause, and does not come back once closed', () => {
  const rig = partyRig();
  rig.start(3, PLAIN);
  winGame(rig);
  rig.tv.must({ type: 'show', screen: 'scores' });
  rig.clock.advance(60_000);
  expect(rig.tv.party.screen).toBe('scores');
  rig.tv.must({ type: 'show', screen: 'table' });
  rig.clock.advance(60_000);
  expect(rig.tv.party.screen).toBe('table');
});

test('a replay waits under the scores', () => {
  const rig = partyRig();
  rig.start(3, PLAIN);
  winGame(rig);
  rig.tv.must({ type: 'replay', game: rig.tv.party.game });
  rig.clock.advance(3000);
  const { step } = rig.tv.party.reel;
  rig.tv.must({ type: 'show', screen: 'scores' });
  rig.clock.advance(60_000);
  rig.tv.must({ type: 'show', screen: 'table' });
  expect(rig.tv.party.reel).toMatchObject({ step, playing: false });
});
