import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { seededChance } from '../../src-main/game/chance';
import { answerTo } from '../club/ask';
import { gameOn, kept } from '../server/rig';
import { copyOfFormat, tempFolder } from '../storage/sample';
import { startProgram } from '../support/program';
import { connectTable } from '../support/socket-client';
import {
  expectAgreedEnd,
  finalStateOf,
  IS_FULL,
  journalOf,
  keepLedger,
  NAMES,
  report,
  SOAK_TIMEOUT_MS,
} from './ledger';

const KILLS = IS_FULL ? 200 : 5;
const KILLS_AT_WINS = IS_FULL ? 100 : 3;
const KILLS_IN_UPGRADE = IS_FULL ? 100 : 3;

/** Everyone has played every game, and each game had one winner. */
async function expectCounted(table, games) {
  const { regulars } = await answerTo(table, { type: 'list-regulars' }, 'regulars');
  expect(new Set(regulars.map((regular) => regular.games))).toEqual(new Set([games]));
  expect(regulars.reduce((sum, { wins }) => sum + wins, 0)).toBe(games);
}

const filesIn = (dataDir) => readdirSync(join(dataDir, 'games'));

test(`${KILLS} kills in mid-game lose no acknowledged move and repeat none`, {
  timeout: SOAK_TIMEOUT_MS,
}, async () => {
  const chance = seededChance(1);
  const dataDir = tempFolder();
  let program = await startProgram({ dataDir });
  onTestFinished(() => program.kill());
  const { tableUrl } = program;
  const screens = await gameOn(program, NAMES.slice(0, 4));
  const { table, phones } = screens;
  const ledger = keepLedger(phones, 1);
  const figures = { kills: 0, withMoveInFlight: 0, savedButUnacknowledged: 0, games: 1 };

  while (figures.kills < KILLS) {
    const { game } = table.state.party;
    const target = ledger.acknowledged.length + 1 + chance(20, 'bot');
    await table.until(({ party }) => ledger.acknowledged.length >= target || party.stage === 'over');
    if (table.state.party.stage === 'over') {
      await expectAgreedEnd(screens, ledger, dataDir, game);
      await table.must({ type: 'start' });
      await table.until(({ party }) => party.game !== game);
      figures.games++;
      continue;
    }

    // Play goes on meanwhile, so the kill can land anywhere in the handling of a move.
    await delay(chance(5, 'bot'));
    await program.kill();
    await Promise.all([table, ...phones].map((screen) => screen.until(() => screen.status === 'offline')));
    const journal = journalOf(dataDir, game);
    ledger.check(journal);
    const acknowledged = ledger.acknowledged.filter((entry) => entry.game === game).length;
    // A kill that came just after the win is still checked, but is not one in mid-game.
    if (finalStateOf(journal).table.winner === null) {
      figures.kills++;
      figures.withMoveInFlight += Number(ledger.unanswered.size > 0);
      figures.savedButUnacknowledged += Number(journal.moves.length > acknowledged);
    }

    const resumed = table.until((_state, message) => message?.type === 'frame' && message);
    program = await startProgram({ dataDir });
    expect(program.tableUrl).toBe(tableUrl);
    const { table: shown } = await resumed;
    const since = journalOf(dataDir, game).moves.slice(journal.moves.length - 1);
    expect(since.flatMap(({ beats }) => beats.map(({ after }) => after.table))).toContainEqual(shown);
  }

  await expectAgreedEnd(screens, ledger, dataDir, table.state.party.game);
  await expectCounted(table, figures.games);
  expect(ledger.refused).toEqual([]);
  report({ ...figures, moves: ledger.acknowledged.length });
});

test(`${KILLS_AT_WINS} kills just after a win leave each game counted once`, {
  timeout: SOAK_TIMEOUT_MS,
}, async () => {
  const chance = seededChance(2);
  const dataDir = tempFolder();
  let program = await startProgram({ dataDir });
  onTestFinished(() => program.kill());
  const screens = await gameOn(program);
  const { table, phones } = screens;
  const ledger = keepLedger(phones, 2);
  const figures = { kills: 0, beforeArchived: 0 };

  while (figures.kills < KILLS_AT_WINS) {
    const { game } = table.state.party;
    await table.until(({ party }) => party.stage === 'over');
    await delay(chance(30, 'bot'));
    await program.kill();
    figures.kills++;
    figures.beforeArchived += Number(filesIn(dataDir).includes(`${game}.jsonl`));
    await table.until(() => table.status === 'offline');
    program = await startProgram({ dataDir });
    await Promise.all([table, ...phones].map((screen) => screen.until(() => screen.status === 'online')));
    await expectAgreedEnd(screens, ledger, dataDir, game);
    await expectCounted(table, figures.kills);
    await table.must({ type: 'start' });
    await table.until(({ party }) => party.game !== game);
  }
  report(figures);
});

test(`${KILLS_IN_UPGRADE} kills while a released folder is upgraded lose no game and count each once`, {
  timeout: SOAK_TIMEOUT_MS,
}, async () => {
  const chance = seededChance(3);
  const dataDir = copyOfFormat(1);
  const original = join(copyOfFormat(1), 'games', '0my2uppc3-4.jsonl');
  const ids = ['0my2uppc3-4'];
  const isUpgraded = () => ids.every((id) => !filesIn(dataDir).includes(`${id}.jsonl`));
  const figures = { kills: 0, inMidUpgrade: 0 };

  while (figures.kills < KILLS_IN_UPGRADE) {
    for (let copies = 0; copies < 15; copies++) {
      ids.push(`0-${ids.length}`);
      copyFileSync(original, join(dataDir, 'games', `${ids.at(-1)}.jsonl`));
    }
    const program = await startProgram({ dataDir });
    await delay(chance(150, 'bot'));
    await program.kill();
    figures.kills++;
    figures.inMidUpgrade += Number(!isUpgraded());
  }

  const program = await startProgram({ dataDir });
  onTestFinished(program.kill);
  await expect.poll(isUpgraded, { timeout: SOAK_TIMEOUT_MS }).toBe(true);
  await expectCounted(await kept(connectTable(program)), ids.length);
  for (const id of ids) expect(journalOf(dataDir, id).moves).toHaveLength(49);
  report({ ...figures, games: ids.length });
});
