import { describe, expect, test } from 'vitest';
import { beatsOf } from '../../src-main/party/model/journal';
import { partyRig } from '../support/party-rig';
import { PLAIN, play, ROSE, scorePoint, toLastFlip, winGame } from './scripted';

const seated = (rig) => rig.tv.party.players.map(({ name }) => name);

function playAgain(rig) {
  rig.playOut();
  rig.tv.must({ type: 'start' });
}

/** Bo plays two cards, the others one, and Ana wins a bid of 2. */
function toFirstFlip(rig, [ana, bo, chidi]) {
  ana.move(ROSE);
  bo.move({ type: 'play', cards: ['dud', 'skull'] });
  chidi.move(ROSE);
  ana.move({ type: 'bid', amount: 2 });
  bo.move({ type: 'pass' });
  chidi.move({ type: 'pass' });
  rig.clock.advance(100);
}

describe('play again', () => {
  test('keeps the settings, and seats those who waited', () => {
    const rig = partyRig();
    rig.start(3, { mode: 'classic' });
    rig.join('Gus');
    rig.join('Gone').drop();
    rig.join('Shy').must({ type: 'want-seat', wanted: false });
    playAgain(rig);
    expect(seated(rig)).toEqual(['Ana', 'Bo', 'Chidi', 'Gus']);
    expect(rig.tv.table).toMatchObject({ mode: 'classic', round: 1 });
  });

  test('gives a waiting person a bot’s seat before anyone’s', () => {
    const rig = partyRig();
    const phones = rig.start(6);
    rig.join('Gus');
    phones[2].must({ type: 'leave' });
    playAgain(rig);
    expect(seated(rig)).toEqual(['Ana', 'Bo', 'Gus', 'Dee', 'Eli', 'Femi']);
  });

  test('rotates seven people through six seats, so that each sits out once in seven games', () => {
    const rig = partyRig();
    rig.start(6, { mode: 'classic' });
    rig.join('Gus');
    const watchers = [];
    for (let game = 0; game < 7; game++) {
      watchers.push(...rig.tv.party.audience.map(({ name }) => name));
      expect(new Set(rig.tv.party.players.map(({ emblem }) => emblem)).size).toBe(6);
      playAgain(rig);
      rig.clock.advance(100);
    }
    expect(watchers.toSorted()).toEqual(['Ana', 'Bo', 'Chidi', 'Dee', 'Eli', 'Femi', 'Gus']);
    expect(rig.tv.party.scores.map(({ games }) => games)).toEqual([6, 6, 6, 6, 6, 6, 6]);
  });

  test('leaves a winner who has gone on the table until then, and says if too few remain', () => {
    const rig = partyRig();
    const phones = rig.start();
    rig.playOut();
    phones[rig.tv.table.winner].must({ type: 'leave' });
    expect(seated(rig)).toEqual(['Ana', 'Bo', 'Chidi']);
    expect(rig.tv.party.cannotStart).toMatch(/1 more/);
    rig.tv.must({ type: 'end-game' });
    expect(seated(rig)).toHaveLength(2);
  });
});

test('someone who leaves and comes back keeps their line on the scoreboard', () => {
  const rig = partyRig();
  const [, bo] = rig.start(3, { mode: 'classic' });
  rig.playOut();
  bo.must({ type: 'leave' });
  bo.must({ type: 'join', name: 'Bo' });
  rig.start([]);
  rig.playOut();
  expect(rig.tv.party.scores.map(({ games }) => games)).toEqual([2, 2, 2]);
});

test('the recap takes the TV after the win, and a new evening forgets it all', () => {
  const rig = partyRig();
  const [ana] = rig.start();
  rig.playOut();
  rig.clock.advance(4000);
  expect(rig.tv.party).toMatchObject({ screen: 'recap', recap: { rounds: rig.tv.table.round } });
  ana.must({ type: 'new-evening' });
  expect(rig.tv.party).toMatchObject({
    stage: 'lobby',
    screen: 'table',
    players: [],
    scores: [],
    host: null,
    code: rig.party.code,
  });
  expect(ana.state.you.member).toBeNull();
});

