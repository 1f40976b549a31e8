import { seededChance } from '../../src-main/game/chance';
import { openParty } from '../../src-main/party/party';
import { INITIAL_STATE, reduce } from '../../src-shared/client/state';
import { fakeClock } from './fake-clock';
import { memoryStore } from './memory-store';
import { randomMove } from './random-move';

export const NAMES = ['Ana', 'Bo', 'Chidi', 'Dee', 'Eli', 'Femi'];

export const TEN_NAMES = [...NAMES, 'Gus', 'Hal', 'Ivy', 'Jo'];

/** A real party on a fake clock and a memory store, with screens that are plain objects. */
export function partyRig({
  seed = 1,
  speed = 'instant',
  chance = seededChance(seed),
  store = memoryStore(),
  ...more
} = {}) {
  const clock = fakeClock();
  const moveChance = seededChance(seed + 1);
  const options = {
    clock,
    chance,
    botChance: seededChance(seed + 2),
    store,
    release: 'test',
    speed,
    pickAddress: (address) => address === '192.168.1.20',
    ...more,
  };
  let tokens = 0;

  /** `wire` is every byte that the socket carried, with its time. */
  function connect(hello) {
    let visit = null;
    let nextId = 1;
    const awaiting = new Map();
    const screen = {
      hello,
      state: INITIAL_STATE,
      messages: [],
      wire: [],
      closed: false,
      /** Returns the `ack` or the `refused`. */
      send(command) {
        const id = nextId++;
        visit.receive({ ...command, id });
        return screen.messages.findLast((message) => message.id === id);
      },
      /** For a command whose answer takes a turn of the event loop. */
      ask: (command) =>
        new Promise((resolve) => {
          awaiting.set(nextId, resolve);
          screen.send(command);
        }),
      /** Like `send`, but a refusal throws. */
      must(command) {
        const reply = screen.send(command);
        if (reply?.type !== 'ack') throw new Error(`${command.type}: ${reply?.reason}`);
      },
      move: (move) => screen.send({ type: 'move', prompt: screen.prompt?.id ?? 'none', move }),
      drop: () => visit.end(),
      /** A new socket with the same hello, as after a reload. */
      reconnect() {
        screen.state = INITIAL_STATE;
        visit = rig.party.admit(hello, connection);
        return screen;
      },
      get admitted() {
        return visit !== null;
      },
      get party() {
        return screen.state.party;
      },
      get id() {
        return screen.state.you.member?.id;
      },
      get table() {
        return screen.state.frame?.table;
      },
      get prompt() {
        return screen.state.frame?.prompt;
      },
      last: (type) => screen.messages.findLast((message) => message.type === type),
    };
    const connection = {
      send(json) {
        const message = JSON.parse(json);
        screen.wire.push(`${clock.now()} ${json}`);
        screen.messages.push(message);
        screen.state = reduce(screen.state, message);
        awaiting.get(message.id)?.(message);
      },
      close() {
        screen.closed = true;
      },
    };
    return screen.reconnect();
  }

  const rig = {
    clock,
    store,
    party: openParty(options),
    /** Those who have joined, in order. */
    phones: [],
    tv: null,
    connect,
    /** A phone that has scanned the code, and not yet joined. */
    scan: (token = `token-of-phone-number-${tokens++}`, rest = {}) =>
      connect({ type: 'hello', role: 'phone', code: rig.party.code, token, ...rest }),
    join(name) {
      const phone = rig.scan();
      phone.must({ type: 'join', name });
      rig.phones.push(phone);
      return phone;
    },
    /** Joins players, applies settings, starts, and runs to the first decision. */
    start(players = 3, settings = {}) {
      for (const name of Array.isArray(players) ? players : TEN_NAMES.slice(0, players)) rig.join(name);
      rig.tv.must({ type: 'configure', settings });
      rig.tv.must({ type: 'start' });
      rig.settle();
      return rig.phones;
    },
    awaited: () => rig.phones.find((phone) => phone.prompt),
    /** Runs the clock until a phone has a decision, or the game is over. */
    settle: () => clock.runUntil(() => rig.awaited() || rig.tv.party.stage !== 'game'),
    /** Makes one seeded random move for a phone that owes one, and settles. */
    step() {
      const phone = rig.awaited();
      const { prompt, secrets } = phone.state.frame;
      phone.must({ type: 'move', prompt: prompt.id, move: randomMove(prompt.decision, secrets, moveChance) });
      rig.settle();
    },
    /** Plays until the condition holds, and throws if the game ends first. */
    playUntil(condition) {
      rig.settle();
      for (let moves = 0; !condition(); moves++) {
        if (moves > 5000) throw new Error('The game does not end.');
        if (rig.tv.party.stage !== 'game') throw new Error('The game ended first.');
        rig.step();
      }
    },
    playOut: () => rig.playUntil(() => rig.tv.party.stage === 'over'),
    /** The process dies and starts again on the same store. `returning` phones reconnect. */
    restart(returning = rig.phones) {
      rig.party.close();
      rig.party = openParty(options);
      for (const screen of [rig.tv, ...returning]) screen.reconnect();
    },
  };
  rig.tv = connect({ type: 'hello', role: 'table', key: rig.party.tableKey });
  return rig;
}
