/** Every open session: how many there may be, their pulse, and their end. */
import { msg } from '../../src-shared/language/message';
import type { Hello } from '../../src-shared/protocol';
import type { Admit } from './admission';
import type { Channel } from './channel';
import { openSession, type Session, type SessionOptions } from './session';
import { behind, openTurnstile } from './turnstile';

export interface Sessions {
  /** One that is past the limits is told so and closed. The transport must call its `end` once. */
  open(channel: Channel, address: string): Session;
  /** Says goodbye to everyone, and resolves when they have gone. */
  close(): Promise<void>;
  isClosing(): boolean;
}

interface Entry {
  address: string;
  /** Later connections have higher numbers. */
  number: number;
  /** The person whom its hello named, if it is a phone's. */
  person?: string;
  onEnd?(): void;
}

const personIn = (hello: Hello): string | undefined =>
  hello.role === 'phone' ? `${hello.slot ?? 0} ${hello.token}` : undefined;

export function openSessions(options: SessionOptions): Sessions {
  const { limits } = options;
  const entries = new Map<Session, Entry>();
  const turnstile = openTurnstile();
  let opened = 0;
  let isClosing = false;
  const pulse = setInterval(() => {
    for (const session of entries.keys()) session.pulse();
  }, limits.pulseMs).unref();

  const where = (test: (entry: Entry) => boolean): Entry[] => [...entries.values()].filter(test);

  const hasRoomFor = (address: string): boolean =>
    entries.size < limits.sockets &&
    where((other) => other.address === address).length < limits.socketsPerAddress;

  /** A hello that was held up on a connection that the phone has given up must not unseat its next one. */
  const admitInOrder =
    (entry: Entry): Admit =>
    (hello, address, connection) => {
      const person = personIn(hello);
      if (person && where((other) => other.person === person && other.number > entry.number).length > 0) {
        return 'closing';
      }
      const answer = options.admit(hello, address, connection);
      if (typeof answer !== 'string') entry.person = person;
      return answer;
    };

  return {
    open(channel, address) {
      const entry: Entry = { address, number: ++opened };
      const session = openSession(channel, address, { ...options, admit: admitInOrder(entry) });
      if (hasRoomFor(address)) entries.set(session, entry);
      else session.bye('too-many', msg('Too many screens are connected.'));
      return behind(turnstile, {
        ...session,
        end() {
          entries.delete(session);
          session.end();
          entry.onEnd?.();
        },
      });
    },
    isClosing: () => isClosing,
    async close() {
      isClosing = true;
      clearInterval(pulse);
      const endings = [...entries.values()].map((entry) => new Promise<void>((done) => (entry.onEnd = done)));
      for (const session of entries.keys()) session.bye('closing', msg('The host has stopped Skrull.'));
      await Promise.all(endings);
    },
  };
}