describe('predictions', () => {
  test('run from the opening bid to the first flip, and make a tally that survives a restart', () => {
    const rig = partyRig();
    const phones = rig.start(3, { deck: [] });
    const [gus, hal] = ['Gus', 'Hal'].map(rig.join);
    expect(gus.send({ type: 'predict', choice: 'wins' }).code).toBe('stale');
    toFirstFlip(rig, phones);
    expect(phones[1].send({ type: 'predict', choice: 'loses' }).code).toBe('forbidden');
    gus.must({ type: 'predict', choice: 'loses' });
    gus.must({ type: 'predict', choice: 'wins' });
    hal.must({ type: 'predict', choice: 'loses' });
    expect(rig.tv.state.predictions).toMatchObject({ open: true, wins: 1, loses: 1 });
    phones[0].move({ type: 'flip', stack: 0 });
    expect(hal.send({ type: 'predict', choice: 'wins' }).code).toBe('stale');
    phones[0].move({ type: 'flip', stack: 2 });
    rig.restart();
    expect(rig.tv.state.predictions.leaders).toEqual([
      { name: 'Gus', right: 1, made: 1 },
      { name: 'Hal', right: 0, made: 1 },
    ]);
    expect(gus.state.predictions.mine).toEqual({ choice: null, right: 1, made: 1 });
  });

  test('show a player who is still in the tally as it changes, and nothing of the split', () => {
    const rig = partyRig();
    const phones = rig.start(3, { deck: [] });
    const gus = rig.join('Gus');
    toFirstFlip(rig, phones);
    gus.must({ type: 'predict', choice: 'wins' });
    expect(phones[1].state.predictions).toBeNull();
    phones[0].move({ type: 'flip', stack: 0 });
    phones[0].move({ type: 'flip', stack: 2 });
    const tally = { open: false, wins: 0, loses: 0, leaders: [{ name: 'Gus', right: 1, made: 1 }] };
    expect(phones[1].state.predictions).toEqual(tally);

    rig.playUntil(() => rig.tv.state.predictions.open);
    gus.must({ type: 'predict', choice: 'loses' });
    expect(phones[1].state.predictions).toEqual(tally);
    rig.tv.must({ type: 'end-game' });
    rig.restart();
    expect(phones[1].state.predictions).toEqual(tally);
    gus.must({ type: 'leave' });
    expect(phones[1].state.predictions.leaders).toEqual([]);
  });

  test('of a failure are right when the challenge fails', () => {
    const rig = partyRig();
    const phones = rig.start(3, PLAIN);
    const [gus, hal] = ['Gus', 'Hal'].map(rig.join);
    for (const card of ['skull', 'rose', 'rose']) play(rig, { type: 'play', cards: [card] });
    play(rig, { type: 'bid', amount: 2 });
    gus.must({ type: 'predict', choice: 'loses' });
    hal.must({ type: 'predict', choice: 'wins' });
    for (const phone of phones.slice(1)) phone.move({ type: 'pass' });
    play(rig, { type: 'flip', stack: 0 });
    expect(rig.tv.state.predictions.leaders).toEqual([
      { name: 'Gus', right: 1, made: 1 },
      { name: 'Hal', right: 0, made: 1 },
    ]);
  });

  test('are open to a player who is out, until the next game', () => {
    const rig = partyRig({ seed: 3 });
    const phones = rig.start(5);
    const out = () => phones[rig.tv.table.seats.findIndex(({ owned }) => owned === 0)];
    rig.playUntil(() => out() && rig.tv.table.phase === 'bid');
    const phone = out();
    phone.must({ type: 'predict', choice: 'loses' });
    expect(phone.state.predictions.mine.choice).toBe('loses');
    playAgain(rig);
    expect(phone.state.predictions.mine).toBeUndefined();
  });
});

test('reactions reach the TV, three every three seconds', () => {
  const rig = partyRig();
  const ana = rig.join('Ana');
  const replies = [1, 2, 3, 4].map(() => ana.send({ type: 'react', reaction: 'gasp' }).code);
  expect(replies).toEqual([undefined, undefined, undefined, 'too-fast']);
  expect(rig.tv.messages.filter(({ type }) => type === 'reaction')).toHaveLength(3);
  rig.clock.advance(3000);
  ana.must({ type: 'react', reaction: 'love' });
  expect(rig.tv.last('reaction')).toEqual({ type: 'reaction', reaction: 'love', name: 'Ana', seat: 0 });
});

test('a crowd’s reactions stop at 24, however they are shared out', () => {
  const rig = partyRig();
  const crowd = Array.from({ length: 25 }, (_, guest) => rig.join(`Guest ${guest}`));
  const codes = crowd.map((phone) => phone.send({ type: 'react', reaction: 'laugh' }).code);
  expect(codes).toEqual([...Array(24).fill(undefined), 'too-fast']);
});

