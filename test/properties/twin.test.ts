/**
 * The twin test. At each step of random games, and for each viewer, a second party resumes from a journal
 * that differs only in what the viewer cannot know. Both get publicly equal moves, and the viewer's socket
 * must carry the same bytes at the same times: on resuming, in refusals, and on reconnecting in mid-reveal.
 */
import { afterEach, describe, expect, test, vi } from 'vitest';
import { seededChance } from '../../src-main/game/chance';
import { legalMoves } from '../../src-main/game/decision';
import { RULE_CARDS, ruleSetWith } from '../../src-main/game/deck';
import { lastState, viewOf } from '../../src-main/game/state';
import { beatsOf } from '../../src-main/party/model/journal';
import { beatDuration } from '../../src-shared/pace';
import { memoryStore } from '../support/memory-store';
import { partyRig } from '../support/party-rig';
import { revealedBy, twinJournal, twinMove, twinState } from './twin-world';

const planted = vi.hoisted(() => ({ inResult: null, inFrame: null }));

vi.mock('../../src-main/game/apply', async (original) => {
  const { apply } = await original();
  return {
    apply(state, seat, move, ...rest) {
      const result = apply(state, seat, move, ...rest);
      return planted.inResult?.(result, state, move) ?? result;
    },
  };
});

vi.mock('../../src-main/party/views/frame', async (original) => {
  const views = await original();
  return {
    ...views,
    gameFrame(state, game, member, ...rest) {
      const next = views.gameFrame(state, game, member, ...rest);
      if (!next || !planted.inFrame) return next;
      const seat = state.evening.seats.findIndex(({ occupant }) => occupant === member?.id);
      const frame = { ...next.common, ...next.own };
      const common = planted.inFrame(frame, game.beats.at(-1).after, { seat, isTv: !member });
      return { ...next, common, own: {} };
    },
  };
});

const ALL = RULE_CARDS.map(({ id }) => id);
const SECRETIVE = ['earthquake', 'fates-hand', 'go-green', 'sealed-bids', 'x-ray', 'double-jeopardy'];
const MOST_MOVES = 110;
const PROBES = [
  { type: 'flip', stack: 1, from: 'bottom', use: 'nonesuch' },
  { type: 'play', cards: ['skull', 'skull', 'skull', 'skull', 'skull', 'skull'] },
  { type: 'take', index: 9 },
  { type: 'bid', amount: 99 },
];

/** Resumes a party from a journal, and plays one move in it. Returns what each viewer's socket carried. */
function runWorld(source, game, seat, move, seed) {
  const store = memoryStore();
  // With no progress, the whole journal counts as shown.
  const party = { ...source.store.files.party, progress: undefined };
  Object.assign(store.files, {
    party,
    cards: source.store.files.cards,
    settings: source.store.files.settings,
  });
  store.loadGame = () => ({ ...game, moves: [...game.moves] });
  const made = [];
  store.appendMove = (_, record) => made.push(record);

  const rig = partyRig({ seed, store, speed: 'normal' });
  const phones = source.phones.map(({ hello }) => rig.connect(hello));
  const pester = () => {
    phones.forEach((phone, own) => {
      const prompt =
        phone.prompt?.id ??
        `${game.id}.${own}.${game.moves.concat(made).filter((m) => m.seat === own).length}`;
      for (const probe of PROBES)
        expect(phone.send({ type: 'move', prompt, move: probe }).type).toBe('refused');
      phone.send({ type: 'aim', stack: (seat + 1) % game.players.length, index: 0 });
      phone.send({ type: 'cheer', rule: phone.table.offer?.rules[own % 2] ?? 'none' });
    });
    for (const screen of [rig.tv, ...phones]) screen.must({ type: 'list-history' });
    rig.tv.must({ type: 'list-games' });
  };
  pester();
  phones[seat].must({ type: 'move', prompt: phones[seat].prompt.id, move });
  rig.clock.advance(500);
  for (const screen of [rig.tv, ...phones]) screen.reconnect();
  pester();
  phones.at(-1).send({ type: 'predict', choice: 'wins' });
  rig.clock.advance(40_000);
  return {
    beats: made[0].beats,
    wires: [...phones, rig.tv].map(({ wire }) => wire),
    began: Number.parseInt(rig.tv.wire[0], 10),
  };
}

