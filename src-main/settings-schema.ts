/** The shape of the settings, whether they come from a phone or from a file. */
import * as z from 'zod/mini';
import { FEWEST_PLAYERS, MODES, MOST_PLAYERS, RULE_INTERVALS } from '../src-shared/game';
import { type Settings, SPEEDS, TURN_SECONDS } from '../src-shared/party';

const id = z.string().check(z.maxLength(64));
const count = z.int().check(z.gte(0));
const volume = z.number().check(z.gte(0), z.lte(100));

export const settingsSchema = z.object({
  mode: z.enum(MODES),
  deck: z.array(id),
  pinned: z.array(id),
  ruleEvery: z.literal(RULE_INTERVALS),
  starter: z.nullable(id),
  speed: z.enum(SPEEDS),
  turnSeconds: z.literal(TURN_SECONDS),
  effectsVolume: volume,
  musicVolume: volume,
  muted: z.boolean(),
  reducedMotion: z.boolean(),
  ruleChoice: z.boolean(),
  mostRules: count,
  suddenDeath: count,
  seats: z.int().check(z.gte(FEWEST_PLAYERS), z.lte(MOST_PLAYERS)),
  firstTo: count,
  language: z.nullable(id),
}) satisfies z.ZodMiniType<Settings>;
