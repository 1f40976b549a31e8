import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { seededChance } from '../../src-main/game/chance';
import { LIMITS } from '../../src-main/server/limits';
import { connectPhone, connectTable, joinPhones } from '../support/socket-client';
import { openRaw, phoneHello } from './raw-socket';
import { gameOn, hostWith, kept, lobbyOf, playToTheEnd, TRANSPORTS } from './rig';

const NEVER_REFILLED = 1e-9;

async function greeted(host, token = 'raw', options = {}) {
  const raw = await kept(openRaw(host, options));
  expect(await raw.ask(phoneHello(host, token))).toMatchObject({ type: 'welcome' });
  return raw;
}

const tryCode = async (host, token, code) => (await kept(openRaw(host))).ask(phoneHello(host, token, code));

describe.each(TRANSPORTS)('over %s', (transport) => {
  test('a pong does not overtake the answer to a command that waits its turn', async () => {
    const raw = await greeted(await hostWith({ transport }));
    raw.send({ type: 'join', id: 1, name: 'Ana' });
    raw.send({ type: 'ping' });
    expect(await raw.readTo('pong')).toContainEqual({ type: 'ack', id: 1 });
  });

  describe('bad input', () => {
    test('gets a reason on a socket that stays open, and the game goes on', async () => {
      const host = await hostWith({ transport });
      const game = await gameOn(host);
      const raw = await greeted(host);
      const cases = [
        ['{"type":', null, 'malformed', 'not valid JSON'],
        ['null', null, 'malformed', 'JSON object'],
        [{ type: 'constructor', id: 1 }, 1, 'malformed', 'not a type'],
        [{ type: 'start' }, null, 'malformed', '"id"'],
        [
          { type: 'move', id: 2, prompt: 'p', move: { type: 'bid', amount: '3' } },
          2,
          'malformed',
          '"move.amount"',
        ],
        [{ type: 'join', id: 3, name: 'x'.repeat(5000) }, 3, 'malformed', '4096 bytes'],
        [phoneHello(host, 'another'), null, 'malformed', 'already said hello'],
        [{ type: 'end-game', id: 4 }, 4, 'forbidden', 'host'],
      ];
      for (const [message, id, code, reason] of cases) {
        expect(await raw.ask(message)).toEqual({
          type: 'refused',
          id,
          code,
          reason: expect.stringContaining(reason),
        });
      }
      await playToTheEnd(game);
    });

    test('before a hello is refused, and nothing about the party is sent', async () => {
      const host = await hostWith({ transport });
      const raw = await kept(openRaw(host));
      await lobbyOf(host);
      raw.send({ type: 'join', id: 1, name: 'Eve' });
      expect(await raw.readTo('refused')).toEqual([expect.objectContaining({ id: 1, code: 'forbidden' })]);
    });
  });

  test('a bug in handling one message is logged and refused, and the party goes on', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const chance = vi.fn(seededChance(1));
    const { table, phones } = await lobbyOf(await hostWith({ transport, chance }));
    chance.mockImplementationOnce(() => {
      throw new Error('a planted bug');
    });
    expect(await table.send({ type: 'start' })).toMatchObject({ ok: false });
    expect(log).toHaveBeenCalledWith(expect.stringContaining('a planted bug'));
    await table.must({ type: 'start' });
    await playToTheEnd({ table, phones });
  });

  describe('limits', () => {
    test('a file of cards may be longer than any other message', async () => {
      const raw = await greeted(await hostWith({ transport }));
      const importing = (length) => raw.ask({ type: 'import-cards', id: 1, data: 'A'.repeat(length) });
      expect((await importing(200_000)).code).not.toBe('malformed');
      expect(await importing(LIMITS.importBytes)).toMatchObject({ code: 'malformed' });
      raw.send('x'.repeat(LIMITS.frameBytes + 1));
      await raw.closed;
    });

    test('a flood is told to slow down and then closed, while its neighbours play on', async () => {
      const host = await hostWith({ transport });
      const game = await gameOn(host);
      const raw = await greeted(host);
      const ended = playToTheEnd(game);
      for (let id = 0; id < 5000; id++) raw.send({ type: 'start', id });
      const answers = await raw.readTo('bye');
      expect(answers).toContainEqual(expect.objectContaining({ code: 'too-fast', id: expect.any(Number) }));
      expect(answers.at(-1)).toMatchObject({ type: 'bye', cause: 'too-many' });
      await ended;
    });

    test('an audience of 200 fits on one address', async () => {
      const host = await hostWith({ transport });
      const game = await gameOn(host);
      await kept(
        joinPhones(
          host,
          Array.from({ length: 200 }, (_, number) => `Fan ${number}`),
        ),
      );
      await game.table.until(({ party }) => party.audienceSize === 200);
      expect(game.table.state.party.audience.every(({ connected }) => connected)).toBe(true);
    });

    test.each(['sockets', 'socketsPerAddress'])(
      'past the limit of %s, only the newcomer waits',
      async (limit) => {
        const host = await hostWith({ transport, limits: { [limit]: 2 } });
        const [first, second] = [await greeted(host, 'first'), await greeted(host, 'second')];
        expect(await (await kept(openRaw(host))).readTo('bye')).toMatchObject([{ cause: 'too-many' }]);
        expect(await first.ask({ type: 'ping' })).toEqual({ type: 'pong' });
        second.close();
        expect((await kept(connectPhone(host))).status).toBe('online');
      },
    );
  });

  describe('wrong codes', () => {
    test('a few typos cost nothing', async () => {
      const host = await hostWith({ transport });
      for (let typo = 0; typo < 10; typo++) {
        expect(await tryCode(host, 'guest', '????')).toMatchObject({ cause: 'wrong-code' });
      }
      expect(await tryCode(host, 'guest')).toMatchObject({ type: 'welcome' });
    });

    test('guessing is stopped, but not the phones and the TV that were already in', async () => {
      const host = await hostWith({
        transport,
        limits: { wrongCodes: { burst: 2, perSecond: NEVER_REFILLED } },
      });
      const [ana] = await kept(joinPhones(host, ['Ana']));
      const causes = [];
      for (const code of ['????', '????', '????', undefined])
        causes.push((await tryCode(host, 'eve', code)).cause);
      expect(causes).toEqual(['wrong-code', 'wrong-code', 'too-many', 'too-many']);
      await ana.must({ type: 'lock', locked: true });
      expect((await kept(connectPhone(host, ana.hello.token))).state.you.member.name).toBe('Ana');
      expect((await kept(connectTable(host))).state.you.hosting).toBe(true);
    });
  });

  describe('a seat', () => {
    test('goes to the newest socket with the same hand and prompt, and the old tab stops', async () => {
      const host = await hostWith({ transport });
      const { table, phones } = await gameOn(host);
      const old = phones.find(({ state }) => state.frame.prompt);
      const fresh = await kept(connectPhone(host, old.hello.token));
      const { secrets, prompt } = await fresh.until(({ frame }) => frame);
      expect(old.state.frame).toMatchObject({ secrets, prompt });
      await old.until(() => old.status === 'replaced');
      await playToTheEnd({ table, phones: phones.with(phones.indexOf(old), fresh) });
      expect(table.state.party.players.map(({ connected }) => connected)).toEqual([true, true, true]);
    });
  });

  test("the server's own sentences follow the hello's language, and a change of it", async () => {
    const host = await hostWith({ transport });
    const [lost, raw] = [await kept(openRaw(host)), await kept(openRaw(host))];
    const hello = { ...phoneHello(host, 'token'), locale: 'es-MX' };
    expect((await lost.ask({ ...hello, code: '????' })).reason).toBe('Código equivocado.');
    await raw.ask(hello);
    expect((await raw.ask('{')).reason).toBe('No es JSON.');
    raw.send({ type: 'set-locale', id: 1, locale: 'en' });
    await raw.readTo('ack');
    expect((await raw.ask('{')).reason).toBe('That message is not valid JSON.');
  });

  test("a hello that was held up does not unseat the phone's next connection", async () => {
    const host = await hostWith({ transport });
    const givenUp = await kept(openRaw(host));
    const next = await greeted({ ...host, transport: TRANSPORTS.find((other) => other !== transport) });
    expect(await givenUp.ask(phoneHello(host, 'raw'))).toMatchObject({ type: 'bye', cause: 'closing' });
    expect(await next.ask({ type: 'ping' })).toEqual({ type: 'pong' });
  });

  test('every screen is told when the host quits', async () => {
    const host = await hostWith({ transport });
    const raw = await greeted(host);
    await host.close();
    expect((await raw.readTo('bye')).at(-1)).toMatchObject({ cause: 'closing' });
  });
});

