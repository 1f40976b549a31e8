/** The built TV page, fed what a real party sent its TV, so that chosen moments can be shown on demand. */
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { REACTIONS } from '../../../src-shared/party';
import { launchOptions } from '../../support/browser';
import { NAMES, partyRig, TEN_NAMES } from '../../support/party-rig';
import { startProgram } from '../../support/program';
import { besideFloor, type Figure, ms, percentile } from '../figures';

const PHASER = join(
  dirname(createRequire(import.meta.url).resolve('phaser/package.json')),
  'dist/phaser.min.js',
);
// biome-ignore format: in the order of a game
const MOMENTS = [
  'dealt', 'rule', 'challenge', 'flipped', 'flipped for the game', 'scored', 'lost', 'returned',
  'offered', 'retired', 'rule chosen', 'sudden-death', 'won',
];
const REACTION_MS = 500;
/** One showing of a short moment has so few frames that five hiccups of the machine decide its percentile. */
const SHOWINGS = 3;
const GAMES = 20;
const GLIMPSE_MS = 50;

/** As a string, which no compiler adds its helpers to. */
const frameTimesOver = (page, span: number): Promise<number[]> =>
  page.evaluate(`new Promise((resolve) => {
    const times = [];
    requestAnimationFrame(function note() {
      times.push(performance.now());
      if (times.at(-1) - times[0] < ${span}) requestAnimationFrame(note);
      else resolve(times.slice(1).map((time, index) => time - times[index]));
    });
  })`);

/** A new rule card is chosen every round, and sudden death comes early. */
function evening(seats = 6) {
  const rig = partyRig({ speed: 'normal' });
  const options = { ruleEvery: 1, ruleChoice: true, mostRules: 4, suddenDeath: 6 };
  rig.tv.must({ type: 'configure', settings: { mode: 'skrull', seats, ...options } });
  for (const name of TEN_NAMES.slice(0, seats)) rig.join(name);
  const heard = () => rig.tv.messages.splice(0).filter(({ type }) => type !== 'ack');
  return {
    greeting: heard(),
    /** What the TV hears of one more game, and of the return to the lobby. */
    game() {
      rig.tv.must({ type: 'start' });
      rig.playOut();
      rig.tv.must({ type: 'end-game' });
      return heard();
    },
  };
}

function eventOf(message) {
  if (!message.ms) return undefined;
  const { type, atStake, chooser } = message.events.at(-1);
  if (atStake === 'game') return 'flipped for the game';
  return chooser === undefined ? type : 'rule chosen';
}

/** The last frame of each kind of event, when the most rule cards are out. */
const lastOfEachKind = (messages) =>
  new Set(new Map(messages.filter(eventOf).map((frame) => [eventOf(frame), frame])).values());

async function openTv(page, tableUrl: string, greeting) {
  let socket = null;
  const send = (message) => socket.send(JSON.stringify(message));
  await page.routeWebSocket(/\/ws$/, (opened) => {
    socket = opened;
    opened.onMessage((text) => {
      if (JSON.parse(text).type === 'ping') return send({ type: 'pong' });
      for (const message of greeting) send(message.type === 'welcome' ? { ...message, release } : message);
    });
  });
  const [, release] = /skrull-release" content="(\w+)/.exec(await (await fetch(tableUrl)).text());
  await page.goto(tableUrl);
  async function settled() {
    // Lets what was sent arrive.
    await setTimeout(GLIMPSE_MS);
    await page.waitForFunction(() => window.skrullStage?.status().settled);
    return page.evaluate('skrullStage.status()');
  }
  return { send, settled, renderer: (await settled()).renderer };
}

async function emptySceneTimes(page) {
  await page.goto('about:blank');
  await page.addScriptTag({ path: PHASER });
  await page.evaluate(`document.body.style.margin = 0;
    void new Phaser.Game({ type: Phaser.CANVAS, width: 1920, height: 1080, audio: { noAudio: true }, scene: {} })`);
  await frameTimesOver(page, 500);
  const times = await frameTimesOver(page, 2500);
  await page.goto('about:blank');
  return times;
}

