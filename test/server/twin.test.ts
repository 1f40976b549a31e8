/** The twin test, on real connections: a transport adds nothing to what the party sends each screen. */
import { expect, test } from 'vitest';
import { fakeClock } from '../support/fake-clock';
import { doorOf } from '../support/socket-client';
import { openRaw, phoneHello } from './raw-socket';
import { hostWith, kept, TRANSPORTS } from './rig';

const NAMES = ['Ana', 'Bo', 'Cy', 'Watcher'];

/** Ana wins on her own Roses, so the cards that Bo and Cy lay stay secret. Gives what each screen got. */
async function playWorld(transport, secretCard) {
  const clock = fakeClock();
  const host = await hostWith({ transport, clock });
  const { code, key } = doorOf(host);
  const screens = [];
  let id = 0;

  async function send(screen, message, until) {
    screen.raw.send(message);
    screen.got.push(...(await screen.raw.readTo(...until)));
  }
  async function command(screen, message) {
    await send(screen, { ...message, id: ++id }, ['ack', 'refused']);
    clock.advance(1);
    for (const each of screens) await send(each, { type: 'ping' }, ['pong']);
  }
  async function connect(screen) {
    screen.raw = await kept(openRaw(host));
    await send(screen, screen.hello, ['party']);
    return screen;
  }
  const last = (screen, type) => screen.got.findLast((message) => message.type === type);

  const tv = await connect({ hello: { type: 'hello', role: 'table', key }, got: [] });
  screens.push(tv);
  for (const name of NAMES) {
    if (name === 'Watcher') {
      const starter = last(tv, 'party').party.players[0].id;
      await command(tv, { type: 'configure', settings: { mode: 'classic', starter } });
      await command(tv, { type: 'start' });
    }
    screens.push(await connect({ hello: phoneHello(host, name), got: [] }));
    await command(screens.at(-1), { type: 'join', name });
  }

  const ana = screens[1];
  for (let step = 0; step < 100 && last(tv, 'frame').table.phase !== 'over'; step++) {
    const { phase, awaiting, seats } = last(tv, 'frame').table;
    const mover = screens[1 + awaiting[0]];
    const { prompt } = last(mover, 'frame');
    const play = { type: 'play', cards: [mover === ana ? 'rose' : secretCard] };
    const speak = mover === ana ? { type: 'bid', amount: 1 } : { type: 'pass' };
    const move = phase === 'flip' ? { type: 'flip', stack: 0 } : seats[awaiting[0]].down === 0 ? play : speak;
    await command(mover, { type: 'move', prompt: prompt.id, move: { type: 'bid', amount: 99 } });
    await command(mover, { type: 'move', prompt: prompt.id, move });
    if (step === 4) for (const screen of screens) await connect(screen);
  }
  expect(last(tv, 'frame').table.winner).toBe(0);

  // The recap tells the game's secrets on purpose, and the code and the port are drawn afresh.
  const hide = (name, value) => (name === 'recap' || name === 'joinUrl' || value === code ? null : value);
  const [toTv, toAna, toBo, , toWatcher] = screens.map(({ got }) => JSON.stringify(got, hide));
  return { outsiders: { toTv, toAna, toWatcher }, toBo };
}

test('over either transport, only their owners can tell which cards were laid', async () => {
  const worlds = [];
  for (const transport of TRANSPORTS) {
    const [roses, skulls] = [await playWorld(transport, 'rose'), await playWorld(transport, 'skull')];
    expect(skulls.outsiders).toEqual(roses.outsiders);
    expect(skulls.toBo).not.toEqual(roses.toBo);
    worlds.push(skulls);
  }
  expect(worlds[1]).toEqual(worlds[0]);
});
