import { describe, expect, test } from 'vitest';
import { beatDuration } from '../../src-shared/pace';
import { partyRig } from '../support/party-rig';

const ROSE = { type: 'play', cards: ['rose'] };
const PLAIN = { deck: [] };
const movesSaved = (rig) => rig.store.files.games.get(rig.tv.party.game).moves.length;

/** Everyone plays a Rose, and Ana bids all three. */
function toChallenge(rig) {
  const phones = rig.start(3, PLAIN);
  for (const phone of phones) {
    phone.move(ROSE);
    rig.settle();
  }
  phones[0].move({ type: 'bid', amount: 3 });
  rig.settle();
  return phones;
}

describe('a move', () => {
  test('that is illegal changes nothing, and only its sender hears why', () => {
    const rig = partyRig();
    const [ana, bo] = rig.start(3, PLAIN);
    const heard = bo.wire.length + rig.tv.wire.length;
    expect(ana.move({ type: 'bid', amount: 2 }).reason).toBe(
      'Nobody may open until everyone has a card down.',
    );
    rig.clock.advance(1000);
    expect(bo.wire.length + rig.tv.wire.length).toBe(heard);
    expect(movesSaved(rig)).toBe(0);
  });

  test('is saved, then acknowledged with no outcome, then shown', () => {
    const rig = partyRig();
    const [ana] = rig.start(3, PLAIN);
    const { appendMove } = rig.store;
    const before = ana.messages.length;
    rig.store.appendMove = (...record) => {
      expect(ana.messages).toHaveLength(before);
      appendMove(...record);
    };
    expect(ana.move(ROSE)).toEqual({ type: 'ack', id: expect.any(Number) });
    expect(ana.messages.slice(before).map(({ type }) => type)).toEqual(['ack', 'frame']);
  });

  test('sent twice applies once, even a round later or after a restart', () => {
    const rig = partyRig();
    const [ana] = rig.start(3, PLAIN);
    const command = { type: 'move', prompt: ana.prompt.id, move: ROSE };
    ana.must(command);
    ana.must(command);
    expect(movesSaved(rig)).toBe(1);
    rig.playUntil(() => rig.tv.table.round === 2);
    rig.restart();
    const saved = movesSaved(rig);
    ana.must(command);
    expect(ana.send({ ...command, move: { type: 'play', cards: ['skull'] } }).code).toBe('stale');
    expect(movesSaved(rig)).toBe(saved);
  });

  test('is no repeat because another seat gave that answer, or because it was given to another prompt', () => {
    const rig = partyRig();
    const [ana, bo] = rig.start(3, { mode: 'classic' });
    const skull = { type: 'play', cards: ['skull'] };
    const [anas, bos] = [ana.prompt.id, bo.prompt.id];
    ana.move(ROSE);
    bo.move(skull);
    expect(bo.send({ type: 'move', prompt: bos, move: ROSE }).code).toBe('stale');
    expect(bo.send({ type: 'move', prompt: anas, move: skull }).code).toBe('stale');
    bo.must({ type: 'move', prompt: bos, move: skull });
    expect(movesSaved(rig)).toBe(2);
  });

  test('cannot answer another seat’s prompt, or an earlier game’s', () => {
    const rig = partyRig();
    const [ana, bo] = rig.start(3, PLAIN);
    const command = { type: 'move', prompt: ana.prompt.id, move: ROSE };
    expect(bo.send(command).code).toBe('stale');
    expect(rig.join('Gus').send(command).code).toBe('forbidden');
    ana.must({ type: 'end-game' });
    ana.must({ type: 'start' });
    expect(ana.send(command).code).toBe('stale');
  });

  test('from every seat in the same tick counts', () => {
    const rig = partyRig({ speed: 'normal' });
    const phones = rig.start(6, { mode: 'classic' });
    const prompts = phones.map(({ prompt }) => prompt.id);
    for (const [seat, phone] of phones.entries())
      phone.must({ type: 'move', prompt: prompts[seat], move: ROSE });
    expect(rig.tv.table.seats.map(({ down }) => down)).toEqual([1, 1, 1, 1, 1, 1]);
  });
});

