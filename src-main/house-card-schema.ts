/** The shape of a house card, as it is stored and as a host sends it. */
import * as z from 'zod/mini';
import {
  HOUSE_EFFECT_IDS,
  HOUSE_EFFECTS,
  HOUSE_PICTURES,
  type HouseCard,
  type HouseEffect,
  type HousePicture,
  MOST_HOUSE_CARDS,
  MOST_HOUSE_EFFECTS,
} from '../src-shared/house-cards';

/** Far above the limits in graphemes, which are checked where they can be explained. */
const MOST_CHARACTERS = 4000;

export const HOUSE_ID_PREFIX = 'house-';

export function hasRightAmount({ effect, amount }: HouseEffect): boolean {
  const { range } = HOUSE_EFFECTS[effect];
  if (!range || amount === undefined) return !range && amount === undefined;
  return Number.isInteger(amount) && amount >= range.least && amount <= range.most;
}

const text = z.string().check(z.minLength(1), z.maxLength(MOST_CHARACTERS));
const effect = z
  .object({ effect: z.enum(HOUSE_EFFECT_IDS), amount: z.optional(z.int()) })
  .check(z.refine(hasRightAmount));

export const houseCardSchema = z.object({
  id: z.string().check(z.startsWith(HOUSE_ID_PREFIX), z.maxLength(64)),
  name: text,
  text,
  picture: z.enum(Object.keys(HOUSE_PICTURES) as HousePicture[]),
  effects: z.array(effect).check(z.maxLength(MOST_HOUSE_EFFECTS)),
}) satisfies z.ZodMiniType<HouseCard>;

export const houseCardsSchema = z.array(houseCardSchema).check(z.maxLength(MOST_HOUSE_CARDS));
