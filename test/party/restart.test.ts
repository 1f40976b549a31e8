import { describe, expect, test } from 'vitest';
import { partyRig } from '../support/party-rig';
import { PLAIN, ROSE, toLastFlip } from './scripted';

const DAY = 86_400_000;

describe('a restart', () => {
  test('comes back to the same lobby, code and settings', () => {
    const rig = partyRig();
    ['Ana', 'Bo'].map(rig.join);
    rig.tv.must({ type: 'add-bot', level: 'hard' });
    rig.tv.must({ type: 'configure', settings: { mode: 'classic', pinned: ['x-ray'], musicVolume: 10 } });
    const { party } = rig.tv;
    rig.restart();
    expect(rig.tv.party).toEqual(party);
  });

  test('at any step of a game comes back to the same table, hands and prompts', () => {
    const rig = partyRig({ seed: 7 });
    rig.start(3, { ruleEvery: 1 });
    const views = () =>
      rig.phones.map(({ state: { frame, history, headlines } }) => ({
        ...frame,
        events: [],
        history,
        headlines,
      }));
    while (rig.tv.party.stage === 'game') {
      const before = views();
      rig.restart();
      expect(views()).toEqual(before);
      rig.step();
    }
  });

  test('counts a finished game once, even if it fell between the win and its showing', () => {
    const rig = partyRig({ speed: 'normal' });
    rig.start();
    rig.settle = () => rig.clock.runUntil(() => rig.awaited() || rig.tv.table.phase === 'over');
    rig.playUntil(() => rig.tv.table.phase === 'over');
    rig.restart();
    rig.clock.runUntil(() => rig.tv.party.stage === 'over');
    rig.restart();
    rig.restart();
    expect(rig.tv.party.stage).toBe('over');
    expect(rig.tv.party.scores.map(({ games, wins }) => [games, wins])).toEqual([
      [1, 1],
      [1, 0],
      [1, 0],
    ]);
  });

  test('on another day clears the lobby, but keeps a running game', () => {
    const rig = partyRig();
    const [ana] = rig.start();
    rig.clock.jump(7 * DAY);
    rig.restart();
    expect(ana.prompt).toBeDefined();
    rig.playOut();
    rig.clock.jump(7 * DAY);
    rig.restart();
    expect(rig.tv.party).toMatchObject({ stage: 'lobby', players: [], scores: [] });
    rig.tv.must({ type: 'list-games' });
    expect(rig.tv.state.games).toHaveLength(1);
  });

  test('with an unreadable journal says so, and keeps everyone in the lobby', () => {
    const rig = partyRig();
    rig.start();
    rig.store.files.games.clear();
    rig.store.problems.push('The journal is damaged.');
    rig.restart();
    expect(rig.tv.party).toMatchObject({ stage: 'lobby', notices: [{ text: 'The journal is damaged.' }] });
    expect(rig.tv.party.players).toHaveLength(3);
    rig.tv.must({ type: 'dismiss', notice: rig.tv.party.notices[0].id });
    expect(rig.tv.party.notices).toEqual([]);
  });

  test('with no journal, and no word from the store, still says why the game has gone', () => {
    const rig = partyRig();
    rig.start();
    rig.store.files.games.clear();
    rig.restart();
    expect(rig.tv.party.notices).toMatchObject([{ text: expect.stringContaining('could not be found') }]);
  });

  test('with two things to report lets the host dismiss them one at a time', () => {
    const rig = partyRig();
    rig.store.problems.push('One.', 'Two.');
    rig.restart();
    rig.tv.must({ type: 'dismiss', notice: rig.tv.party.notices[0].id });
    expect(rig.tv.party.notices).toMatchObject([{ text: 'Two.' }]);
  });

  test('does not show the last move again because the speed has changed since', () => {
    const rig = partyRig({ speed: null });
    const [ana] = rig.start(3, { ...PLAIN, speed: 'instant' });
    toLastFlip(rig);
    rig.tv.must({ type: 'configure', settings: { speed: 'normal' } });
    const { prompt } = ana;
    rig.restart();
    expect(ana.prompt).toEqual(prompt);
  });

  test('forgets a speed that was given for one run', () => {
    const rig = partyRig({ speed: 'instant' });
    rig.tv.must({ type: 'configure', settings: { muted: true } });
    expect(rig.tv.party.settings.speed).toBe('instant');
    expect(rig.store.files.settings.speed).toBe('normal');
  });
});

