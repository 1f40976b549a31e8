import { describe, expect, test } from 'vitest';
import { partyRig, TEN_NAMES } from '../support/party-rig';
import { approve, names, PLAIN, ROSE, winGame } from './scripted';

describe('ten seats', () => {
  test('are offered from the seventh guest, with Quick, and one command seats everyone', () => {
    const rig = partyRig();
    const offers = [...TEN_NAMES, 'Kit'].map(
      (name) => rig.join(name) && [rig.tv.party.seatEveryone, rig.tv.party.suggestFormat],
    );
    expect(offers.slice(5)).toEqual([[null, null], ...[7, 8, 9, 10, 10].map((seats) => [seats, 'quick'])]);
    rig.start([], { seats: 10, suddenDeath: 2 });
    expect(names(rig.tv.party.players)).toEqual(TEN_NAMES);
    expect(new Set(rig.tv.party.players.map(({ emblem }) => emblem)).size).toBe(10);
    rig.playOut();
    expect(rig.tv.party).toMatchObject({ scoresTotal: 10, seatEveryone: null });
  });

  test('shrink by dropping bots first, and then the latest to sit down', () => {
    const rig = partyRig();
    rig.tv.must({ type: 'add-bot', level: 'easy' });
    const phones = TEN_NAMES.slice(0, 4).map(rig.join);
    rig.tv.must({ type: 'configure', settings: { seats: 3 } });
    expect(names(rig.tv.party.players)).toEqual(['Ana', 'Bo', 'Chidi']);
    expect(phones[3].last('told').text).toMatch(/in line for a seat/);
  });
});

describe('two people on one phone', () => {
  function sharing() {
    const rig = partyRig();
    const [ana] = ['Ana', 'Bo'].map(rig.join);
    const kid = rig.scan(ana.hello.token, { slot: 1 });
    kid.must({ type: 'join', name: 'Kid' });
    rig.phones.push(kid);
    rig.start([], { mode: 'classic' });
    return { rig, ana, kid };
  }

  test('have a seat, a hand and a prompt each, and only one is the host', () => {
    const { rig, ana, kid } = sharing();
    rig.restart();
    kid.move({ type: 'play', cards: ['skull'] });
    ana.move(ROSE);
    expect([ana, kid].map(({ state }) => [state.you.hosting, state.frame.secrets.stack])).toEqual([
      [true, ['rose']],
      [false, ['skull']],
    ]);
    expect(ana.closed).toBe(false);
  });

  test.each([
    ['moves late', (ana) => ana.move(ROSE)],
    ['runs out of time', (_, clock) => clock.advance(1000)],
  ])('each get the whole turn timer when both owe a move, and the first %s', (_, finish) => {
    const { rig, ana, kid } = sharing();
    rig.tv.must({ type: 'configure', settings: { turnSeconds: 15 } });
    rig.clock.advance(14_000);
    finish(ana, rig.clock);
    rig.clock.advance(14_000);
    expect([ana, kid].map(({ state }) => state.frame.secrets.stack.length)).toEqual([1, 0]);
    rig.clock.advance(1000);
    expect(kid.state.frame.secrets.stack).toHaveLength(1);
  });

  test.each(['ana', 'kid'])('let %s move to another phone without the other', (who) => {
    const { rig, ...pair } = sharing();
    const fresh = rig.scan();
    fresh.must({ type: 'ask-seat', player: pair[who].id });
    approve(rig);
    expect(fresh.prompt).toBeDefined();
    expect(pair[who].reconnect().state.you.member).toBeNull();
    expect(pair[who === 'ana' ? 'kid' : 'ana'].reconnect().prompt).toBeDefined();
  });
});

describe('a series', () => {
  function winAs(rig, phone) {
    rig.tv.must({ type: 'make-host', member: phone.id });
    rig.start([]);
    winGame(rig);
  }
  function race(firstTo) {
    const rig = partyRig();
    const [ana, , chidi] = ['Ana', 'Bo', 'Chidi'].map(rig.join);
    rig.tv.must({ type: 'configure', settings: { ...PLAIN, firstTo } });
    return { rig, ana, chidi };
  }

  test('marks a decider, crowns a champion, and starts again with the next game', () => {
    const { rig, ana, chidi } = race(2);
    winAs(rig, ana);
    expect(rig.tv.party.series.decider).toBe(false);
    winAs(rig, chidi);
    expect(rig.tv.party).toMatchObject({ champion: null, series: { decider: true } });
    winAs(rig, chidi);
    rig.restart();
    expect(rig.tv.party).toMatchObject({
      champion: 'Chidi',
      series: { decider: false, wins: [{ wins: 2 }, { name: 'Ana', wins: 1 }, { wins: 0 }] },
    });
    rig.start([]);
    expect(rig.tv.party).toMatchObject({
      champion: null,
      series: { wins: [{ wins: 0 }, { wins: 0 }, { wins: 0 }] },
    });
  });

  test('calls the next game a decider by who will play in it', () => {
    const { rig, ana, chidi } = race(2);
    winAs(rig, ana);
    winAs(rig, chidi);
    rig.join('Dee');
    ana.must({ type: 'want-seat', wanted: false });
    expect(rig.tv.party.series).toMatchObject({ decider: false, nearTitle: ['Chidi'] });
    ana.must({ type: 'want-seat', wanted: true });
    expect(rig.tv.party.series).toMatchObject({ decider: true, nearTitle: ['Ana', 'Chidi'] });
  });

  test('keeps its champion through other settings, and begins afresh at a new length or once turned off', () => {
    const { rig, ana } = race(2);
    const configure = (settings) => rig.tv.must({ type: 'configure', settings }) ?? rig.tv.party;
    winAs(rig, ana);
    configure({ firstTo: 0 });
    expect(configure({ firstTo: 2 }).series.wins[0].wins).toBe(0);
    winAs(rig, ana);
    winAs(rig, ana);
    expect(configure({ muted: true }).champion).toBe('Ana');
    expect(configure({ firstTo: 3 }).series.wins[0].wins).toBe(0);
  });

  test('counts only its own games, and no setting crowns anyone', () => {
    const { rig, ana } = race(0);
    const wins = (firstTo) =>
      rig.tv.must({ type: 'configure', settings: { firstTo } }) ?? rig.tv.party.series.wins[0].wins;
    winAs(rig, ana);
    expect(rig.tv.party.series).toBeNull();
    expect(wins(3)).toBe(0);
    winAs(rig, ana);
    winAs(rig, ana);
    expect([wins(5), wins(2), rig.tv.party.champion]).toEqual([2, 0, null]);
  });
});
