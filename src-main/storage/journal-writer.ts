/** Appends to one journal through a descriptor that stays open, so a move costs one write and one sync. */
import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  statSync,
} from 'node:fs';
import type { MoveRecord } from '../party/model/journal';
import { keepCopy, replaceFile, writeAll } from './disk';
import { encodeMove, type Progress } from './journal-format';

export interface JournalWriter {
  readonly id: string;
  /** Makes the file hold every move so far, whatever has been done to it. */
  restore(): void;
  append(record: MoveRecord): void;
  close(): void;
}

/** It has nothing that ours lacks, apart from a last line that was cut short. */
function isPartOf(found: Buffer, ours: Buffer): boolean {
  const shared = Math.min(found.length, ours.length);
  return found.subarray(0, shared).equals(ours.subarray(0, shared)) && !found.includes('\n', shared);
}

/** `written` is the journal's whole lines. `onLoss` is called when the file had to be written again. */
export function openJournalWriter(
  path: string,
  written: Buffer,
  start: Progress,
  onLoss: () => void,
): JournalWriter {
  const parts = [written];
  let size = written.length;
  let progress = start;
  let file: { descriptor: number; inode: bigint } | null = null;

  function close(): void {
    const descriptor = file?.descriptor;
    file = null;
    if (descriptor !== undefined) closeSync(descriptor);
  }

  /** A descriptor outlives its file's name, and would go on taking moves that nobody could read. */
  function attach(): number {
    const now = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (file && now?.ino === file.inode && Number(now.size) === size) return file.descriptor;
    close();
    const ours = Buffer.concat(parts);
    const found = now ? readFileSync(path) : null;
    if (!found?.equals(ours)) {
      if (found && !isPartOf(found, ours)) keepCopy(path);
      replaceFile(path, ours);
      onLoss();
    }
    const descriptor = openSync(path, 'r+');
    file = { descriptor, inode: fstatSync(descriptor, { bigint: true }).ino };
    return descriptor;
  }

  return {
    id: start.id,
    close,
    restore: () => void attach(),
    append(record) {
      const next = encodeMove(progress, record);
      const bytes = Buffer.from(next.text);
      const descriptor = attach();
      try {
        writeAll(descriptor, bytes, size);
        fdatasyncSync(descriptor);
      } catch (error) {
        // The move will be refused, so no part of it may turn up after a restart.
        ftruncateSync(descriptor, size);
        throw error;
      }
      parts.push(bytes);
      size += bytes.length;
      progress = next.progress;
    },
  };
}
