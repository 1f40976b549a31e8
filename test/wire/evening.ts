/** One seeded evening that gives every command of the first release. Only ever add to it. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { binding } from '../server/adapters';
import { openScreen } from './screen';

const GAMES = [
  { mode: 'classic', turnSeconds: 60 },
  {
    mode: 'skrull',
    deck: ['go-green'],
    pinned: ['golden-gun', 'x-ray', 'bottoms-up', 'quick-draw', 'open-casket', 'tall-order', 'body-count'],
    ruleEvery: 1,
  },
  { deck: [], pinned: ['sealed-bids', 'spin-to-win', 'earthquake', 'fates-hand', 'double-jeopardy'] },
];

function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

function answersTo(decision, hand) {
  const bids = (range) => (range.die ? [{ type: 'roll' }] : [{ type: 'bid', amount: range.lowest }]);
  const { kind, play, open } = decision;
  if (kind === 'bid') return [...bids(decision.raise), { type: 'pass' }];
  if (kind === 'flip') return decision.stacks.flatMap(({ options }) => options.map(({ move }) => move));
  if (kind === 'discard') return decision.cards.map((card) => ({ type: 'discard', card }));
  if (kind === 'take') return [{ type: 'take', index: 0 }];
  if (kind === 'appoint') return decision.seats.map((starter) => ({ type: 'appoint', starter }));
  const held = Object.keys(hand).flatMap((card) => Array(hand[card]).fill(card));
  return [
    ...(play.blocked ? [] : held.map((card) => ({ type: 'play', cards: [card] }))),
    ...(open.blocked ? [] : bids(open)),
    ...(decision.pass ? [{ type: 'pass' }] : []),
  ];
}

async function playGame({ tv, players, watcher }, draw) {
  const done = new Set();
  for (let moves = 0; moves < 2000; moves++) {
    await Promise.all([tv, ...players].map((screen) => screen.catchUp()));
    if (tv.party.stage === 'over') return;
    const shower = players.find(({ latest }) => latest.frame.canShow);
    if (shower && !done.has('show')) await shower.must({ type: 'show-cards' }).then(() => done.add('show'));
    if (tv.latest.frame.table.phase === 'bid' && !done.has('predict')) {
      await watcher.must({ type: 'predict', choice: 'wins' }).then(() => done.add('predict'));
      await watcher.until(({ predictions }) => predictions?.predictions.mine?.choice);
    }
    const player = players.find(({ latest }) => latest.frame.prompt);
    const { prompt, secrets } = player.latest.frame;
    const answers = answersTo(prompt.decision, secrets.hand);
    await player.must({ type: 'move', prompt: prompt.id, move: answers[draw(answers.length)] });
  }
  throw new Error('The game does not end.');
}

async function arrange({ tv, players: [ana, bo, chidi, dee], watcher }) {
  await watcher.must({ type: 'want-seat', wanted: false });
  await bo.must({ type: 'pick-emblem', emblem: 'gem' });
  await bo.must({ type: 'rename', member: bo.id, name: 'Bo B' });
  await bo.must({ type: 'react', reaction: 'laugh' });
  await ana.must({ type: 'reorder', order: [ana, chidi, bo, dee].map(({ id }) => id) });
  await ana.must({ type: 'make-host', member: bo.id });
  await tv.must({ type: 'make-host', member: ana.id });
  await tv.must({ type: 'pick-address', address: '192.168.1.21' });
  await tv.must({ type: 'set-wifi', wifi: { name: 'Home', password: 'open sesame' } });
  await tv.must({ type: 'dismiss', notice: 'none' });
  await tv.must({ type: 'play-unsaved' });
  for (const locked of [true, false]) await tv.must({ type: 'lock', locked });
  await tv.must({ type: 'teach', mode: 'skrull' });
  await tv.must({ type: 'reel', action: 'close' });
  await bo.ask({ type: 'start' });
  await bo.ask({ type: 'claim-host' });
  await bo.ask({ type: 'no-such-command' });
}

async function lookBack({ tv }) {
  for (const screen of ['recap', 'scores', 'qr', 'table']) await tv.must({ type: 'show', screen });
  await tv.must({ type: 'list-games' });
  await tv.until(({ games }) => games);
  await tv.must({ type: 'replay', game: tv.latest.games.games[0].id });
  for (const action of ['pause', 'next', 'previous', 'play']) await tv.must({ type: 'reel', action });
  await tv.must({ type: 'reel-to', round: 2 });
  await tv.must({ type: 'reel', action: 'close' });
}

/** The game is paused throughout, so that no bot's play can change what follows. */
async function changeSeats({ tv, players: [, bo, chidi, dee], watcher }, scan) {
  await tv.must({ type: 'end-game' });
  await tv.must({ type: 'add-bot', level: 'easy' });
  await tv.must({ type: 'start' });
  await tv.must({ type: 'pause', paused: true });
  await tv.must({ type: 'stand-in', player: bo.id, level: 'hard' });
  await bo.must({ type: 'take-back' });

  async function answer(approved) {
    await tv.until(({ party }) => party.party.requests.length);
    await tv.must({ type: 'answer-request', request: tv.party.requests[0].id, approved });
  }
  const takeOver = { type: 'ask-seat', player: tv.party.players.find(({ bot }) => bot).id };
  await watcher.must(takeOver);
  await watcher.must({ type: 'cancel-ask' });
  await tv.catchUp();
  await watcher.must(takeOver);
  await answer(false);
  await watcher.until(({ told }) => told);
  const borrowed = await scan('player', 'borrowed');
  await borrowed.must({ type: 'ask-seat', player: chidi.id });
  await answer(true);
  await borrowed.until(({ frame }) => frame?.secrets);
  await scan('player', 'borrowed');
  await borrowed.until(({ bye }) => bye);

  await dee.must({ type: 'leave' });
  await tv.must({ type: 'remove', member: bo.id });
  await tv.must({ type: 'pause', paused: false });
  await tv.must({ type: 'new-evening' });
}

/** Gives every message of the evening, as `{ from, message }` or `{ to, message }`. */
export async function playEvening(startHost) {
  const dataDir = mkdtempSync(join(tmpdir(), 'skrull-'));
  const adapters = () => ({ wlan0: [binding('192.168.1.20')], eth0: [binding('192.168.1.21')] });
  const host = await startHost({ port: 0, dataDir, adapters, speed: 'instant', chance: seeded(7) });
  const url = new URL(host.tableUrl);
  const code = url.pathname.split('/')[2];
  const lines = [];
  const screens = [];
  async function open(role, hello) {
    screens.push(await openScreen(host.port, role, { code, ...hello }, lines));
    return screens.at(-1);
  }
  const scan = (role, name) => open(role, { role: 'phone', token: `the-token-of-${name}` });
  async function joinAs(role, name) {
    const phone = await scan(role, name);
    await phone.must({ type: 'join', name });
    return phone;
  }

  try {
    const tv = await open('tv', { role: 'table', key: url.hash.replace('#key=', '') });
    await open('stranger', { role: 'table', code: 'AAAA' });
    const players = [await joinAs('host', 'Ana')];
    for (const name of ['Bo', 'Chidi', 'Dee']) players.push(await joinAs('player', name));
    const room = { tv, players, watcher: await joinAs('watcher', 'Gus') };
    await arrange(room);
    const draw = seeded(14);
    for (const settings of GAMES) {
      await players[0].must({ type: 'configure', settings });
      await players[0].must({ type: 'start' });
      await playGame(room, draw);
    }
    await lookBack(room);
    await changeSeats(room, scan);
    return lines;
  } finally {
    for (const screen of screens) screen.close();
    await host.close();
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}