async function momentTimes(page, tv, messages) {
  const chosen = lastOfEachKind(messages);
  const moments = [];
  let unshown = null;
  for (const message of messages) {
    if (message.type !== 'frame') tv.send(message);
    else if (!chosen.has(message) || !MOMENTS.includes(eventOf(message))) unshown = message;
    else {
      if (unshown) tv.send({ ...unshown, ms: 0 });
      unshown = null;
      await tv.settled();
      let seat = 0;
      const crowd = setInterval(() => {
        seat = (seat + 1) % NAMES.length;
        tv.send({ type: 'reaction', reaction: REACTIONS[seat], name: NAMES[seat], seat });
      }, REACTION_MS);
      const times = frameTimesOver(page, message.ms);
      tv.send(message);
      moments.push({ name: eventOf(message), times: await times });
      clearInterval(crowd);
    }
  }
  return moments;
}

async function withTvPage(measure): Promise<Figure[]> {
  const program = await startProgram();
  const { args, ...options } = launchOptions();
  const flags = ['--disable-gpu', '--autoplay-policy=no-user-gesture-required'];
  const browser = await chromium.launch({ ...options, args: [...args, ...flags] });
  try {
    return await measure(
      await browser.newPage({ viewport: { width: 1920, height: 1080 } }),
      program.tableUrl,
    );
  } finally {
    await browser.close();
    await program.stop();
  }
}

const framesAt = (seats: number) =>
  withTvPage(async (page, tableUrl) => {
    const party = evening(seats);
    const game = party.game();
    const floor = await emptySceneTimes(page);
    const showings = [];
    for (let showing = 0; showing < SHOWINGS; showing++) {
      const tv = await openTv(page, tableUrl, party.greeting);
      if (tv.renderer !== 'canvas') throw new Error('The floor is drawn on Canvas, and the TV is not');
      showings.push(...(await momentTimes(page, tv, game)));
      floor.push(...(await emptySceneTimes(page)));
    }

    const slow = (times) => percentile(times, 0.95);
    const slowestOf = (some) => some.toSorted((a, b) => slow(b.times) - slow(a.times))[0];
    const moments = [...new Set(showings.map(({ name }) => name))].map((name) => ({
      name,
      times: showings.flatMap((each) => (each.name === name ? each.times : [])),
    }));
    const [busiest, worst] = [slowestOf(moments), slowestOf(showings)];
    const all = moments.flatMap(({ times }) => times);
    const name = `The TV's busiest moment at ${seats} seats (${busiest.name}): 95th percentile of frame times`;
    return [
      besideFloor(name, [slow(busiest.times), slow(floor)], ms, 1.1),
      besideFloor(
        `The same, in the worst single showing (${worst.name})`,
        [slow(worst.times), slow(floor)],
        ms,
      ),
      besideFloor(`The same, over all ${moments.length} moments`, [slow(all), slow(floor)], ms),
      besideFloor('The same: median', [percentile(all, 0.5), percentile(floor, 0.5)], ms),
    ];
  });

export const frames = async () => [...(await framesAt(6)), ...(await framesAt(10))];

export const textures = () =>
  withTvPage(async (page, tableUrl) => {
    const party = evening();
    const tv = await openTv(page, tableUrl, party.greeting);
    const lobbies = [];
    for (let game = 0; game < GAMES; game++) {
      const messages = party.game();
      const chosen = lastOfEachKind(messages);
      for (const message of messages) {
        if (message.type !== 'frame') tv.send(message);
        if (!chosen.has(message)) continue;
        tv.send({ ...message, ms: GLIMPSE_MS });
        await frameTimesOver(page, GLIMPSE_MS / 2);
      }
      lobbies.push(await tv.settled());
    }
    return ['textures', 'objects'].map((kind) => {
      const most = (some) => Math.max(...some.map((status) => status[kind]));
      const [early, late] = [most(lobbies.slice(0, GAMES / 2)), most(lobbies.slice(GAMES / 2))];
      const name = `The TV's ${kind}: most after games 1 to 10, and 11 to 20`;
      return { name, ours: `${early}, ${late}`, floor: '', target: 'no growth', met: late <= early };
    });
  });
