/** The lines of a journal, as they are stored. docs/contributing/storage.md has the fields. */
import * as z from 'zod/mini';
import type { PublicEvent } from '../../src-shared/events';
import { MODES } from '../../src-shared/game';
import { english } from '../../src-shared/language/english';
import { EMBLEMS, type GameSummary } from '../../src-shared/party';
import { sayEvent } from '../game/say';
import type { Beat, State } from '../game/state';
import { houseCardSchema } from '../house-card-schema';
import { type Fields, type Format, isFields } from './format';
import { decodeLine } from './lines';
import { applyPatch, patchBetween } from './patch';

const figure = z.object({ name: z.string(), emblem: z.enum(EMBLEMS) });
const players = z.array(z.extend(figure, { id: z.optional(z.string()), bot: z.optional(z.literal(true)) }));
const beats = z
  .array(z.object({ event: z.looseObject({ type: z.string() }), patch: z.optional(z.unknown()) }))
  .check(z.minLength(1));

export const summarySchema = z.object({
  id: z.string(),
  startedAt: z.number(),
  mode: z.enum(MODES),
  players: z.array(figure),
  winner: z.int(),
  rounds: z.int(),
}) satisfies z.ZodMiniType<GameSummary>;

/** `moves` counts the moves so far, so that a missing or repeated line shows. */
const lineSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('start'),
    moves: z.int(),
    start: z.looseObject({
      id: z.string(),
      startedAt: z.number(),
      players,
      beats,
      houseCards: z.optional(z.array(houseCardSchema)),
    }),
  }),
  z.object({
    type: z.literal('move'),
    moves: z.int(),
    record: z.looseObject({
      seat: z.int(),
      move: z.looseObject({ type: z.string() }),
      beats,
      players: z.optional(players),
    }),
  }),
  z.object({ type: z.literal('end'), moves: z.int(), summary: summarySchema }),
]);

export type JournalLine = z.infer<typeof lineSchema>;
type StoredBeat = z.infer<typeof beats>[number];

/** Format 1 had the whole state in each beat, which is a patch that replaces everything. */
function withPatches(line: Fields): Fields {
  const part = line.type === 'start' ? 'start' : 'record';
  const holder = line[part];
  if (!isFields(holder) || !Array.isArray(holder.beats)) return line;
  const patched = holder.beats.map((beat) => beat?.after && { event: beat.event, patch: [beat.after] });
  return { ...line, [part]: { ...holder, beats: patched } };
}

export const JOURNAL: Format = { upgrades: [withPatches] };

export function readLine(text: string): JournalLine | 'newer' | null {
  const fields = decodeLine(JOURNAL, text);
  return fields === 'newer' ? fields : (lineSchema.safeParse(fields).data ?? null);
}

/** A flip's `call` is the only text in any event, and its card can say it again. */
const withoutWords = (event: PublicEvent): PublicEvent =>
  event.type === 'flipped' && event.call ? { ...event, call: undefined } : event;

export const packBeats = (before: State | undefined, played: readonly Beat[]): object[] =>
  played.map(({ event, after }, index) => ({
    event: withoutWords(event),
    patch: patchBetween(played[index - 1]?.after ?? before, after),
  }));

/** The checksum vouches for the engine's own data, which no schema repeats. */
export function unpackBeats(before: State | undefined, stored: readonly StoredBeat[]): Beat[] {
  let after: unknown = before;
  return stored.map(({ event, patch }) => {
    after = applyPatch(after, patch);
    return { event: sayEvent(event as PublicEvent, english), after: after as State };
  });
}
