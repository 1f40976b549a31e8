/** party.json: an evening as it is stored. Every field that format 1 lacks is optional. */

import * as z from 'zod/mini';
import { PERIODS } from '../../../src-shared/club';
import { MODES } from '../../../src-shared/game';
import { BOT_LEVELS, EMBLEMS, SCREENS } from '../../../src-shared/party';
import { NEWS, type NewsKind } from './news';

const count = z.int().check(z.gte(0));
const text = z.string();
const flag = z.boolean();
const emblem = z.enum(EMBLEMS);
const level = z.enum(BOT_LEVELS);
const optional = <Shape extends z.core.$ZodShape>(shape: Shape) => z.partial(z.object(shape)).shape;

const member = z.object({
  id: text,
  name: text,
  emblem,
  /** A `PhoneId`. */
  tokenHash: z.nullable(text),
  bot: z.nullable(z.object({ level, temperament: text })),
  standIn: z.nullable(level),
  wantsSeat: flag,
  streak: count,
  predictions: z.object({ right: count, made: count }),
  ...optional({
    formerIds: z.array(text),
    played: z.array(text),
    coach: flag,
    seriesWins: count,
    left: flag,
    filler: flag,
    heir: text,
  }),
});

const reelSource = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lesson'), mode: z.enum(MODES) }),
  z.object({ kind: z.literal('replay'), game: text }),
  z.object({ kind: z.literal('highlights') }),
]);

export const partyRecordSchema = z.object({
  code: text.check(z.minLength(1)),
  tableKey: text.check(z.minLength(1)),
  /** In milliseconds since 1970. */
  savedAt: z.number(),
  nextId: count,
  players: z.array(member),
  audience: z.array(member),
  host: z.nullable(text),
  locked: flag,
  paused: flag,
  game: z.nullable(text),
  /** The game, once the scores include it. */
  scoredGame: z.nullable(text),
  scores: z.array(
    z.object({ member: text, name: text, emblem, bot: flag, games: count, wins: count, points: count }),
  ),
  ...optional({
    leavers: z.array(member),
    chosen: z.nullable(z.array(text)),
    screen: z.enum(SCREENS),
    famePeriod: z.enum(PERIODS),
    screenRow: count,
    skipping: flag,
    cheers: z.record(text, text),
    applauded: flag,
    reel: z.nullable(z.object({ source: reelSource, step: count, playing: flag, animates: flag })),
    requests: z.array(
      z.object({ id: text, kind: z.enum(['reclaim', 'take-over']), player: text, from: text }),
    ),
    news: z.array(z.object({ to: text, kind: z.enum(Object.keys(NEWS) as NewsKind[]) })),
    votes: z.record(text, z.enum(['wins', 'loses'])),
    shownStacks: z.array(count),
    progress: z.object({ tv: count, phones: count, ms: count, holding: flag }),
    timer: z.nullable(z.object({ prompts: z.array(text), total: count, left: count })),
  }),
});

export type PartyRecord = z.infer<typeof partyRecordSchema>;
