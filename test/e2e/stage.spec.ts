import { expect, test } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { overlap } from '../stage/boxes';
import {
  ALL_RULES,
  animated,
  CROWD,
  findBeat,
  findFlip,
  frameOf,
  HARD_NAMES,
  HOUSE_RULE,
  JOIN_URL,
  LOBBY,
  oneOfEachMoment,
  partyMessage,
  playersOf,
  playGame,
  reachMessage,
  reelOf,
  SHORT_NAMES,
  stepsOf,
  TEN_HARD_NAMES,
  WELCOME,
} from '../stage/games';
import { clippedWords } from '../stage/legibility';
import { decidingFlip } from '../stage/scenes';
import { openTv } from '../stage/tv-page';

const SMALL = { width: 640, height: 360 };
const KEPT_FOR_REUSE = 24;
const STILL = { settings: { reducedMotion: true } };
const busy = findBeat(
  { players: 6, rules: ALL_RULES },
  (_, table) => table.discards > 1 && table.challenge?.flips.length > 2,
).beat;

let tv = null;
test.afterEach(async () => {
  expect(tv.errors).toEqual([]);
  await tv.close();
});

async function pixels(clip = undefined) {
  return PNG.sync.read(await tv.page.screenshot({ clip }));
}

async function scan(id) {
  const { box } = (await tv.displayed()).pieces.find((piece) => piece.id === id);
  const unit = tv.page.viewportSize().width / 1920;
  const { data, width, height } = await pixels({
    x: box.x * unit,
    y: box.y * unit,
    width: box.w * unit,
    height: box.h * unit,
  });
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** The mean difference of two pictures, from 0 to 255. */
const distance = (one, other) =>
  one.data.reduce((sum, value, index) => sum + Math.abs(value - other.data[index]), 0) / one.data.length;

async function expectLegible(names = []) {
  await tv.finish();
  expect(await clippedWords(tv, { isStill: true })).toEqual([]);
  const written = (await tv.displayed()).texts.map(({ text }) => text.replace(/[\u2068\u2069]/g, ''));
  expect(written).toEqual(expect.arrayContaining(names));
}

test('the hardest names are whole and legible, and every code scans at 720p', async ({ browser }) => {
  tv = await openTv(browser, { width: 1280, height: 720 });
  await tv.send(
    partyMessage(HARD_NAMES, LOBBY),
    reachMessage(JOIN_URL, { name: 'Casa; Rosa', password: 'petal' }),
  );
  await expectLegible(HARD_NAMES);
  expect(await scan('join/qr')).toBe(JOIN_URL);
  expect(await scan('wifi/qr')).toBe('WIFI:T:WPA;S:Casa\\; Rosa;P:petal;;');
  await expect(tv.page.getByRole('list', { name: 'The table' })).toContainText(JOIN_URL);

  const players = playersOf(HARD_NAMES).map((player, seat) => ({
    ...player,
    connected: seat > 2,
    standIn: seat === 0 ? 'easy' : undefined,
  }));
  await tv.send(partyMessage(HARD_NAMES, { players, audienceSize: 200 }), frameOf(busy), {
    type: 'predictions',
    predictions: CROWD,
  });
  await expectLegible(HARD_NAMES);
  expect(await scan('join/qr')).toBe(JOIN_URL);

  const ten = findBeat({ players: 10, rules: ALL_RULES.slice(0, 4) }, ({ type }) => type === 'passed').beat;
  await tv.send(partyMessage(TEN_HARD_NAMES), frameOf(ten));
  await expectLegible([...TEN_HARD_NAMES, WELCOME.rules[0].name]);
  await tv.send(partyMessage(TEN_HARD_NAMES, LOBBY));
  await expectLegible(TEN_HARD_NAMES);
  await tv.send(partyMessage(HARD_NAMES));

  // Every rule's own words, a few at a time.
  for (let first = 0; first < ALL_RULES.length; first += 4) {
    const [dealt] = playGame({ players: 6, rules: ALL_RULES.slice(first, first + 4) }, 1);
    await tv.send(frameOf(dealt, { reel: reelOf(dealt, HARD_NAMES) }));
    await tv.finish();
    const rules = (await tv.displayed()).texts.filter(({ piece }) => piece.startsWith('rack/rule-'));
    expect(rules).toHaveLength(2 * dealt.after.table.rules.length);
    expect(rules.filter(({ squeeze }) => squeeze < 0.9)).toEqual([]);
  }
});

test('animating to a state ends as jumping to it does', async ({ browser }) => {
  tv = await openTv(browser, SMALL);
  await tv.send(partyMessage(SHORT_NAMES));
  for (const [name, { before, beat }] of oneOfEachMoment()) {
    await tv.send(frameOf(before));
    await tv.freeze(animated({ before, beat }).ms * 0.6, animated({ before, beat }));
    const midway = await tv.displayed();
    await tv.finish();
    const ended = { ...(await tv.displayed()), objects: (await tv.status()).objects };
    await tv.send(frameOf(before), frameOf(beat));
    await tv.settled();
    expect(ended, name).toEqual({
      ...(await tv.displayed()),
      objects: (await tv.status()).objects,
    });
    if (animated({ before, beat }).ms > 500) expect(midway.pieces, name).not.toEqual(ended.pieces);
  }
});

test('a flip shows and says nothing of the card until it turns', async ({ browser }) => {
  tv = await openTv(browser, SMALL);
  const { before, beat } = findFlip('plain', { players: 3, mode: 'classic' }, ({ card }) => card === 'skull');
  const caption = tv.page.locator('[aria-live] .stage-caption');
  const showsSkull = async () => (await tv.displayed()).pieces.some(({ look }) => look.side === 'skull');
  await tv.send(partyMessage(SHORT_NAMES.slice(0, 3)), frameOf(before));
  await tv.freeze(animated({ before, beat }).ms * 0.46, animated({ before, beat }));
  await expect(caption).toHaveText(/ card…$/);
  expect(await showsSkull()).toBe(false);
  await tv.advance(200);
  await expect(caption).toHaveText(/a Skull!$/);
  expect(await showsSkull()).toBe(true);
});

test('the rule cards on offer are dealt without crossing their headline', async ({ browser }) => {
  tv = await openTv(browser, SMALL);
  const step = findBeat({ players: 10, deck: ALL_RULES, ruleChoice: true }, ({ type }) => type === 'offered');
  await tv.send(partyMessage(TEN_HARD_NAMES), frameOf(step.before));
  await tv.freeze(animated(step).ms * 0.1, animated(step));
  const crossings = [];
  for (let look = 0; look < 16; look++) {
    await tv.advance(animated(step).ms * 0.05);
    const { pieces, texts } = await tv.displayed();
    const headline = texts.find(({ piece }) => piece === 'offer/headline');
    const cards = pieces.filter(({ id }) => id.startsWith('offer/rule-'));
    expect(cards).not.toEqual([]);
    crossings.push(...cards.filter(({ box }) => overlap(box, headline.box)).map(({ id }) => id));
  }
  expect(crossings).toEqual([]);
});

test('a moment’s words have a dark rim that parts them from the cards beneath', async ({ browser }) => {
  tv = await openTv(browser);
  const step = findBeat({ players: 10 }, ({ type }) => type === 'lost');
  await tv.send(partyMessage(TEN_HARD_NAMES), frameOf(step.before));
  await tv.freeze(animated(step).ms * 0.6, animated(step));
  const { pieces, texts } = await tv.displayed();
  const { box } = texts.find(({ text }) => text === 'A card is gone');
  expect(pieces.some((piece) => /\/(down|up)-/.test(piece.id) && overlap(piece.box, box))).toBe(true);

  const { data, width, height } = await pixels({ x: box.x, y: box.y - 20, width: box.w, height: box.h });
  const lightAt = (x, y) => Math.max(...data.subarray((y * width + x) * 4).slice(0, 3));
  const overLetters = Array.from({ length: width }).flatMap((_, x) => {
    const top = Array.from({ length: height }).findIndex((_, y) => lightAt(x, y) > 200);
    return top < 0 ? [] : [lightAt(x, top - 6)];
  });
  // The soft side of an upright stroke lies over a few of them.
  expect(overLetters.filter((light) => light < 32).length / overLetters.length).toBeGreaterThan(0.9);
});

test('a lost WebGL context, a reload and a resize each bring the same table back', async ({ browser }) => {
  tv = await openTv(browser, { ...SMALL, renderer: 'webgl' });
  await tv.send(partyMessage(SHORT_NAMES, STILL), frameOf(busy));
  await tv.finish();
  expect((await tv.status()).renderer).toBe('webgl');
  const [shown, picture] = [await tv.displayed(), await pixels()];
  const expectSameTable = async () => {
    await tv.finish();
    expect(await tv.displayed()).toEqual(shown);
    expect(distance(await pixels(), picture)).toBeLessThan(2);
  };

  await tv.page.evaluate(() =>
    document
      .querySelector('.stage canvas')
      .getContext('webgl')
      .getExtension('WEBGL_lose_context')
      .loseContext(),
  );
  await expect.poll(async () => (await tv.status()).renderer).toBe('canvas');
  await expectSameTable();

  await tv.page.setViewportSize({ width: 600, height: 450 });
  await expect.poll(async () => (await tv.displayed()).size).toEqual({ w: 1920, h: 1440 });
  await tv.page.setViewportSize(SMALL);
  await expect.poll(async () => (await tv.displayed()).size).toEqual(shown.size);
  await expectSameTable();

  await tv.load();
  await expectSameTable();
});

test('textures and objects do not grow over 20 games, and the canvas has a pixel for each of the screen’s', async ({
  browser,
}) => {
  tv = await openTv(browser, { width: 320, height: 180, density: 2 });
  await expect(tv.page.locator('.stage canvas')).toHaveAttribute('width', '640');
  const countsAtRest = async () => {
    await tv.send(partyMessage(SHORT_NAMES), frameOf(busy));
    await tv.finish();
    return tv.status();
  };
  const fresh = await countsAtRest();
  for (let game = 1; game <= 20; game++) {
    const beats = playGame({ players: 6, deck: ALL_RULES, ruleEvery: 1 }, game);
    await tv.send(
      partyMessage(SHORT_NAMES.map((name) => name + game)),
      ...beats.slice(0, game).map((beat) => frameOf(beat)),
    );
    const steps = stepsOf(beats);
    for (const step of [steps[game], steps.at(-1)]) await tv.freeze(animated(step).ms * 0.6, animated(step));
  }
  const used = await countsAtRest();
  expect(used.objects).toBe(fresh.objects);
  expect(used.textures).toBeLessThanOrEqual(fresh.textures + KEPT_FOR_REUSE);
});

test('the stage is drawn again when its language changes', async ({ browser }) => {
  tv = await openTv(browser, SMALL);
  await tv.send(partyMessage(SHORT_NAMES), frameOf(busy));
  await tv.finish();
  const title = async () => (await tv.displayed()).texts.find(({ piece }) => piece === 'rack/title')?.text;
  expect(await title()).toBe('Rules in play');
  await tv.send(partyMessage(SHORT_NAMES, { settings: { language: 'en-XA' } }));
  await expect.poll(title).toMatch(/^Rülésñ/);
  await expect(tv.page.locator('.stage-caption')).toContainText('ñ');
});

test('the camera closes in on a deciding flip, unless motion is reduced, and always comes back', async ({
  browser,
}) => {
  tv = await openTv(browser, SMALL);
  const step = decidingFlip('skull');
  for (const [party, zoom] of [
    [{}, 1.5],
    [STILL, 1],
  ]) {
    await tv.send(partyMessage(SHORT_NAMES, party), frameOf(step.before));
    await tv.freeze(animated(step).ms * 0.27, animated(step));
    expect((await tv.displayed()).zoom).toBe(zoom);
    // The stack is by the edge, and the camera must not look past the room for it.
    const { x, y, width, height } = await tv.page.locator('.stage > canvas').boundingBox();
    const screen = tv.page.viewportSize();
    expect(Math.max(x, y, screen.width - x - width, screen.height - y - height)).toBeLessThanOrEqual(0);
    await tv.send(frameOf(step.beat));
    await tv.finish();
    expect((await tv.displayed()).zoom).toBe(1);
  }
});

for (const [locale, summary, direction] of [
  ['ar', 'Sing!', 'ltr'],
  ['en', 'غنِّ!', 'rtl'],
]) {
  test(`on a TV in ${locale}, a house card in another script runs its own way`, async ({ browser }) => {
    tv = await openTv(browser, { ...SMALL, locale });
    await tv.page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.directions = {};
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.directions[text] = this.direction;
        fillText.call(this, text, ...place);
      };
    });
    const rule = { ...HOUSE_RULE, summary };
    const table = { ...busy.after.table, rules: [rule.id] };
    await tv.send({ ...WELCOME, rules: [rule] }, partyMessage(SHORT_NAMES), frameOf(busy, { table }));
    await expect.poll(() => tv.page.evaluate((text) => window.directions[text], summary)).toBe(direction);
  });
}
