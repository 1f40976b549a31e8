/** Turns what arrives on a socket into a `ClientMessage`, or into the reason that it is not one. */
import * as z from 'zod/mini';
import { PERIODS } from '../../src-shared/club';
import { MODES } from '../../src-shared/game';
import { type Message, msg } from '../../src-shared/language/message';
import { BOT_LEVELS, EMBLEMS, MOST_SLOTS, REACTIONS, SCREENS } from '../../src-shared/party';
import type { ClientMessage } from '../../src-shared/protocol';
import { moveSchema } from '../move-schema';
import { settingsSchema } from '../settings-schema';

const word = z.string().check(z.maxLength(128));
const id = z.int().check(z.gte(0));
const level = z.enum(BOT_LEVELS);
/** The party judges names, and can say what is wrong with one. */
const name = z.string();

function command<Type extends string, Fields extends z.core.$ZodShape>(
  type: Type | Type[],
  fields: Fields,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type>; id: typeof id } & Fields> {
  return z.object({ type: z.literal([type].flat() as Type[]), id, ...fields }) as never;
}

const hello = z.literal('hello');

const messageSchema = z.discriminatedUnion('type', [
  z.discriminatedUnion('role', [
    z.object({
      type: hello,
      role: z.literal('phone'),
      code: word,
      token: word.check(z.minLength(1)),
      slot: z.optional(id.check(z.lt(MOST_SLOTS))),
      locale: z.optional(word),
      brief: z.optional(z.boolean()),
    }),
    z.object({
      type: hello,
      role: z.literal('table'),
      code: z.optional(word),
      key: z.optional(word),
      locale: z.optional(word),
    }),
  ]),
  z.object({ type: z.literal('ping') }),

  command('set-locale', { locale: word }),
  command('list-rules', {}),
  command('list-regulars', { period: z.optional(z.enum(PERIODS)) }),
  command(['list-history', 'skip-to-end', 'highlights', 'my-record'], {}),

  command(['leave', 'cancel-ask', 'take-back', 'claim-host', 'show-cards'], {}),
  command('join', { name, firstGame: z.optional(z.boolean()) }),
  command('coach', { on: z.boolean() }),
  command('aim', { stack: z.nullish(id), index: z.nullish(id) }),
  command('cheer', { rule: word }),
  command('move', { prompt: word, move: moveSchema }),
  command('pick-emblem', { emblem: z.enum(EMBLEMS) }),
  command('ask-seat', { player: word }),
  command('want-seat', { wanted: z.boolean() }),
  command('react', { reaction: z.enum(REACTIONS) }),
  command('predict', { choice: z.enum(['wins', 'loses']) }),

  command(['start', 'end-game', 'new-evening', 'play-unsaved', 'export-cards'], {}),
  command('list-games', { before: z.optional(word), limit: z.optional(id.check(z.gte(1))) }),
  command('configure', { settings: z.partial(settingsSchema) }),
  command('pause', { paused: z.boolean() }),
  command('lock', { locked: z.boolean() }),
  command('add-bot', { level }),
  command('stand-in', { player: word, level: z.nullable(level) }),
  command(['remove', 'make-host'], { member: word }),
  command('rename', { member: word, name }),
  command('reorder', { order: z.array(word) }),
  command('answer-request', { request: word, approved: z.boolean() }),
  command('show', { screen: z.enum(SCREENS), period: z.optional(z.enum(PERIODS)), row: z.optional(id) }),
  command('pick-address', { address: word }),
  command('set-wifi', { wifi: z.nullable(z.object({ name: word, password: word })) }),
  command('dismiss', { notice: word }),
  command('teach', { mode: z.enum(MODES) }),
  command('replay', { game: word }),
  command('reel', { action: z.enum(['play', 'pause', 'next', 'previous', 'close']) }),
  command('reel-to', { round: z.int() }),
  command('swap', { out: word, in: word }),
  command('save-card', { card: z.looseObject({ name, text: z.string() }) }),
  command('delete-card', { card: word }),
  command('import-cards', { data: z.base64() }),
  command('rename-regular', { name, to: name }),
  command('merge-regulars', { name, into: name }),
  command('forget-regular', { name }),
]);

/** Never, which nothing can be assigned to, if the protocol has a message that the schema lacks. */
type Checked = [ClientMessage] extends [z.infer<typeof messageSchema>] ? ClientMessage : never;

/** `id` is there whenever the sender gave one, so that it can tell which command was refused. */
export type Parsed = { message: Checked; id: number | null } | { fault: Message; id: number | null };

function describe(path: PropertyKey[] = []): Message {
  if (path.length === 0) return msg('A message must be a JSON object.');
  if (path.length === 1 && path[0] === 'type')
    return msg('That is not a type of message that the host knows.');
  return msg('The message\'s "{field}" is missing or not valid.', { field: path.join('.') });
}

export function parseMessage(
  data: Buffer,
  isBinary: boolean,
  mostBytes: number,
  mostImportBytes = mostBytes,
): Parsed {
  if (isBinary) return { fault: msg('A message must be text, not binary.'), id: null };
  let json: { id?: unknown; type?: unknown } | null;
  try {
    json = JSON.parse(data.toString());
  } catch {
    return { fault: msg('That message is not valid JSON.'), id: null };
  }
  const id = Number.isSafeInteger(json?.id) ? Number(json?.id) : null;
  const limit = json?.type === 'import-cards' ? mostImportBytes : mostBytes;
  if (data.length > limit)
    return { fault: msg('That is too long: the limit is {limit} bytes.', { limit: String(limit) }), id };
  const parsed = messageSchema.safeParse(json);
  if (parsed.success) return { message: parsed.data, id };
  return { fault: describe(parsed.error.issues[0]?.path), id };
}
