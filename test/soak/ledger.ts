/** Phones that play at random and write down every acknowledged move, to hold the journals to. */
import { expect } from 'vitest';
import { lastState } from '../../src-main/game/state';
import { openStore } from '../../src-main/storage/store';
import { hasSeenTheWin } from '../support/socket-client';

/** `SOAK=full` runs the sizes that docs/contributing/reliability.md reports. */
export const IS_FULL = process.env.SOAK === 'full';
export const SOAK_TIMEOUT_MS = IS_FULL ? 3_600_000 : 120_000;

export const NAMES = ['Ana', 'Bo', 'Chidi', 'Dee', 'Eli', 'Fay'];

export function report(figures) {
  if (IS_FULL) console.log(JSON.stringify(figures));
}

export function journalOf(dataDir, game) {
  const store = openStore(dataDir);
  const journal = store.loadGame(game);
  expect(store.takeProblems()).toEqual([]);
  return journal;
}

export const finalStateOf = (journal) => lastState((journal.moves.at(-1) ?? journal).beats);

export function keepLedger(phones, seed) {
  const acknowledged = [];
  const refused = [];
  const unanswered = new Set();
  for (const [index, phone] of phones.entries()) {
    phone.autoplay(seed * 10 + index, {
      onSend: (command) => unanswered.add(command),
      onReply(reply, command, { game }) {
        unanswered.delete(command);
        if (reply.ok) acknowledged.push({ game, seat: phone.state.you.member.seat, move: command.move });
        else refused.push(reply);
      },
    });
  }

  const movesOf = (records, wanted) => records.filter(({ seat }) => seat === wanted).map(({ move }) => move);

  return {
    acknowledged,
    refused,
    unanswered,
    /** Each seat's journalled moves are its acknowledged ones, and at most those still on their way. */
    check(journal) {
      const ofGame = acknowledged.filter(({ game }) => game === journal.id);
      for (const seat of phones.keys()) {
        const owed = movesOf(ofGame, seat);
        expect(movesOf(journal.moves, seat).slice(0, owed.length)).toEqual(owed);
      }
      expect(journal.moves.length).toBeLessThanOrEqual(ofGame.length + unanswered.size);
    },
  };
}

/** Waits for every screen to see the game's end, and holds them all to the host's journal. */
export async function expectAgreedEnd({ table, phones }, ledger, dataDir, game) {
  const screens = [table, ...phones];
  const isOver = (state) => state.party.game === game && hasSeenTheWin(state);
  await Promise.all(screens.map((screen) => screen.until(isOver, SOAK_TIMEOUT_MS)));
  await expect.poll(() => ledger.unanswered.size, { timeout: 60_000 }).toBe(0);
  const journal = journalOf(dataDir, game);
  ledger.check(journal);
  const { table: truth, secrets } = finalStateOf(journal);
  for (const { state } of screens) {
    expect(state.frame.table).toEqual(truth);
    expect(state.frame.secrets).toEqual(secrets.seats[state.you.member?.seat]);
  }
}
