import type { Period, Regular } from '../../src-shared/club';
import type { Message } from '../../src-shared/language/message';

/** The club, as the party sees it. Names match by `nameKey`. Nothing here throws or rejects. */
export interface Club {
  /** Most wins first, then highest rating. `now` is in milliseconds since 1970. */
  regulars(period: Period, now: number): Promise<Regular[]>;
  /** Of all time. Null for someone who has finished no game. */
  recordOf(name: string): Promise<Regular | null>;
  /** Those two give the figures so far if counting takes long. `listener` is then called when it is done. */
  onCaughtUp(listener: () => void): void;
  /** One true fact about a regular, as a sentence that names them. Null for anyone else. */
  greetingFor(name: string): Message | null;

  /** `device` is any lasting key, such as a token's hash with its slot. */
  lastNameOn(device: string): string | null;
  /** Cheap: it is saved a moment later. */
  noteName(device: string, name: string): void;

  /** Each gives null once the change is on disk, or else why nothing changed. `to` is already cleaned. */
  rename(name: string, to: string): Promise<Message | null>;
  merge(name: string, into: string): Promise<Message | null>;
  forget(name: string): Promise<Message | null>;
}
