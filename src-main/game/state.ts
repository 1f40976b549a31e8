import type { PublicEvent } from '../../src-shared/events';
import type { Card, Counts, Seat, SeatSecrets, SeatView, Table } from '../../src-shared/game';
import type { Words } from '../../src-shared/language/message';
import { itemAt } from '../../src-shared/table';

export interface Secrets {
  /** What each seat knows. */
  seats: SeatSecrets[];
  /** The true order of each seat's face-down cards, bottom first. No view includes it. */
  stacks: Card[][];
  discards: Counts;
}

/** Plain data that is never changed in place, so any state can be kept or saved. */
export interface State {
  table: Table;
  secrets: Secrets;
}

/** One thing that happened, and the world just after it. */
export interface Beat {
  event: PublicEvent;
  after: State;
}

export type Result<Value> = { ok: true; value: Value } | { ok: false; reason: string };

/** A refused move's `reason` is its `message` in English. */
export type MoveResult = { ok: true; value: Beat[] } | { ok: false; reason: string; message: Words };

/** A view is built from the public table and one seat's secrets, so a new secret is hidden by default. */
export const viewOf = ({ table, secrets }: State, seat: Seat): SeatView => ({
  table,
  seat,
  secrets: itemAt(secrets.seats, seat),
});

export const lastState = (beats: readonly Beat[]): State => itemAt(beats, beats.length - 1).after;
