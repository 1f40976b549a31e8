/** Whole games on the phone's page, and the TV's page, in the engines that are not Chromium. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { onLan } from '../support/phone-page';
import { startProgram } from '../support/program';
import { connectTable, hasSeenTheWin, joinPhones } from '../support/socket-client';
import { openFirefox } from './firefox';
import { guestOn } from './guest';
import { openWebKit } from './webkit';
import { startWifi } from './wifi';

const PICTURES = 'gallery/engines';
/** WebKit's window may come out wider, since its toolbar will not shrink. */
const PHONE = { width: 390, height: 700 };
const TV = { width: 1280, height: 720 };
const QUICKLY = { intervals: [50] };

/** Sudden death keeps them short. A guest who only takes the way on then loses, or wins, in a few rounds. */
const GAMES = [
  { name: 'skrull-on-a-socket', settings: { mode: 'skrull', ruleEvery: 1 }, swallowsSockets: false },
  { name: 'classic-on-http', settings: { mode: 'classic' }, swallowsSockets: true },
];

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  party: async ({}, use, testInfo) => {
    const program = await startProgram();
    const wifi = Object.assign(await startWifi(), { hostPort: program.port });
    const table = await connectTable(program);
    const opened = [table, wifi];
    async function open(engine, size, prefix) {
      const tab = await engine(wifi.port, size);
      opened.push(tab);
      async function photograph(name) {
        mkdirSync(PICTURES, { recursive: true });
        const picture = await tab.screenshot();
        writeFileSync(`${PICTURES}/${prefix}-${name}.png`, picture);
        return picture;
      }
      opened.push({ close: () => testInfo.status === 'passed' || photograph('failure').catch(() => {}) });
      return { ...tab, ...guestOn(tab), photograph };
    }
    async function scripted(names) {
      const phones = await joinPhones(program, names);
      opened.push(...phones);
      return phones;
    }
    await use({ program, wifi, table, open, scripted });
    for (const each of opened.toReversed()) await each.close();
    await program.stop();
  },
});

for (const [engineName, engine] of Object.entries({ webkit: openWebKit, firefox: openFirefox })) {
  for (const { name, settings, swallowsSockets } of GAMES) {
    test(`${engineName}: ${name}, with a reload and a dropped link`, async ({ party }) => {
      const { program, wifi, table } = party;
      wifi.swallowsSockets = swallowsSockets;
      const ana = await party.open(engine, PHONE, `${engineName}-${name}`);
      console.log(`${engineName} ${ana.version}`);
      const anaIs = (connected) => table.until(({ party }) => party.players[0]?.connected === connected);
      const moveOwed = () => expect.poll(ana.owesMove, QUICKLY).toBe(true);

      await ana.visit(onLan(program.joinUrl));
      await ana.join('Ana');
      await anaIs(true);
      for (const level of ['normal', 'normal']) await table.must({ type: 'add-bot', level });
      const starter = table.state.party.players[0].id;
      await table.must({ type: 'configure', settings: { ...settings, starter, suddenDeath: 3 } });
      await expect.poll(() => ana.textOf('.lobby .primary'), QUICKLY).toBe('Start game');
      await ana.photograph('lobby');
      await ana.press('Start game');
      await moveOwed();

      let moves = 0;
      table.listen((message) => {
        const isHers = ({ seat, type }) => seat === 0 && ['played', 'bid', 'passed'].includes(type);
        moves += message?.events?.filter(isHers).length ?? 0;
      });
      const isOver = () => hasSeenTheWin(table.state);
      const playUntil = (isDone) =>
        expect
          .poll(async () => isDone() || ana.pressOn().then(isDone), { ...QUICKLY, timeout: 90_000 })
          .toBe(true);
      /** Waits for her turn, and expects the same turn after the mishap. */
      async function survive(mishap, picture) {
        await moveOwed();
        await ana.photograph(picture);
        const before = await ana.choices();
        await mishap();
        await anaIs(true);
        await expect.poll(ana.choices).toEqual(before);
      }

      await survive(ana.reload, 'play');
      await playUntil(() => moves >= 1);
      await survive(async () => {
        wifi.goDown();
        await anaIs(false);
        await ana.photograph('offline');
        wifi.isDown = false;
      }, 'turn');
      await playUntil(isOver);

      // The party's message says that the game is over before the frame says who won.
      await table.until(({ frame }) => frame.table.winner !== null);
      const { winner } = table.state.frame.table;
      const heading = winner === 0 ? 'You win!' : `${table.state.party.players[winner].name} wins!`;
      await expect.poll(() => ana.textOf('h1, h2')).toContain(heading);
      await ana.photograph('end');
      await ana.expectNoFaults();
      expect(moves).toBeGreaterThan(1);
      expect(wifi.sockets > 0).toBe(!swallowsSockets);
    });
  }

  test(`${engineName}: the TV shows a code that scans, a table, and the end`, async ({ party }) => {
    const { program, table } = party;
    const phones = await party.scripted(['Ana', 'Bo', 'Chidi', 'Dee']);
    const tv = await party.open(engine, TV, `${engineName}-tv`);
    const piecesOnShow = () =>
      tv.run(() => (window.skrullStage?.status().settled ? skrullStage.displayed()?.pieces.length : 0) ?? 0);
    const settled = () => expect.poll(piecesOnShow, { timeout: 60_000 }).toBeGreaterThan(4);

    await tv.visit(onLan(program.tableUrl));
    await settled();
    await expect(async () => {
      const { data, width, height } = PNG.sync.read(await tv.photograph('lobby'));
      expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(program.joinUrl);
    }).toPass({ timeout: 20_000 });

    // A card from the deck could have the last word on the opening bid.
    const settings = { deck: [], pinned: ['golden-gun', 'x-ray'], suddenDeath: 2 };
    await table.must({ type: 'configure', settings });
    await table.must({ type: 'start' });
    const stops = phones.map((phone, seed) =>
      phone.autoplay(seed, { when: ({ frame }) => !frame.table.bid }),
    );
    await table.until(({ frame }) => frame?.table.bid);
    await expect.poll(() => tv.textOf('body')).toMatch(/opens at \d/);
    await settled();
    await tv.photograph('bid');

    for (const stop of stops) stop();
    for (const [seed, phone] of phones.entries()) phone.autoplay(seed);
    await table.until(hasSeenTheWin);
    // With no GPU, WebKit takes a while to get through a whole game that was played in an instant.
    await expect.poll(() => tv.textOf('h1, h2'), { timeout: 120_000 }).toMatch(/wins/);
    await settled();
    await tv.photograph('end');
    await tv.expectNoFaults();
  });
}
