/** One screen's connection, over either transport: its hello, its limits, and its commands to the party. */
import { type Message, msg, type Say, type Words } from '../../src-shared/language/message';
import type { ByeCause, ClientMessage, Hello, RefusalCode, ServerMessage } from '../../src-shared/protocol';
import type { SayIn } from '../catalogues';
import { FAULT } from '../party/commands/outcome';
import type { Visit } from '../party/ports';
import type { Admit } from './admission';
import { createAllowance } from './allowance';
import type { Channel } from './channel';
import { survive } from './faults';
import type { Limits } from './limits';
import { type Parsed, parseMessage } from './messages';

const PONG = JSON.stringify({ type: 'pong' });

const TURNED_AWAY = {
  'wrong-code': msg("That is not this party's code. Look at the TV for the right one."),
  'too-many': msg('Too many wrong codes. Wait a few seconds.'),
  closing: msg('You are now playing in another tab or window.'),
};

export interface SessionOptions {
  limits: Limits;
  admit: Admit;
  sayIn: SayIn;
  /** A phone at this address is getting through. */
  onPhone(address: string): void;
  /** A TV that gave this key has chosen a language. */
  onTvLocale(key: string, locale: string): void;
}

export interface Session {
  receive(data: Buffer, isBinary: boolean): void;
  /** The transport had a sign of life. */
  heard(): void;
  /** Counts a request of the transport's own against the limits. False if it must go unanswered. */
  allowsRequest(): boolean;
  pulse(): void;
  bye(cause: ByeCause, reason: Message): void;
  /** The channel has gone. */
  end(): void;
}

export function openSession(channel: Channel, address: string, options: SessionOptions): Session {
  const { limits } = options;
  const moves = createAllowance(limits.moves);
  const commands = createAllowance(limits.commands);
  const excess = createAllowance(limits.excess);
  let visit: Visit | null = null;
  let locale: string | undefined;
  let isPhone = false;
  let tvKey: string | undefined;
  let pulses = 0;
  let heardAtPulse = 0;

  const say: Say = (words) => options.sayIn(locale)(words);
  const isKeepingUp = (): boolean => channel.unreadBytes() <= limits.bufferedBytes;

  function bye(cause: ByeCause, reason: Message): void {
    const message: ServerMessage = { type: 'bye', cause, reason: say(reason) };
    if (channel.isOpen()) channel.send(JSON.stringify(message));
    channel.close();
  }

  function send(json: string): void {
    if (!channel.isOpen()) return;
    if (isKeepingUp()) channel.send(json);
    else bye('too-many', msg('This screen fell too far behind.'));
  }

  function refuse(id: number | null, code: RefusalCode, reason: Words): void {
    send(JSON.stringify({ type: 'refused', id, code, reason: say(reason) } satisfies ServerMessage));
  }

  function slowDown(id: number | null): void {
    if (excess.spend()) refuse(id, 'too-fast', msg('That was too fast. Try again in a moment.'));
    else bye('too-many', msg('Too many messages.'));
  }

  function speak(wanted: string | undefined): void {
    locale = wanted;
    if (tvKey && locale) options.onTvLocale(tvKey, locale);
  }

  function greet(hello: Hello): void {
    if (hello.role === 'table') tvKey = hello.key;
    speak(hello.locale);
    isPhone = hello.role === 'phone';
    if (isPhone) options.onPhone(address);
    const answer = options.admit(hello, address, { send, close: channel.close });
    if (typeof answer === 'string') bye(answer, TURNED_AWAY[answer]);
    else visit = answer;
  }

  function obey(message: ClientMessage, id: number | null): void {
    if (message.type === 'ping') {
      // A script may take the pong to mean that all it sent before has been done.
      visit?.catchUp();
      send(PONG);
    } else if (message.type === 'hello') {
      if (visit) refuse(id, 'malformed', msg('This socket has already said hello.'));
      else greet(message);
    } else if (visit) {
      if (message.type === 'set-locale') speak(message.locale);
      visit.receive(message);
    } else refuse(id, 'forbidden', msg('Say hello first, with the code on the TV.'));
  }

  function handle(parsed: Parsed): void {
    const type = 'message' in parsed && parsed.message.type;
    if (!(type === 'move' || type === 'ping' ? moves : commands).spend()) slowDown(parsed.id);
    else if ('fault' in parsed) refuse(parsed.id, 'malformed', parsed.fault);
    else obey(parsed.message, parsed.id);
  }

  return {
    bye,
    receive(data, isBinary) {
      if (!channel.isOpen()) return;
      heardAtPulse = pulses;
      const parsed = parseMessage(data, isBinary, limits.messageBytes, limits.importBytes);
      if (!survive(() => handle(parsed))) refuse(parsed.id, FAULT.code, FAULT.reason);
    },
    heard() {
      heardAtPulse = pulses;
      if (isPhone) options.onPhone(address);
    },
    allowsRequest() {
      if (!channel.isOpen()) return false;
      if (commands.spend() && isKeepingUp()) return true;
      slowDown(null);
      return false;
    },
    pulse() {
      pulses++;
      if (pulses - heardAtPulse > limits.silentPulses) channel.cut();
      else if (!visit && pulses >= limits.pulsesToHello) bye('closing', msg('No hello arrived in time.'));
      else if (channel.isOpen()) channel.probe();
    },
    end: () => void survive(() => visit?.end()),
  };
}
