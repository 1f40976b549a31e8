import { setImmediate } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { partyRig } from '../support/party-rig';
import { PLAIN } from './scripted';

describe('a bot that thinks elsewhere', () => {
  function thinking(think) {
    const rig = partyRig({ speed: 'normal', think });
    const [ana] = rig.start(3, PLAIN);
    rig.tv.must({ type: 'stand-in', player: ana.id, level: 'hard' });
    async function after(ms) {
      rig.clock.advance(ms);
      await setImmediate();
      rig.clock.advance(0);
      return rig.store.files.games.get(rig.tv.party.game).moves.map(({ move }) => move);
    }
    return { rig, ana, after };
  }
  const DUD = { type: 'play', cards: ['dud'] };

  test('is asked with its own view alone, and moves only after its pause', async () => {
    const think = vi.fn(async () => DUD);
    const { ana, after } = thinking(think);
    expect(await after(100)).toEqual([]);
    expect(await after(2200)).toEqual([DUD]);
    expect(think.mock.calls[0][0].view).toEqual({
      table: expect.anything(),
      seat: 0,
      secrets: ana.messages.find(({ secrets }) => secrets).secrets,
    });
  });

  test('is asked at its own level, and in its own temperament', async () => {
    const think = vi.fn(async () => DUD);
    const rig = partyRig({ speed: 'normal', think });
    for (const level of ['easy', 'normal', 'hard']) rig.tv.must({ type: 'add-bot', level });
    rig.tv.must({ type: 'configure', settings: { mode: 'classic' } });
    rig.tv.must({ type: 'start' });
    rig.clock.runUntil(() => rig.tv.table?.awaiting.length === 3 && rig.clock.pending() === 3);
    await setImmediate();
    const asked = think.mock.calls.map(([{ level, temperament }]) => ({ level, temperament }));
    expect(asked).toEqual(rig.tv.party.players.map(({ bot }) => bot));
  });

  test.each([
    [
      'throws',
      () => {
        throw new Error('No idea.');
      },
    ],
    ['rejects', () => Promise.reject(new Error('No idea.'))],
    ['never answers', () => new Promise(() => {})],
    ['answers against the rules', async () => ({ type: 'bid', amount: 99 })],
  ])('and %s still makes a legal move', async (_, think) => {
    const { after } = thinking(think);
    await after(2300);
    expect(await after(2000)).toMatchObject([{ type: 'play' }]);
  });

  test('is ignored once its seat has been taken back', async () => {
    const answer = {};
    const { ana, after } = thinking(() => new Promise((resolve) => Object.assign(answer, { resolve })));
    await after(2300);
    ana.must({ type: 'take-back' });
    answer.resolve(DUD);
    await after(0);
    expect(await after(60_000)).toEqual([]);
  });
});

test('bots hover over a rival’s stack before they flip it, and now and then react', () => {
  const rig = partyRig({ speed: 'normal' });
  for (let bots = 0; bots < 5; bots++) rig.tv.must({ type: 'add-bot', level: 'easy' });
  rig.start([], PLAIN);
  const { messages } = rig.tv;
  const flips = messages.flatMap(({ events: [event] = [] }, index) =>
    event?.type === 'flipped' && event.stack !== event.seat
      ? [[event, messages.slice(0, index).findLast(({ type }) => type === 'aim' || type === 'frame')]]
      : [],
  );
  expect(flips.length).toBeGreaterThan(2);
  for (const [{ seat, stack }, before] of flips) expect(before).toEqual({ type: 'aim', seat, stack });
  const reactions = messages.filter(({ type }) => type === 'reaction');
  expect(reactions.length).toBeGreaterThan(0);
  for (const { seat, name } of reactions) expect(rig.tv.party.players[seat].name).toBe(name);
});