test('a crowd that has used up its reactions does not silence the players', () => {
  const rig = partyRig();
  const [ana] = rig.start(3, { deck: [] });
  const crowd = Array.from({ length: 25 }, (_, guest) => rig.join(`Guest ${guest}`));
  const codes = [...crowd, ana].map((phone) => phone.send({ type: 'react', reaction: 'laugh' }).code);
  expect(codes.slice(-2)).toEqual(['too-fast', undefined]);
  expect(rig.tv.last('reaction')).toMatchObject({ name: 'Ana', seat: 0 });
});

test('a player may show their leftover cards once, and only after the round', () => {
  const rig = partyRig();
  const phones = rig.start(3, { deck: [] });
  const [ana, bo] = phones;
  toFirstFlip(rig, phones);
  expect(bo.send({ type: 'show-cards' }).type).toBe('refused');
  ana.move({ type: 'flip', stack: 0 });
  ana.move({ type: 'flip', stack: 2 });
  expect(phones.map(({ state }) => state.frame.canShow)).toEqual([undefined, true, undefined]);
  bo.must({ type: 'show-cards' });
  expect(rig.tv.last('shown')).toEqual({ type: 'shown', seat: 1, cards: ['skull', 'dud'] });
  expect(bo.state.frame.canShow).toBeUndefined();
  expect(bo.send({ type: 'show-cards' }).type).toBe('refused');
});

test('leftover cards can be shown after each round, won or lost, until the next challenge', () => {
  const rig = partyRig();
  const [, , chidi] = rig.start(3, PLAIN);
  const canShow = () => chidi.state.frame.canShow === true;
  scorePoint(rig);
  chidi.must({ type: 'show-cards' });
  toLastFlip(rig, [1]);
  play(rig, { type: 'flip', stack: 1 });
  expect(canShow()).toBe(false);
  play(rig, { type: 'take', index: 0 });
  expect(canShow()).toBe(true);
  rig.playUntil(() => rig.tv.table.phase === 'flip');
  expect(canShow()).toBe(false);
});

test('the last round’s leftover cards can be shown after the win', () => {
  const rig = partyRig();
  const [, , chidi] = rig.start(3, PLAIN);
  winGame(rig);
  chidi.must({ type: 'show-cards' });
  expect(rig.tv.last('shown')).toMatchObject({ seat: 2, cards: ['rose'] });
});

describe('a replay', () => {
  function finished() {
    const rig = partyRig();
    rig.start();
    const { game } = rig.tv.party;
    rig.playOut();
    rig.tv.must({ type: 'end-game' });
    return { rig, game, beats: beatsOf(rig.store.files.games.get(game)) };
  }

  test('plays every stored beat face up on the TV alone, and waits at the end', () => {
    const { rig, game, beats } = finished();
    rig.tv.must({ type: 'replay', game });
    rig.clock.runUntil(() => !rig.tv.party.reel.playing);
    const frames = rig.tv.messages.filter(({ reel }) => reel);
    expect(frames.map(({ table, reel }) => [table, reel.stacks])).toEqual(
      beats.map(({ after }) => [after.table, after.secrets.stacks]),
    );
    expect(rig.phones[0].messages.some(({ reel }) => reel)).toBe(false);
  });

  test('pauses, steps, jumps to a round and closes', () => {
    const { rig, game, beats } = finished();
    const steer = (action) => rig.tv.must({ type: 'reel', action });
    rig.tv.must({ type: 'replay', game });
    steer('previous');
    steer('next');
    rig.clock.advance(60_000);
    expect(rig.tv.party.reel).toMatchObject({ playing: false, step: 1, steps: beats.length });
    rig.tv.must({ type: 'reel-to', round: 2 });
    expect(rig.tv.state.frame.events).toMatchObject([{ type: 'round', round: 2 }]);
    expect(rig.tv.send({ type: 'reel-to', round: 99 }).type).toBe('refused');
    steer('close');
    expect(rig.tv.state).toMatchObject({ frame: null, party: { reel: null } });
  });

  test('stays on its step at a pause, plays on from there, and starts again from its end', () => {
    const { rig, game } = finished();
    const steer = (action) => rig.tv.must({ type: 'reel', action }) ?? rig.tv.party.reel;
    rig.tv.must({ type: 'replay', game });
    expect(steer('pause')).toMatchObject({ playing: false, step: 0 });
    expect(steer('play')).toMatchObject({ playing: true, step: 1 });
    rig.clock.runUntil(() => !rig.tv.party.reel.playing);
    expect(steer('play')).toMatchObject({ playing: true, step: 0 });
  });

  test('animates a step forward, and cuts to any other', () => {
    const { rig, game } = finished();
    const animates = (command) => rig.tv.must(command) ?? rig.tv.state.frame.ms > 0;
    rig.tv.must({ type: 'configure', settings: { speed: 'normal' } });
    const commands = [
      { type: 'replay', game },
      { type: 'reel-to', round: 2 },
      { type: 'reel', action: 'next' },
      { type: 'reel', action: 'previous' },
    ];
    expect(commands.map(animates)).toEqual([true, false, true, false]);
  });

  test('plays on when someone is renamed, and says so when its game cannot be found', () => {
    const { rig, game } = finished();
    expect(rig.tv.send({ type: 'replay', game: 'nonesuch' }).reason).toMatch(/cannot be found/);
    rig.tv.must({ type: 'replay', game });
    rig.tv.must({ type: 'rename', member: rig.phones[0].id, name: 'Anabel' });
    expect(rig.tv.party.reel).toMatchObject({ kind: 'replay', playing: true });
  });

  test('reads stored states, whatever today’s rules would make of the moves', () => {
    const { rig, game, beats } = finished();
    beats[0].after.table.rules = ['a-card-since-withdrawn'];
    for (const made of rig.store.files.games.get(game).moves) made.move = { type: 'pass' };
    rig.tv.must({ type: 'replay', game });
    expect(rig.tv.table.rules).toEqual(['a-card-since-withdrawn']);
  });

  test('of a running or abandoned game is refused, and an old one waits for a pause', () => {
    const { rig, game } = finished();
    rig.start([]);
    const running = rig.tv.party.game;
    expect(rig.tv.send({ type: 'replay', game }).reason).toBe('Pause the game first.');
    rig.tv.must({ type: 'pause', paused: true });
    expect(rig.tv.send({ type: 'replay', game: running }).code).toBe('forbidden');
    rig.tv.must({ type: 'replay', game });
    rig.tv.must({ type: 'pause', paused: false });
    expect(rig.tv.state.frame).toMatchObject({ game: running, table: rig.phones[0].table });
    rig.tv.must({ type: 'end-game' });
    expect(rig.tv.send({ type: 'replay', game: running }).code).toBe('forbidden');
  });
});

