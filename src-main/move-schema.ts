/** The shape of a move. Whether it is legal is the engine's business, which can say why not. */
import * as z from 'zod/mini';
import { CARDS, type Move } from '../src-shared/game';

const card = z.enum(CARDS);
const ruleId = z.string().check(z.maxLength(64));

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('play'), cards: z.array(card) }),
  z.object({ type: z.literal('bid'), amount: z.int() }),
  z.object({ type: z.literal('roll') }),
  z.object({ type: z.literal('pass') }),
  z.object({
    type: z.literal('flip'),
    stack: z.int(),
    from: z.optional(z.enum(['top', 'bottom'])),
    use: z.optional(ruleId),
  }),
  z.object({ type: z.literal('peek'), stack: z.int() }),
  z.object({ type: z.literal('discard'), card }),
  z.object({ type: z.literal('take'), index: z.int() }),
  z.object({ type: z.literal('appoint'), starter: z.int() }),
  z.object({ type: z.literal('choose'), rule: ruleId }),
]) satisfies z.ZodMiniType<Move>;
