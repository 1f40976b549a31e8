/** Data folders as each format wrote them. They are frozen: a new format gets a new folder. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { answerTo } from '../club/ask';
import { hostWith, kept, playToTheEnd } from '../server/rig';
import { connectPhone, connectTable } from '../support/socket-client';
import { copyOfFormat, storeIn } from './sample';

const FINISHED = '0my2uppc3-4';
const RUNNING = '0my2uppl7-5';

describe('format 1', () => {
  test('reads with no complaint', () => {
    const store = storeIn(copyOfFormat(1));
    expect(store.loadSettings()).toMatchObject({ mode: 'skrull', pinned: ['golden-gun'], musicVolume: 25 });
    expect(store.network.load().picked).toEqual({ address: '192.168.1.20', adapter: 'wlan0' });
    expect(store.loadParty()).toMatchObject({ game: RUNNING, audience: [{ name: 'Dee' }] });
    expect(store.listFinishedGames()).toMatchObject([
      { id: FINISHED, mode: 'classic', winner: 0, rounds: 6 },
    ]);
    expect(store.takeProblems()).toEqual([]);
  });

  test('gives every beat as it was stored, before and after it is archived', async () => {
    const folder = copyOfFormat(1);
    const stored = [FINISHED, RUNNING].map((id) => {
      const text = readFileSync(join(folder, 'games', `${id}.jsonl`), 'utf8');
      const lines = text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      return { ...lines[0].start, moves: lines.flatMap(({ record }) => record ?? []) };
    });
    const store = storeIn(folder);
    expect([FINISHED, RUNNING].map(store.loadGame)).toEqual(stored);
    await store.archiveGames(null);
    expect(readdirSync(join(folder, 'games'))).toEqual([`${FINISHED}.jsonl.gz`, `${RUNNING}.jsonl.gz`]);
    expect([FINISHED, RUNNING].map(store.loadGame)).toEqual(stored);
  });

  test('resumes in mid-challenge, plays to a winner, and replays its finished game', async () => {
    const host = await hostWith({ dataDir: copyOfFormat(1) });
    expect(host.tableUrl).toContain('/table/CWWF#key=p1rG1OGj-wYdoPuZqdJZSg');
    const table = await kept(connectTable(host));
    const phones = await kept(
      Promise.all(['Ana', 'Bo', 'Chidi'].map((name) => connectPhone(host, `token-of-${name}`))),
    );
    expect(await phones[2].until(({ frame }) => frame)).toMatchObject({
      table: { phase: 'flip', challenge: { seat: 2, amount: 14, found: 5 } },
      secrets: { hand: { rose: 0, skull: 1, dud: 0 } },
      prompt: { id: `${RUNNING}.2.8` },
    });
    await playToTheEnd({ table, phones });
    await table.must({ type: 'replay', game: FINISHED });
    expect((await table.until(({ frame }) => frame?.reel && frame)).table.mode).toBe('classic');
  });
});

describe('format 2', () => {
  const [finished, running] = ['0my3i6ly4-4', '0my3i6n8a-5'];

  test('reads with no complaint', () => {
    const store = storeIn(copyOfFormat(2));
    expect(store.loadSettings()).toMatchObject({
      ruleChoice: true,
      mostRules: 4,
      firstTo: 3,
      language: 'de',
    });
    expect(store.houseCards.load()).toMatchObject([
      { name: 'No Regrets', effects: [{ effect: 'final-pass' }] },
    ]);
    expect(store.listFinishedGames()).toMatchObject([{ id: finished, winner: 0, rounds: 13 }]);
    expect(store.loadGame(finished).houseCards).toMatchObject([{ name: 'No Regrets' }]);
    expect(store.takeProblems()).toEqual([]);
  });

  test('resumes at a choice of rule with its series and its club, and replays its finished game', async () => {
    const host = await hostWith({ dataDir: copyOfFormat(2) });
    const table = await kept(connectTable(host));
    const phones = await kept(
      Promise.all(['Ana', 'Bo', 'Chidi'].map((name) => connectPhone(host, `token-of-${name}`))),
    );
    expect(await phones[2].until(({ frame }) => frame)).toMatchObject({
      game: running,
      prompt: {
        decision: { kind: 'choose', rules: ['good-gone-bad', 'market-surplus', 'social-butterfly'] },
      },
    });
    expect(table.state.party.series.wins).toContainEqual(expect.objectContaining({ name: 'Ana', wins: 1 }));
    const { regulars } = await answerTo(table, { type: 'list-regulars' }, 'regulars');
    expect(regulars.map(({ name, games, wins }) => `${name} ${wins}/${games}`).sort()).toEqual([
      'Ana 1/1',
      'Bo 0/1',
      'Chidi 0/1',
    ]);
    await playToTheEnd({ table, phones });
    await table.must({ type: 'replay', game: finished });
    expect((await table.until(({ frame }) => frame?.reel)).rules).toMatchObject([{ name: 'No Regrets' }]);
  });
});
