/** Seeded evenings in which anything may happen at any point, checked against what the test itself saw. */
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { seededChance } from '../../src-main/game/chance';
import { playersOf } from '../../src-main/party/model/journal';
import { partyRig, TEN_NAMES } from '../support/party-rig';
import { randomMove } from '../support/random-move';

const STEPS = 900;
const SEEDS = Number(process.env.EVENINGS ?? 6);

/** All that a screen has of the game, less what depends on when its last frame was sent. */
function gathered({ you, frame, history, headlines, playedRules, aim }) {
  const passing = { events: [], history: [], headlines: [], rules: [], ms: 0, timer: null };
  // A phone shows the hand only over its own cards.
  const hand = !you.member || aim?.stack === you.member.seat ? aim : null;
  return { you, frame: { ...frame, ...passing }, history, headlines, playedRules, hand };
}

function openEvening(seed) {
  const rig = partyRig({ seed, speed: null });
  const chance = seededChance(seed);
  const pick = (items) => items[chance(Math.max(1, items.length), 'bot')];
  const phones = Array.from({ length: 8 }, () => rig.scan());
  // The first device carries three people, and the second two.
  for (const [device, slot] of [
    [0, 1],
    [0, 2],
    [1, 1],
  ])
    phones.push(rig.scan(phones[device].hello.token, { slot }));
  const asleep = new Set();
  const awake = () => phones.filter((phone) => !asleep.has(phone));
  const seen = {
    restarts: 0,
    reloadsWithNews: 0,
    refusals: 0,
    wins: 0,
    takeOvers: 0,
    swaps: 0,
    moves: 0,
    retold: 0,
    merges: 0,
  };
  /** The phone whose move is being sent, and the table as the TV had it at the last move, and at each. */
  const ledger = { mover: null, players: [], tables: new Map() };

  // A club that takes any merge.
  rig.store.club = {
    merge: async () => null,
    lastNameOn() {},
    noteName() {},
    greetingFor() {},
    onCaughtUp() {},
  };

  const { appendMove } = rig.store;
  rig.store.appendMove = (id, made) => {
    appendMove(id, made);
    const credited = playersOf(rig.store.files.games.get(id));
    ledger.players = rig.tv.party.players;
    ledger.tables.set(id, [...(ledger.tables.get(id) ?? []), ...made.beats.map(() => ledger.players)]);
    expect(credited.map(({ id }) => id)).toEqual(ledger.players.map(({ id }) => id));
    if (ledger.mover) expect([credited[made.seat].id, made.by]).toEqual([ledger.mover.id, undefined]);
    else expect(credited[made.seat].bot ?? made.by).toBeTruthy();
    seen.moves++;
  };

  function send(screen, command) {
    if (!screen) return;
    const others = [rig.tv, ...phones].filter((other) => other !== screen);
    const traces = () => [
      JSON.stringify(rig.store.files.party),
      seen.moves,
      others.map(({ wire }) => wire.length),
    ];
    const before = traces();
    if (screen.send(command).type !== 'refused') return;
    expect(traces()).toEqual(before);
    seen.refusals++;
  }

  /** What each screen would show after a reload. The timer is saved by the second. */
  const views = () =>
    [rig.tv, ...awake()].map((screen) => {
      screen.drop();
      const { party, you, frame, predictions } = screen.reconnect().state;
      const seconds = Math.ceil((frame?.timer?.left ?? 0) / 1000);
      // The host is given time again to come back, as every phone must after a restart.
      // The count of club edits only tells a connected screen to ask for its lists again.
      return {
        party: { ...party, hostAway: null, clubEdits: null },
        you,
        predictions,
        frame: { ...frame, timer: seconds },
      };
    });

  /** The history names somebody else for a seat exactly where somebody else had it. */
  function checkCredit({ party, wholeHistory }) {
    // Someone who goes back to an earlier name is that person again, and has both ids.
    const ids = rig.store.files.party.players.map(({ id, formerIds }) => [id, ...formerIds]);
    const dealt = rig.store.files.games.get(party.game).beats.length;
    for (const [beat, { formerNames = {} }] of wholeHistory.slice(dealt).entries()) {
      const then = ledger.tables.get(party.game)[beat];
      const changed = ids.flatMap((now, seat) => (now.includes(then[seat].id) ? [] : `${seat}`));
      expect(Object.keys(formerNames)).toEqual(changed);
      if (changed.length > 0) seen.retold++;
    }
  }

  /** A screen that loses its link for a moment shows again all that it had gathered. */
  function reload() {
    const screen = pick([rig.tv, ...awake().filter(({ id }) => id)]);
    // A watcher is told in batches, but at once when it asks for anything.
    if (screen.send({ type: 'list-history' }).type === 'refused') return;
    if (!screen.state.frame || screen.state.frame.reel) return;
    checkCredit(screen.state);
    // A hand that has made its pick stays on a phone until the TV has shown the card, but is not sent again.
    const isBehind = !rig.tv.party.reel && !isDeepStrictEqual(screen.table, rig.tv.table);
    const before = gathered({ ...screen.state, ...(isBehind && { aim: null }) });
    screen.drop();
    expect(gathered(screen.reconnect().state)).toEqual(before);
    if (before.headlines.length > 0) seen.reloadsWithNews++;
  }

  const anyone = () => pick([...rig.tv.party.players, ...rig.tv.party.audience])?.id ?? 'nobody';
  const guest = (command) => () => send(pick(awake()), command());
  const host = (command) => () => send(rig.tv, command());
  const name = () => pick([...TEN_NAMES, 'ana', 'BO']);
  const flag = (odds) => chance(odds, 'bot') === 0;

  function move() {
    const phone = pick(awake().filter(({ prompt }) => prompt));
    if (!phone) return;
    const { prompt, secrets } = phone.state.frame;
    ledger.mover = phone;
    send(phone, { type: 'move', prompt: prompt.id, move: randomMove(prompt.decision, secrets, chance) });
    ledger.mover = null;
  }

  /** Whoever the host has seen in the next game stays in it, whichever phones then sleep. */
  function swapForNextGame() {
    for (const phone of awake()) send(phone, { type: 'join', name: name() });
    const { playing, sittingOut } = rig.tv.party.nextGame;
    if (playing.length === 0 || sittingOut.length === 0) return;
    const [out, comer] = [pick(playing), pick(sittingOut)];
    rig.tv.must({ type: 'swap', out, in: comer });
    const isBot = (id) => rig.tv.party.players.some((player) => player.id === id && player.bot);
    const people = [comer, ...playing.filter((id) => id !== out && !isBot(id))];
    for (const phone of awake()) {
      phone.drop();
      expect(rig.tv.party.nextGame.playing).toEqual(expect.arrayContaining(people));
      phone.reconnect();
    }
    seen.swaps++;
  }

  /** A merge may join two rows of the scores, and loses nothing from them. */
  async function mergeRegulars() {
    const rows = () => rig.store.files.party.scores;
    const earned = () => ['wins', 'points'].map((key) => rows().reduce((sum, row) => sum + row[key], 0));
    const [before, count] = [earned(), rows().length];
    const regular = () => pick(rows().filter(({ bot }) => !bot))?.name ?? name();
    await rig.tv.ask({ type: 'merge-regulars', name: regular(), into: flag(4) ? name() : regular() });
    expect(earned()).toEqual(before);
    if (rows().length < count) seen.merges++;
  }

  /** Time alone must bring the game to someone who is in the party and can answer. */
  function waitForSomeone() {
    const isAwaited = (phone) =>
      phone.state.you.member && rig.tv.table?.awaiting.includes(phone.state.you.member.seat);
    const awaitsSleeper = () =>
      rig.tv.table?.awaiting.some((seat) => {
        const { connected, left, standIn } = rig.tv.party.players[seat];
        return !connected && !left && !standIn;
      });
    const { party } = rig.tv;
    if (party.paused || party.reel) return;
    rig.clock.runUntil(
      () =>
        rig.tv.party.stage !== 'game' ||
        awaitsSleeper() ||
        awake().some((phone) => phone.prompt && isAwaited(phone)),
    );
  }

  const ACTIONS = [
    [60, move],
    [40, waitForSomeone],
    [8, reload],
    [8, mergeRegulars],
    [8, () => rig.clock.advance(pick([100, 700, 3000, 16_000]))],
    [8, guest(() => ({ type: 'join', name: name(), firstGame: flag(3) }))],
    [1, guest(() => ({ type: 'leave' }))],
    [1, host(() => ({ type: 'remove', member: anyone() }))],
    [2, host(() => ({ type: 'rename', member: anyone(), name: name() }))],
    [
      2,
      () => {
        const phone = pick(awake());
        phone?.drop();
        asleep.add(phone);
      },
    ],
    [
      5,
      () => {
        const phone = pick([...asleep]);
        phone?.reconnect();
        asleep.delete(phone);
      },
    ],
    [3, host(() => ({ type: 'stand-in', player: anyone(), level: pick(['easy', 'easy', null]) }))],
    [2, guest(() => ({ type: 'take-back' }))],
    [5, guest(() => ({ type: 'ask-seat', player: anyone() }))],
    [
      8,
      guest(() => ({
        type: 'ask-seat',
        player: pick(rig.tv.party.players.filter(({ bot, standIn }) => bot || standIn))?.id ?? 'nobody',
      })),
    ],
    [
      4,
      () => {
        const { id = 'none', kind } = pick(rig.tv.party.requests) ?? {};
        const approved = !flag(4);
        send(rig.tv, { type: 'answer-request', request: id, approved });
        if (approved && kind === 'take-over') seen.takeOvers++;
      },
    ],
    [4, host(() => ({ type: 'pause', paused: flag(6) }))],
    [4, host(() => ({ type: 'start' }))],
    [2, host(() => ({ type: 'add-bot', level: 'easy' }))],
    [1, () => flag(4) && send(rig.tv, { type: 'end-game' })],
    [1, host(() => ({ type: 'swap', out: anyone(), in: anyone() }))],
    [1, host(() => ({ type: 'make-host', member: anyone() }))],
    [
      1,
      host(() => ({
        type: 'show',
        screen: pick(['table', 'qr', 'scores', 'recap']),
        row: pick([undefined, 10]),
      })),
    ],
    [
      1,
      host(() =>
        pick([
          { type: 'highlights' },
          { type: 'teach', mode: pick(['classic', 'skrull']) },
          { type: 'replay', game: rig.tv.party.game ?? 'none' },
          { type: 'skip-to-end' },
        ]),
      ),
    ],
    [
      1,
      host(() => ({
        type: 'configure',
        settings: {
          seats: pick([3, 4, 7]),
          turnSeconds: pick([0, 15]),
          firstTo: pick([0, 2]),
          ruleChoice: !flag(4),
          mode: flag(4) ? 'classic' : 'skrull',
        },
      })),
    ],
    [1, guest(() => ({ type: 'want-seat', wanted: !flag(3) }))],
    [1, guest(() => ({ type: 'pick-emblem', emblem: pick(['moon', 'sun', 'shell']) }))],
    [3, guest(() => ({ type: 'predict', choice: pick(['wins', 'loses']) }))],
    [2, guest(() => ({ type: 'cheer', rule: pick(rig.tv.table?.offer?.rules ?? ['none']) }))],
    [2, guest(() => ({ type: 'show-cards' }))],
    [1, guest(() => ({ type: 'claim-host' }))],
    [1, guest(() => ({ type: 'cancel-ask' }))],
    [1, guest(() => ({ type: 'coach', on: flag(2) }))],
    [3, guest(() => ({ type: 'aim', stack: pick([0, 1, 2, null]), index: pick([0, 1]) }))],
    [1, host(() => ({ type: 'lock', locked: flag(4) }))],
    [1, host(() => ({ type: 'reorder', order: rig.tv.party.players.map(({ id }) => id).reverse() }))],
    [2, host(() => ({ type: 'reel', action: pick(['close', 'next', 'previous', 'play', 'pause']) }))],
    [1, host(() => ({ type: 'reel-to', round: pick([1, 2]) }))],
    [1, host(() => ({ type: 'configure', settings: { speed: pick(['instant', 'fast', 'normal']) } }))],
    [1, host(() => ({ type: 'save-card', card: { name: name(), text: 'Sing.' } }))],
    [1, host(() => ({ type: 'delete-card', card: pick(rig.tv.state.houseCards)?.id ?? 'none' }))],
    [1, () => flag(8) && send(rig.tv, { type: 'new-evening' })],
    [
      4,
      () => {
        const before = views();
        rig.restart(awake());
        expect(views()).toEqual(before);
        seen.restarts++;
      },
    ],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  async function step() {
    const before = rig.tv.party;
    await pick(ACTIONS)();
    const { players, audience, scores, stage } = rig.tv.party;
    const people = scores.filter(({ bot }) => !bot).map(({ name }) => name.toLowerCase());
    for (const unique of [
      people,
      players.map(({ emblem }) => emblem),
      [...players, ...audience].map(({ id }) => id),
    ])
      expect(new Set(unique).size).toBe(unique.length);
    if (before.stage !== 'game' || stage !== 'over') return;

    const winner = players.find(({ id }) => id === ledger.players[rig.tv.last('frame').table.winner].id);
    const winsOf = (rows) =>
      rows.filter(({ name }) => name === winner.name).reduce((sum, { wins }) => sum + wins, 0);
    expect(winsOf(scores)).toBe(winsOf(before.scores) + 1);
    seen.wins++;
    swapForNextGame();
  }

  rig.tv.must({
    type: 'configure',
    settings: {
      speed: seed % 4 === 0 ? 'instant' : 'fast',
      seats: 4,
      ruleChoice: true,
      ruleEvery: 1,
      suddenDeath: 1 + (seed % 3),
    },
  });
  return { step, seen };
}

test('a reload or a restart changes no view, nobody gets another’s deed, no game waits on nobody, and a refusal changes nothing', {
  timeout: SEEDS * 20_000,
}, async () => {
  const total = {};
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { step, seen } = openEvening(seed);
    for (let count = 0; count < STEPS; count++) {
      try {
        await step();
      } catch (error) {
        error.message = `Seed ${seed}, step ${count}: ${error.message}`;
        throw error;
      }
    }
    for (const key in seen) total[key] = (total[key] ?? 0) + seen[key];
  }
  for (const [what, count] of Object.entries(total)) expect(count, what).toBeGreaterThanOrEqual(SEEDS / 2);
});
