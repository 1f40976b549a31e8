/** The shape of a referee script, and plain words for what is wrong with one. */
import * as z from 'zod/mini';
import { CARDS, MODES, type Move, RULE_INTERVALS, type Seat } from '../../src-shared/game';
import type { Result } from '../game/state';
import { moveSchema } from '../move-schema';

const scriptSchema = z.object({
  mode: z.enum(MODES),
  players: z.int(),
  moves: z.array(z.unknown()),
  starter: z._default(z.int(), 0),
  rules: z.optional(z.array(z.string())),
  deck: z.optional(z.array(z.string())),
  ruleEvery: z.optional(z.literal(RULE_INTERVALS)),
  hands: z.optional(z.array(z.array(z.enum(CARDS)))),
  points: z.optional(z.array(z.int())),
  ruleChoice: z.optional(z.boolean()),
  mostRules: z.optional(z.int()),
  suddenDeath: z.optional(z.int()),
  seed: z._default(z.int(), 0),
});

const seatedMoveSchema = z.intersection(z.object({ seat: z.int() }), moveSchema);

type Script = z.infer<typeof scriptSchema>;
type SeatedMove = Move & { seat: Seat };
type FieldOf<Shape> = Shape extends unknown ? keyof Shape : never;

/** Free text for whoever reads the script. */
const REMARKS = ['name', 'comment'];

const oneOf = (values: readonly unknown[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values.map((value) => JSON.stringify(value)));

const EXPECTED: Record<FieldOf<Script | SeatedMove>, string> = {
  mode: oneOf(MODES),
  players: 'a whole number',
  moves: 'a list of moves',
  starter: 'a seat number',
  rules: 'a list of rule card ids',
  deck: 'a list of rule card ids',
  ruleEvery: oneOf(RULE_INTERVALS),
  hands: `a list of cards for each seat, each card ${oneOf(CARDS)}`,
  points: 'a list with a whole number for each seat',
  ruleChoice: 'true or false',
  mostRules: 'a whole number',
  suddenDeath: 'a whole number',
  seed: 'a whole number',
  seat: 'a seat number',
  type: oneOf(moveSchema.def.options.flatMap(({ shape }) => [...shape.type.def.values])),
  cards: `a list of cards, each ${oneOf(CARDS)}`,
  amount: 'a whole number',
  stack: 'a seat number',
  from: oneOf(['top', 'bottom']),
  use: 'a rule card id',
  rule: 'a rule card id',
  card: oneOf(CARDS),
  index: 'a whole number',
};

function read<Value extends object>(
  schema: z.ZodMiniType<Value>,
  input: unknown,
  noun: string,
): Result<Value> {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    return { ok: false, reason: `A ${noun} must be a JSON object.` };
  }
  const parsed = schema.safeParse(input);
  if (!parsed.success) {
    const field = parsed.error.issues[0]?.path[0] as keyof typeof EXPECTED;
    const given = JSON.stringify(Reflect.get(input, field));
    const reason = given
      ? `"${field}" must be ${EXPECTED[field]}, not ${given.length > 60 ? `${given.slice(0, 60)}…` : given}.`
      : `This ${noun} needs "${field}": ${EXPECTED[field]}.`;
    return { ok: false, reason };
  }
  // A misspelt field that was ignored would play another game than the one that was meant.
  const stray = Object.keys(input).find((key) => !Object.hasOwn(parsed.data, key) && !REMARKS.includes(key));
  return stray === undefined
    ? { ok: true, value: parsed.data }
    : { ok: false, reason: `"${stray}" is not a field of this ${noun}.` };
}

export const readScript = (input: unknown): Result<Script> => read(scriptSchema, input, 'script');

export const readMove = (input: unknown): Result<SeatedMove> => read(seatedMoveSchema, input, 'move');
