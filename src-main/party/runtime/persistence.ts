/** Writes whatever differs between two states, the journal first. */
import { isDeepStrictEqual } from 'node:util';
import { recordOf } from '../model/saving';
import { type Disk, type PartyState, speedOf } from '../model/state';
import type { Clock, Store } from '../ports';

export interface Saved {
  disk: Disk;
  /** False when the write failed before the change itself was on disk. */
  isJournalled: boolean;
}

const secondsLeft = ({ game }: PartyState): number => Math.ceil((game?.timer?.left ?? 0) / 1000);

/** A move's own progress can be worked out from the journal and the speed, so it never costs a second write. */
const isProgressUnsaved = (before: PartyState, after: PartyState): boolean =>
  before.game?.journal === after.game?.journal &&
  (!isDeepStrictEqual(before.game?.progress, after.game?.progress) ||
    secondsLeft(before) !== secondsLeft(after) ||
    speedOf(before) !== speedOf(after));

function journalWrites(store: Store, before: PartyState | null, after: PartyState): (() => void)[] {
  const [was, journal] = [before?.game?.journal, after.game?.journal];
  if (!journal || journal === was) return [];
  if (journal.id !== was?.id) return [() => store.saveGame(journal)];
  return journal.moves.slice(was.moves.length).map((made) => () => store.appendMove(journal.id, made));
}

function otherWrites(
  store: Store,
  clock: Clock,
  before: PartyState | null,
  after: PartyState,
): (() => void)[] {
  const writes: (() => void)[] = [];
  if (before?.houseCards !== after.houseCards) writes.push(() => store.houseCards?.save(after.houseCards));
  if (before?.settings !== after.settings) writes.push(() => store.saveSettings(after.settings));
  if (before?.evening !== after.evening || isProgressUnsaved(before, after))
    writes.push(() => store.saveParty(recordOf(after, clock.now())));
  return writes;
}

export function save(store: Store, clock: Clock, before: PartyState, after: PartyState): Saved {
  const { disk } = after.run;
  const [journal, others] = [journalWrites(store, before, after), otherWrites(store, clock, before, after)];
  if (journal.length + others.length === 0) return { disk, isJournalled: true };
  // After a failure, nothing on disk can be trusted to be up to date.
  const backlog =
    disk.status === 'saving'
      ? []
      : [...journalWrites(store, null, before), ...otherWrites(store, clock, null, before)];
  let isJournalled = false;
  try {
    for (const write of [...backlog, ...journal]) write();
    isJournalled = true;
    for (const write of others) write();
    return { disk: disk.status === 'saving' ? disk : { status: 'saving' }, isJournalled };
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    return { disk: { status: disk.status === 'unsaved' ? 'unsaved' : 'failing', code }, isJournalled };
  }
}