describe('on a socket', () => {
  test('binary is refused', async () => {
    const raw = await greeted(await hostWith());
    const reason = expect.stringContaining('not binary');
    expect(await raw.ask(Buffer.from('{"type":"ping"}'))).toEqual({
      type: 'refused',
      id: null,
      code: 'malformed',
      reason,
    });
  });

  test('a frame that is too big to read, or is not UTF-8, closes the socket with a status that says so', async () => {
    const host = await hostWith();
    const [big, garbled] = [await greeted(host, 'big'), await greeted(host, 'garbled')];
    big.send('x'.repeat(LIMITS.frameBytes + 1));
    garbled.socket.send(Buffer.from([0xff, 0xfe]), { binary: false });
    expect([await big.closed, await garbled.closed]).toEqual([1009, 1007]);
  });

  test('a reader that never reads is dropped', async () => {
    const plenty = { burst: 1e9, perSecond: 1e9 };
    const host = await hostWith({
      limits: { commands: plenty, moves: plenty, bufferedBytes: 10_000, pulseMs: 1e6 },
    });
    const table = await kept(connectTable(host));
    const raw = await greeted(host);
    await raw.ask({ type: 'join', id: 1, name: 'Eve' });
    await table.until(({ party }) => party.players[0]?.connected);
    raw.socket.pause();
    raw.socket.on('error', () => {});
    // The system's own buffers hold some megabytes before ours is touched.
    for (let batch = 0; batch < 500 && table.state.party.players[0]?.connected; batch++) {
      for (let count = 0; count < 1000; count++) raw.socket.ping('x'.repeat(125));
      await table.must({ type: 'list-games' });
    }
    expect(table.state.party.players[0]?.connected).not.toBe(true);
  });

  test('past the limit of connections, a new one is cut', async () => {
    const host = await hostWith({ limits: { connectionsPerAddress: 1 } });
    const first = await greeted(host);
    await once(connectTcp(host.port, '127.0.0.1').resume(), 'close');
    expect(await first.ask({ type: 'ping' })).toEqual({ type: 'pong' });
  });

  describe('silence', () => {
    /** Pulses come only when the test says, each after the answers to the last have arrived. */
    async function pulsedHost() {
      vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
      onTestFinished(() => vi.useRealTimers());
      const host = await hostWith();
      const tab = await greeted(host, 'throttled tab');
      async function pulse(times) {
        for (let count = 0; count < times; count++) {
          const pinged = once(tab.socket, 'ping');
          vi.advanceTimersByTime(LIMITS.pulseMs);
          await pinged;
          tab.socket.ping();
          await once(tab.socket, 'pong');
        }
      }
      return { host, tab, pulse };
    }

    test('drops a dead phone, and keeps a tab whose scripts are throttled', async () => {
      const { host, tab, pulse } = await pulsedHost();
      const dead = await greeted(host, 'dead', { autoPong: false });
      await pulse(3 * LIMITS.silentPulses);
      expect(await dead.closed).toBe(1006);
      expect(await tab.ask({ type: 'ping' })).toEqual({ type: 'pong' });
    });

    test('while the computer slept drops nobody', async () => {
      const { host, pulse } = await pulsedHost();
      const waking = await greeted(host, 'waking', { autoPong: false });
      vi.setSystemTime(Date.now() + 3_600_000);
      await pulse(1);
      expect(await waking.ask({ type: 'ping' })).toEqual({ type: 'pong' });
    });

    test('in place of a hello is told why it is closed', async () => {
      const { host, pulse } = await pulsedHost();
      const shy = await kept(openRaw(host));
      await pulse(LIMITS.pulsesToHello);
      expect(await shy.readTo('bye')).toMatchObject([{ reason: expect.stringContaining('hello') }]);
    });
  });
});