describe('pacing', () => {
  test('a routine move holds nobody up', () => {
    const rig = partyRig({ speed: 'relaxed' });
    const [ana, bo] = rig.start(3, PLAIN);
    ana.move(ROSE);
    expect(bo.prompt).toBeDefined();
    expect(rig.tv.state.frame.ms).toBeLessThan(500);
  });

  test('the TV gets a flip as it starts, and the phones as it ends', () => {
    const rig = partyRig({ speed: 'normal' });
    const [ana, bo] = toChallenge(rig);
    const before = ana.table;
    ana.move({ type: 'flip', stack: 0 });
    const ms = beatDuration(rig.tv.state.frame.events[0], before, 'normal');
    expect(rig.tv.state.frame).toMatchObject({ ms, events: [{ type: 'flipped', card: 'rose' }] });
    expect(ana.prompt).toBeUndefined();
    rig.clock.advance(ms - 1);
    expect(bo.table.challenge.found).toBe(0);
    expect(ana.reconnect().prompt).toBeUndefined();
    rig.clock.advance(1);
    expect(bo.table.challenge.found).toBe(1);
    expect(ana.prompt.decision.kind).toBe('flip');
  });

  test('the party learns of the win, and may replay it, only once the TV has shown it', () => {
    const rig = partyRig({ speed: 'normal' });
    const [ana] = rig.start(3, PLAIN);
    const { game } = ana.party;
    const { settle } = rig;
    rig.settle = () => rig.clock.runUntil(() => rig.awaited() || rig.tv.table.phase === 'over');
    rig.playUntil(() => rig.tv.table.phase === 'over');
    ana.must({ type: 'list-games' });
    expect(ana.state).toMatchObject({ games: [], party: { stage: 'game', scores: [], recap: null } });
    expect(ana.send({ type: 'replay', game }).code).toBe('forbidden');
    settle();
    expect(ana.party.scores).toHaveLength(3);
    ana.must({ type: 'replay', game });
  });

  test('a pause stops the show after the beat in hand, and refuses moves', () => {
    const rig = partyRig({ speed: 'normal' });
    const [ana] = toChallenge(rig);
    for (const stack of [0, 1]) {
      ana.move({ type: 'flip', stack });
      rig.settle();
    }
    ana.must({ type: 'pause', paused: true });
    expect(ana.move({ type: 'flip', stack: 2 }).reason).toBe('The game is paused.');
    ana.must({ type: 'pause', paused: false });
    ana.move({ type: 'flip', stack: 2 });
    ana.must({ type: 'pause', paused: true });
    rig.clock.advance(600_000);
    expect(rig.tv.table.seats[0].points).toBe(0);
    ana.must({ type: 'pause', paused: false });
    rig.settle();
    expect(ana.table).toMatchObject({ round: 2, awaiting: [0] });
  });

  test('a watcher is told everything, in batches', () => {
    const rig = partyRig();
    const [ana, bo] = rig.start(3, PLAIN);
    const gus = rig.join('Gus');
    ana.move(ROSE);
    bo.move(ROSE);
    rig.clock.advance(100);
    expect(gus.last('frame').events).toHaveLength(2);
    expect(gus.state.history).toEqual(rig.tv.state.history);
    expect(gus.table).toEqual(rig.tv.table);
  });
});