describe('a full disk', () => {
  function failing() {
    const rig = partyRig();
    const phones = rig.start(3, { deck: [] });
    rig.store.failure = 'ENOSPC';
    return { rig, phones, reply: phones[0].move(ROSE) };
  }

  test('refuses the move, and tells everyone', () => {
    const { rig, phones, reply } = failing();
    expect(reply.code).toBe('unsaved');
    expect(rig.tv.table.seats[0].down).toBe(0);
    expect(phones[1].party.notices).toMatchObject([
      { kind: 'disk-failing', text: expect.stringMatching(/disk is full/) },
    ]);
  });

  test('is tried again by the next move, or by the host', () => {
    const { rig, phones } = failing();
    expect(rig.tv.send({ type: 'dismiss', notice: 'disk' }).code).toBe('unsaved');
    rig.store.failure = null;
    expect(phones[0].move(ROSE)).toEqual({ type: 'ack', id: expect.any(Number) });
    expect(rig.tv.party.notices).toEqual([]);
  });

  test('can be played through unsaved, and the journal catches up when there is room', () => {
    const { rig, phones } = failing();
    rig.tv.must({ type: 'play-unsaved' });
    expect(phones[0].move(ROSE)).toMatchObject({ type: 'ack', unsaved: true });
    expect(rig.tv.party.notices).toMatchObject([{ kind: 'unsaved' }]);
    rig.store.failure = null;
    expect(phones[1].move(ROSE).unsaved).toBeUndefined();
    rig.restart();
    expect(rig.tv.table.seats.map(({ down }) => down)).toEqual([1, 1, 0]);
  });

  test('that takes the journal but not the party gives a later guest nobody else’s score', () => {
    const rig = partyRig();
    const [, bo] = rig.start(3, { deck: [] });
    const { saveParty } = rig.store;
    rig.store.saveParty = () => {
      throw Object.assign(new Error('The write failed.'), { code: 'ENOSPC' });
    };
    bo.must({ type: 'leave' });
    rig.tv.must({ type: 'play-unsaved' });
    rig.playUntil(() => rig.tv.table.round === 2);
    rig.store.saveParty = saveParty;
    rig.restart();
    rig.join('Gus');
    rig.playOut();
    expect(rig.tv.party.scores.map(({ name }) => name).sort()).toEqual(['Ana', 'Bo', 'Chidi']);
  });

  test('from the start still lets people join, and play unsaved to the end', () => {
    const rig = partyRig();
    rig.store.failure = 'EROFS';
    ['Ana', 'Bo', 'Chidi'].map(rig.join);
    expect(rig.tv.send({ type: 'start' }).code).toBe('unsaved');
    rig.tv.must({ type: 'play-unsaved' });
    rig.start([]);
    rig.playOut();
    rig.tv.must({ type: 'replay', game: rig.tv.party.game });
  });
});

test('a closed party leaves no timer behind', () => {
  const rig = partyRig({ speed: 'normal' });
  rig.tv.must({ type: 'add-bot', level: 'easy' });
  const [ana, bo] = rig.start(3, { mode: 'classic', turnSeconds: 30 });
  rig.join('Gus');
  bo.must({ type: 'react', reaction: 'laugh' });
  ana.drop();
  expect(rig.clock.pending()).toBeGreaterThan(3);
  rig.party.close();
  bo.drop();
  expect(rig.clock.pending()).toBe(0);
});