/** The recap tells the game's secrets on purpose, once it is over. */
const withoutRecap = (wire) =>
  wire.map((line) => {
    if (!line.includes('"stage":"over"')) return line;
    const [time] = line.split(' ', 1);
    return `${time} ${JSON.stringify(JSON.parse(line.slice(time.length)), (key, value) => (key === 'recap' ? undefined : value))}`;
  });

/** Plays a random game, or its first moves if it is long, and yields each step with the real world's wires. */
function* steps({ seed, players, settings, houseCard }) {
  const source = partyRig({ seed });
  if (houseCard) source.tv.must({ type: 'save-card', card: houseCard });
  source.start(players, houseCard ? { ...settings, pinned: [source.tv.state.rules.at(-1).id] } : settings);
  for (const phone of source.phones) phone.must({ type: 'coach', on: true });
  source.join('Watcher');
  const moveChance = seededChance(seed);
  const chance = seededChance(seed + 1);
  for (let made = 0; made < MOST_MOVES && source.tv.party.stage === 'game'; made++) {
    const game = source.store.loadGame(source.tv.party.game);
    const state = lastState(beatsOf(game));
    const seat = state.table.awaiting[moveChance(state.table.awaiting.length, 'bot')];
    const moves = legalMoves(viewOf(state, seat), ruleSetWith(game.houseCards));
    const move = moves[moveChance(moves.length, 'bot')];
    const stepSeed = chance(1e9, 'bot');
    yield {
      source,
      game,
      state,
      seat,
      move,
      stepSeed,
      chance,
      get real() {
        return runWorld(source, game, seat, move, stepSeed);
      },
    };
    source.phones[seat].must({ type: 'move', prompt: source.phones[seat].prompt.id, move });
  }
}

/** The first seed, from the setup's own, whose steps have what `isWanted` looks for. */
function withSeedFor(setup, isWanted) {
  for (let seed = setup.seed; seed < setup.seed + 500; seed++) {
    const tables = Array.from(steps({ ...setup, seed }), ({ state }) => state.table);
    if (isWanted(tables)) return { ...setup, seed };
  }
  throw new Error('No seed gives such a game.');
}

const endsWithKnockout = (tables) =>
  tables.length < MOST_MOVES && tables.some(({ seats }) => seats.some(({ owned }) => owned === 0));
const hasOffer = (tables) => tables.some(({ offer }) => offer);

/** Throws at the first difference. Returns counts of what was compared. */
function compareTwins(setup) {
  const seen = { twins: 0, different: 0, out: 0, said: new Set() };
  for (const { source, game, state, seat, move, stepSeed, chance, real } of steps(setup)) {
    for (const [word] of real.wires.join().matchAll(/(?<=")(aim|hint|coaching|myCheer|house)(?=")/g))
      seen.said.add(word);
    // Each seat in turn, and then one twin for both the watcher and the TV. A big table takes turns.
    const viewers = [...state.table.seats.keys(), null];
    for (const viewer of setup.players > 6 ? [viewers[game.moves.length % viewers.length]] : viewers) {
      const keeps = revealedBy(state, seat, move, viewer, real.beats);
      const twin = twinState(state, viewer, chance, keeps);
      const other = runWorld(
        source,
        twinJournal(game, twin, viewer, chance),
        seat,
        twinMove(twin, seat, move, viewer, keeps, chance),
        stepSeed,
      );
      for (const socket of viewer === null ? [setup.players, setup.players + 1] : [viewer]) {
        expect(withoutRecap(other.wires[socket])).toEqual(withoutRecap(real.wires[socket]));
      }
      seen.twins++;
      if (JSON.stringify(twin) !== JSON.stringify(state)) seen.different++;
      if (state.table.seats[viewer]?.owned === 0) seen.out++;
    }
  }
  return seen;
}

afterEach(() => Object.assign(planted, { inResult: null, inFrame: null }));