describe('the turn timer', () => {
  test('is off by default, and then nothing ever plays itself', () => {
    const rig = partyRig();
    const [ana] = rig.start();
    rig.clock.advance(86_400_000);
    expect(ana.state.frame.timer).toBeUndefined();
    expect(movesSaved(rig)).toBe(0);
  });

  test('shows on both screens, and a bot makes the one move that cannot be passed', () => {
    const rig = partyRig({ speed: 'normal' });
    const [ana, bo] = rig.start(3, { ...PLAIN, turnSeconds: 15 });
    for (const screen of [rig.tv, bo])
      expect(screen.state.frame.timer).toEqual({ left: 15_000, total: 15_000 });
    rig.clock.advance(14_999);
    expect(movesSaved(rig)).toBe(0);
    rig.clock.advance(1);
    expect(ana.table.seats[0].down).toBeGreaterThan(0);
    expect(ana.last('told').text).toMatch(/a bot made that move/);
    expect(ana.party.players[0].standIn).toBeUndefined();
    expect(bo.state.frame.timer.left).toBe(15_000);
  });

  test('passes for a player who can', () => {
    const rig = partyRig();
    const phones = rig.start(3, { ...PLAIN, turnSeconds: 15 });
    for (const phone of phones) phone.move(ROSE);
    phones[0].move({ type: 'bid', amount: 2 });
    rig.clock.advance(15_000);
    expect(rig.tv.state.frame.events).toEqual([{ type: 'passed', seat: 1 }]);
    expect(phones[1].last('told').text).toBe('Time ran out, so you passed.');
  });

  test('never raises for a player, even where a bot would', () => {
    const rig = partyRig({ think: async () => ({ type: 'bid', amount: 3 }) });
    const phones = rig.start(3, { ...PLAIN, turnSeconds: 15 });
    for (const phone of phones) phone.move(ROSE);
    phones[0].move({ type: 'bid', amount: 2 });
    rig.clock.advance(15_000);
    expect(rig.tv.state.frame.events).toEqual([{ type: 'passed', seat: 1 }]);
  });

  test('is shared by those who answer together', () => {
    const rig = partyRig();
    const [ana] = rig.start(3, { mode: 'classic', turnSeconds: 15 });
    rig.clock.advance(10_000);
    ana.move(ROSE);
    rig.clock.advance(5000);
    expect(movesSaved(rig)).toBe(3);
  });

  test('does not run for a seat that a bot plays', () => {
    const rig = partyRig({ speed: 'normal' });
    const [ana] = rig.start(3, { ...PLAIN, turnSeconds: 15 });
    rig.tv.must({ type: 'stand-in', player: ana.id, level: 'easy' });
    expect(rig.tv.state.frame.timer).toBeUndefined();
  });

  test('is stopped by a pause', () => {
    const rig = partyRig();
    const [ana] = rig.start(3, { ...PLAIN, turnSeconds: 15 });
    rig.clock.advance(5000);
    ana.must({ type: 'pause', paused: true });
    rig.clock.advance(600_000);
    ana.must({ type: 'pause', paused: false });
    expect(rig.tv.state.frame.timer.left).toBe(10_000);
    rig.clock.advance(10_000);
    expect(movesSaved(rig)).toBe(1);
  });

  test('waits while the disk is failing', () => {
    const rig = partyRig();
    const [ana] = rig.start(3, { ...PLAIN, turnSeconds: 15 });
    rig.store.failure = 'ENOSPC';
    ana.move(ROSE);
    rig.clock.advance(600_000);
    rig.store.failure = null;
    rig.tv.must({ type: 'dismiss', notice: 'disk' });
    expect(rig.tv.state.frame.timer.left).toBe(15_000);
  });

  test('does not run out when the laptop sleeps or its clock jumps', () => {
    const rig = partyRig();
    rig.start(3, { ...PLAIN, turnSeconds: 15 });
    rig.clock.sleep(3_600_000);
    rig.clock.jump(3_600_000);
    rig.clock.advance(14_000);
    expect(movesSaved(rig)).toBe(0);
  });

  test('waits while every phone is away', () => {
    const rig = partyRig();
    rig.start(3, { ...PLAIN, turnSeconds: 15 });
    rig.restart([]);
    rig.clock.advance(600_000);
    expect(movesSaved(rig)).toBe(0);
  });
});
