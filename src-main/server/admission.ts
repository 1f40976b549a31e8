/** Lets screens in to the party, and makes guessing its code hopeless. */
import { LRUCache } from 'lru-cache';
import type { Hello } from '../../src-shared/protocol';
import type { Connection, PartyDoor, Visit } from '../party/ports';
import { type Allowance, createAllowance, type Rate } from './allowance';

/** The most addresses, and the most phones, that are remembered. */
const REMEMBERED = 2000;

/** `closing` is for a hello that a newer connection of the same phone overtook. */
export type TurnedAway = 'wrong-code' | 'too-many' | 'closing';

export type Admit = (hello: Hello, address: string, connection: Connection) => Visit | TurnedAway;

export function createAdmission(party: PartyDoor, wrongCodes: Rate): Admit {
  const guessesByAddress = new LRUCache<string, Allowance>({ max: REMEMBERED });
  const codesByToken = new LRUCache<string, string>({ max: REMEMBERED });

  /** Someone who has been let in before is not guessing, whoever else shares their address. */
  const isKnown = (hello: Hello): boolean =>
    hello.role === 'phone' ? codesByToken.get(hello.token) === hello.code : hello.key === party.tableKey;

  return (hello, address, connection) => {
    const guesses = guessesByAddress.get(address) ?? createAllowance(wrongCodes);
    // A right guess waits too, or the answer would still tell right from wrong.
    if (guesses.left() < 1 && !isKnown(hello)) return 'too-many';
    const visit = party.admit(hello, connection);
    if (!visit) {
      guesses.spend();
      guessesByAddress.set(address, guesses);
      return 'wrong-code';
    }
    if (hello.role === 'phone') codesByToken.set(hello.token, hello.code);
    return visit;
  };
}