describe('no socket can tell twin worlds apart', () => {
  test.each([
    { name: 'Classic', seed: 53, players: 3, settings: { mode: 'classic' } },
    { name: 'Skrull', seed: 29, players: 3, settings: { ruleEvery: 1 } },
    { name: 'the secretive cards', seed: 33, players: 4, settings: { deck: [], pinned: SECRETIVE } },
    { name: 'every card', seed: 38, players: 3, settings: { pinned: ALL } },
  ])('in $name', (setup) => {
    const { twins, different, out } = compareTwins(withSeedFor(setup, endsWithKnockout));
    expect(different / twins).toBeGreaterThan(0.95);
    expect(out).toBeGreaterThan(0);
  });

  test.each([7, 10])(
    'at %i seats, with a choice of rules, a house card, cheers, aims and a coach',
    (players) => {
      const settings = { seats: players, ruleChoice: true, ruleEvery: 1, suddenDeath: 2, deck: SECRETIVE };
      const houseCard = { name: 'Ours', text: 'No regrets.', effects: [{ effect: 'final-pass' }] };
      const { twins, different, said } = compareTwins(
        withSeedFor({ seed: 1, players, settings, houseCard }, hasOffer),
      );
      expect(different / twins).toBeGreaterThan(0.95);
      expect([...said].sort()).toEqual(['aim', 'coaching', 'hint', 'house', 'myCheer']);
    },
  );
});

test('no phone learns a flip before the TV has shown it, not even by reloading', () => {
  let flips = 0;
  for (const { source, game, state, seat, move, stepSeed, real } of steps({
    seed: 5,
    players: 3,
    settings: {},
  })) {
    if (move.type !== 'flip' || move.from) continue;
    const cards = state.secrets.stacks[move.stack];
    const swapped = cards.with(-1, cards.at(-1) === 'skull' ? 'rose' : 'skull');
    const twin = structuredClone(game);
    lastState(beatsOf(twin)).secrets.stacks[move.stack] = swapped;
    const other = runWorld(source, twin, seat, move, stepSeed);

    const shownAt = real.began + beatDuration(real.beats[0].event, state.table, 'normal');
    const early = (wire) => wire.filter((line) => Number.parseInt(line, 10) < shownAt);
    for (let phone = 0; phone < source.phones.length; phone++) {
      expect(early(other.wires[phone])).toEqual(early(real.wires[phone]));
      expect(other.wires[phone]).not.toEqual(real.wires[phone]);
    }
    flips++;
  }
  expect(flips).toBeGreaterThan(10);
});

describe('the twin test catches a planted leak', () => {
  const withEvents = (result, change) =>
    result.ok ? { ok: true, value: result.value.flatMap(change) } : result;

  test.each([
    {
      name: 'the cards played, in an event',
      inResult: (result, _, move) =>
        withEvents(result, (beat) => ({ ...beat, event: { ...beat.event, cards: move.cards } })),
    },
    {
      name: 'a top card, in a refusal',
      inResult: (result, { secrets }) =>
        result.ok ? result : { ok: false, message: `Not that ${secrets.stacks[1].at(-1)}.` },
    },
    {
      name: 'a longer wait when a Skull is down',
      inResult: (result, { secrets }) =>
        withEvents(result, (beat) =>
          beat.event.type === 'challenge' && secrets.stacks[0].includes('skull') ? [beat, beat] : beat,
        ),
    },
    {
      name: 'the discard pile, on reconnecting',
      inFrame: (frame, { secrets }) => (frame.history ? { ...frame, pile: secrets.discards } : frame),
    },
    {
      name: 'a shuffled stack’s order, to its owner',
      inFrame: (frame, { secrets }, { seat }) => ({ ...frame, order: secrets.stacks[seat] }),
    },
    {
      name: 'a sealed answer, to the TV',
      inFrame: (frame, { secrets }, { isTv }) =>
        isTv ? { ...frame, answers: secrets.seats.map(({ sealed }) => sealed) } : frame,
    },
  ])('$name', ({ inResult, inFrame }) => {
    Object.assign(planted, { inResult, inFrame });
    expect(() => compareTwins({ seed: 33, players: 4, settings: { deck: [], pinned: SECRETIVE } })).toThrow(
      /to deeply equal/,
    );
  });
});
