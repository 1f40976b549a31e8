/** The party's door: it admits sockets, and hands what they say to the dispatcher. */
import { english } from '../../src-shared/language/english';
import { isSameCode } from '../../src-shared/names';
import type { Hello, NumberedCommand } from '../../src-shared/protocol';
import { type ErrandType, handle } from './commands/handlers';
import type { CommandOf, Step } from './commands/outcome';
import { phoneId } from './model/evening';
import { stageOf, withClubChanged, withRun } from './model/state';
import type { Connection, PartyDoor, PartyOptions, Visit } from './ports';
import { hashOf, isSameKey } from './runtime/credentials';
import { Dispatcher, type Input } from './runtime/dispatcher';
import { ERRANDS } from './runtime/errands';
import { type Order, Queue } from './runtime/queue';
import { problemsOf, withNotices } from './runtime/resume';
import type { Socket } from './runtime/socket';

const isErrand = (command: NumberedCommand): command is NumberedCommand & { type: ErrandType } =>
  command.type in ERRANDS;

export function openParty(options: PartyOptions): PartyDoor {
  const { store, soon = (run) => run() } = options;
  const party = new Dispatcher({ ...options, soon });
  const { broadcast } = party;
  const { code, tableKey } = party.state.evening;
  const queue = new Queue(soon, carryOut);
  let isOpen = true;

  function submit(...inputs: Input[]): void {
    if (inputs.length === 0) return;
    party.dispatch(inputs);
    const problems = problemsOf(store);
    if (problems.length > 0) party.dispatch([{ step: (state) => ({ state: withNotices(state, problems) }) }]);
  }

  function runErrand<Type extends ErrandType>(
    type: Type,
    command: CommandOf<Type>,
    from: Socket,
    id: number,
  ): void {
    const step = ERRANDS[type](command, options, from, party.state);
    if (typeof step === 'function') submit({ from, id, step });
    else void step.then((later) => soon(() => submit({ from, id, step: later })));
  }

  /** The commands share a write. An errand reads the state, so those before it are done first. */
  function carryOut(orders: Order[]): void {
    if (!isOpen) return;
    const inputs: Input[] = [];
    for (const { from, command } of orders) {
      const { id } = command;
      if (isErrand(command)) {
        submit(...inputs.splice(0));
        runErrand(command.type, command, from, id);
      } else {
        const step: Step = (state, world) => handle(state, command.type, command, from, world);
        inputs.push({ from, id, step, isMove: command.type === 'move' });
      }
    }
    submit(...inputs);
  }

  function admit(hello: Hello, connection: Connection): Visit | null {
    const hasKey = hello.role === 'table' && isSameKey(hello.key, tableKey);
    if (!isOpen || !(hasKey || isSameCode(hello.code, code))) return null;
    const phone = hello.role === 'phone' ? phoneId(hashOf(hello.token), hello.slot) : null;
    const socket: Socket = {
      connection,
      phone,
      hasKey,
      say: options.sayIn?.(hello.locale) ?? english,
      isBrief: hello.role === 'phone' && hello.brief === true,
      sent: {},
    };
    const notePresence = (): unknown =>
      party.dispatch([{ from: socket, step: (state) => ({ state: withRun(state, broadcast.presence) }) }]);
    broadcast.add(socket);
    notePresence();
    return {
      say: (words) => socket.say(words),
      receive(command) {
        if (broadcast.has(socket)) queue.add({ from: socket, command }, broadcast.isUrgent(socket));
      },
      catchUp: () => queue.hurry(socket),
      end() {
        if (!broadcast.has(socket)) return;
        broadcast.remove(socket);
        notePresence();
      },
    };
  }

  store.club?.onCaughtUp(() => soon(() => submit({ step: (state) => ({ state: withClubChanged(state) }) })));

  return {
    code,
    tableKey,
    admit,
    isPlaying: () => stageOf(party.state) === 'game',
    setReach: (reach) => void party.dispatch([{ step: (state) => ({ state: withRun(state, { reach }) }) }]),
    close() {
      isOpen = false;
      party.close();
    },
  };
}