test('a lesson ends by itself, and starting a game skips it', () => {
  const rig = partyRig();
  rig.tv.must({ type: 'teach', mode: 'classic' });
  expect(rig.tv.state.frame.reel.caption).toBeTruthy();
  rig.clock.runUntil(() => rig.tv.party.reel === null);
  rig.tv.must({ type: 'teach', mode: 'skrull' });
  rig.start();
  expect(rig.tv.party.reel).toBeNull();
  expect(rig.tv.state.frame.reel).toBeUndefined();
});

describe('a computer that sleeps with Skrull open', () => {
  const HOUR = 3_600_000;
  function wakeAfter(rig, ms) {
    rig.clock.sleep(ms);
    // The server cuts the dead sockets only once it is awake.
    for (const phone of rig.phones) phone.drop();
    rig.clock.advance(5000);
  }
  function afterAGame() {
    const rig = partyRig();
    rig.start();
    rig.playOut();
    rig.clock.advance(60_000);
    return rig;
  }

  test('wakes next week to a new evening, with the same code and its replays', () => {
    const rig = afterAGame();
    const { code } = rig.tv.party;
    wakeAfter(rig, 7 * 24 * HOUR);
    expect(rig.tv.party).toMatchObject({ code, stage: 'lobby', players: [], scores: [], host: null });
    rig.tv.must({ type: 'list-games' });
    expect(rig.tv.state.games).toHaveLength(1);
  });

  test('keeps the evening for 12 hours from its last change', () => {
    const rig = afterAGame();
    wakeAfter(rig, 11 * HOUR);
    rig.tv.must({ type: 'end-game' });
    wakeAfter(rig, 11 * HOUR);
    expect(rig.tv.party.scores).toHaveLength(3);
    wakeAfter(rig, 2 * HOUR);
    expect(rig.tv.party.scores).toEqual([]);
  });

  test('keeps a game that is under way', () => {
    const rig = partyRig();
    const [ana] = rig.start();
    wakeAfter(rig, 7 * 24 * HOUR);
    expect(ana.reconnect().prompt).toBeDefined();
  });

  test('is not confused with a clock that jumps while guests are here', () => {
    const rig = afterAGame();
    rig.clock.jump(7 * 24 * HOUR);
    rig.clock.advance(60_000);
    expect(rig.tv.party.scores).toHaveLength(3);
  });
});
