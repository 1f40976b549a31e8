/** party.json: an evening as it is stored. Every field that format 1 lacks is optional. */
import * as z from 'zod/mini';
import { BOT_LEVELS, EMBLEMS, SCREENS } from '../../../src-shared/party';

const count = z.int().check(z.gte(0));
const text = z.string();
const emblem = z.enum(EMBLEMS);
const level = z.enum(BOT_LEVELS);

const member = z.object({
  id: text,
  name: text,
  emblem,
  /** SHA-256 of the device's token. */
  tokenHash: z.nullable(text),
  bot: z.nullable(z.object({ level, temperament: text })),
  standIn: z.nullable(level),
  wantsSeat: z.boolean(),
  streak: count,
  predictions: z.object({ right: count, made: count }),
});

export const partyRecordSchema = z.object({
  code: text.check(z.minLength(1)),
  tableKey: text.check(z.minLength(1)),
  savedAt: z.number(),
  nextId: count,
  players: z.array(member),
  audience: z.array(member),
  host: z.nullable(text),
  locked: z.boolean(),
  paused: z.boolean(),
  game: z.nullable(text),
  scoredGame: z.nullable(text),
  scores: z.array(
    z.object({
      member: text,
      name: text,
      emblem,
      bot: z.boolean(),
      games: count,
      wins: count,
      points: count,
    }),
  ),
  screen: z.optional(z.enum(SCREENS)),
});

export type PartyRecord = z.infer<typeof partyRecordSchema>;
