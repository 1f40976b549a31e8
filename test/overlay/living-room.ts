/** A real host in this process, with seeded cards, made-up adapters and a clock that can be hurried. */
import { chooseMove } from '../../src-main/bots/bot';
import { seededChance } from '../../src-main/game/chance';
import { movesOf } from '../../src-main/game/decision';
import { startHost } from '../../src-main/server/host';
import { makeTempDir, removeDir } from '../support/program';
import { connectTable, hasSeenTheWin } from '../support/socket-client';

const adapter = (address) => [{ address, family: 'IPv4', internal: false, mac: '3c:22:fb:00:00:01' }];
const ADAPTERS = {
  'Wi-Fi': adapter('192.168.1.23'),
  Ethernet: adapter('10.0.0.7'),
  docker0: adapter('172.17.0.1'),
};

function hurriedClock() {
  const waiting = new Set<() => void>();
  return {
    now: () => Date.now(),
    after(ms, run) {
      const timer = setTimeout(fire, ms);
      function cancel() {
        clearTimeout(timer);
        return waiting.delete(fire);
      }
      function fire() {
        if (cancel()) run();
      }
      waiting.add(fire);
      return cancel;
    },
    /** Ends every wait at once, again and again. */
    hurry(times) {
      for (let time = 0; time < times; time++) for (const fire of [...waiting]) fire();
    },
  };
}

export async function openLivingRoom({
  seed = 1,
  dataDir = makeTempDir(),
  port = 0,
  adapters = () => ADAPTERS,
} = {}) {
  const clock = hurriedClock();
  const chance = seededChance(seed);
  const host = await startHost({ port, dataDir, speed: 'instant', clock, chance, adapters });
  /** A second table with the key, to set scenes up and to see what the host holds. */
  const remote = await connectTable(host);
  const clients = [remote];

  return {
    host,
    clock,
    remote,
    dataDir,
    viewOnlyUrl: host.tableUrl.split('#')[0],
    /** These socket clients are closed with the room. */
    keep(more) {
      clients.push(...more);
      return more;
    },
    /** The phones play a Skrull game out as good players would, and the audience predicts every challenge. */
    async playOut(phones) {
      const wits = seededChance(seed);
      const isOver = () => remote.state.party.stage === 'over';
      const isAt = (table, { frame }) => JSON.stringify(frame?.table) === JSON.stringify(table);
      for (;;) {
        await remote.until(({ frame }) => isOver() || frame?.table.awaiting.length);
        if (isOver()) return;
        const { frame, history, party } = remote.state;
        const { table } = frame;
        const [seat] = table.awaiting;
        for (const watcher of table.challenge?.flips.length === 0 ? phones : []) {
          await watcher.send({ type: 'predict', choice: wits(2, 'bot') ? 'wins' : 'loses' });
        }
        const phone = phones.find(({ state }) => state.you.member?.id === party.players[seat].id);
        const { secrets, prompt } = await phone.until(
          (state) => isAt(table, state) && state.frame.prompt && state.frame,
        );
        const move = chooseMove('hard', '', { table, seat, secrets }, history, wits);
        await phone.must({ type: 'move', prompt: prompt.id, move });
        await remote.until((state) => !isAt(table, state));
      }
    },
    /** Starts a game of one round, in which everyone lays a Rose and lets `winner` have a bid of one. */
    async throwGame(phones, winner, beforeTheFirstMove = undefined) {
      const last = remote.state.party.game;
      const starter = winner.state.you.member.id;
      await remote.must({ type: 'configure', settings: { mode: 'classic', suddenDeath: 1, starter } });
      await remote.must({ type: 'start' });
      await beforeTheFirstMove?.();
      const stops = phones.map((phone) => {
        function answer(frame) {
          if (!frame?.prompt) return;
          const wanted = phone === winner ? ['bid', 'flip'] : ['pass'];
          const moves = movesOf(frame.prompt.decision, frame.secrets.hand);
          const move =
            moves.find(({ type }) => wanted.includes(type)) ?? moves.find(({ cards }) => cards[0] === 'rose');
          phone.send({ type: 'move', prompt: frame.prompt.id, move });
        }
        answer(phone.state.frame);
        return phone.listen(answer);
      });
      await remote.until((state) => hasSeenTheWin(state) && state.party.game !== last);
      for (const stop of stops) stop();
    },
    async close({ keepData = false } = {}) {
      for (const client of clients) client.close();
      await host.close();
      if (!keepData) removeDir(dataDir);
    },
  };
}
