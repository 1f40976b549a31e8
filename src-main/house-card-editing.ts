/** Checks a card that a host typed or imported, and adds it to their others. */
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { RuleId } from '../src-shared/game';
import {
  DEFAULT_HOUSE_PICTURE,
  HOUSE_EFFECT_IDS,
  HOUSE_EFFECTS,
  HOUSE_NAME_GRAPHEMES,
  HOUSE_PICTURES,
  HOUSE_TEXT_GRAPHEMES,
  type HouseCard,
  type HouseEffect,
  type HousePicture,
  MOST_HOUSE_CARDS,
  MOST_HOUSE_EFFECTS,
} from '../src-shared/house-cards';
import { type Message, msg } from '../src-shared/language/message';
import { cleanText, graphemeCount, nameKey } from '../src-shared/names';
import { RULE_TEXTS } from './game/deck';
import { HOUSE_ID_PREFIX, hasRightAmount } from './house-card-schema';

export type Checked<Value> = { ok: true; value: Value } | { ok: false; message: Message };
type CardContents = Omit<HouseCard, 'id'>;

/** Room for a text of nothing but emoji, while a full set of cards still fits one file. */
const MOST_BYTES_EACH = 16;
const FIELDS = ['id', 'name', 'text', 'picture', 'effects'];

export const refuse = (message: Message): { ok: false; message: Message } => ({ ok: false, message });

export const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null ? { ...value } : {};

const isLongerThan = (most: number, text: string): boolean =>
  Buffer.byteLength(text) > most * MOST_BYTES_EACH || graphemeCount(text) > most;

/** Empty unless it is text that can be seen. */
const tidied = (typed: unknown): string => (typeof typed === 'string' ? cleanText(typed) : '');

/** A value of any kind, short enough to quote. */
const quoted = (value: unknown): string => (tidied(value) || (JSON.stringify(value) ?? '')).slice(0, 40);

function readEffect(input: unknown): Checked<HouseEffect> {
  const fields = fieldsOf(input);
  const effect = HOUSE_EFFECT_IDS.find((id) => id === fields.effect);
  if (!effect)
    return refuse(msg('There is no effect “{effect}”.', { effect: quoted(fields.effect ?? input) }));
  const { range } = HOUSE_EFFECTS[effect];
  if (!range) {
    return fields.amount === undefined
      ? { ok: true, value: { effect } }
      : refuse(msg('The effect “{effect}” takes no amount.', { effect }));
  }
  const value = { effect, amount: typeof fields.amount === 'number' ? fields.amount : undefined };
  if (hasRightAmount(value)) return { ok: true, value };
  return refuse(
    msg('The effect “{effect}” needs an amount from {least} to {most}.', {
      effect,
      least: range.least,
      most: range.most,
    }),
  );
}

function readEffects(input: unknown): Checked<HouseEffect[]> {
  if (!Array.isArray(input) || input.length > MOST_HOUSE_EFFECTS) {
    return refuse(
      msg('A card takes a list of at most {most, plural, one {# effect} other {# effects}}.', {
        most: MOST_HOUSE_EFFECTS,
      }),
    );
  }
  const effects: HouseEffect[] = [];
  for (const each of input) {
    const read = readEffect(each);
    if (!read.ok) return read;
    if (effects.some(({ effect }) => effect === read.value.effect))
      return refuse(msg('A card cannot have the same effect twice.'));
    effects.push(read.value);
  }
  return { ok: true, value: effects };
}

/** A card's name, if it has one that can be shown. */
export function nameIn(input: unknown): string | null {
  const name = tidied(fieldsOf(input).name);
  return name && !isLongerThan(HOUSE_NAME_GRAPHEMES, name) ? name : null;
}

function readCard(input: unknown): Checked<CardContents> {
  const fields = fieldsOf(input);
  const [name, text] = [tidied(fields.name), tidied(fields.text)];
  if (!name) return refuse(msg('Give the card a name.'));
  if (isLongerThan(HOUSE_NAME_GRAPHEMES, name)) {
    return refuse(
      msg('The card’s name is too long: {most, plural, one {# character} other {# characters}} at most.', {
        most: HOUSE_NAME_GRAPHEMES,
      }),
    );
  }
  if (!text) return refuse(msg('Write the card’s rule, in a sentence.'));
  if (isLongerThan(HOUSE_TEXT_GRAPHEMES, text)) {
    return refuse(
      msg('The card’s rule is too long: {most, plural, one {# character} other {# characters}} at most.', {
        most: HOUSE_TEXT_GRAPHEMES,
      }),
    );
  }
  // A misspelt "effects" that was ignored would leave a card that does not do what it says.
  const stray = Object.keys(fields).find((field) => !FIELDS.includes(field));
  if (stray !== undefined) return refuse(msg('A card has no field “{field}”.', { field: quoted(stray) }));
  const wanted = fields.picture ?? DEFAULT_HOUSE_PICTURE;
  const picture = (Object.keys(HOUSE_PICTURES) as HousePicture[]).find((id) => id === wanted);
  if (!picture) return refuse(msg('There is no picture “{picture}”.', { picture: quoted(wanted) }));
  const effects = readEffects(fields.effects ?? []);
  return effects.ok ? { ok: true, value: { name, text, picture, effects: effects.value } } : effects;
}

/** From the card itself, so that a new card does not inherit a deleted one's id. */
function idFor(contents: CardContents, cards: readonly HouseCard[]): RuleId {
  for (let attempt = 0; ; attempt++) {
    const hash = createHash('sha256')
      .update(JSON.stringify([attempt, contents]))
      .digest('hex');
    const id = HOUSE_ID_PREFIX + hash.slice(0, 10);
    if (!cards.some((card) => card.id === id)) return id;
  }
}

/** The host's cards afterwards, and the id of the one that was saved. With an `id`, it edits that card. */
export function saveCard(
  cards: readonly HouseCard[],
  draft: unknown,
): Checked<{ cards: HouseCard[]; id: RuleId }> {
  const read = readCard(draft);
  if (!read.ok) return read;
  const { id: edited } = fieldsOf(draft);
  const old = cards.find(({ id }) => id === edited);
  if (edited !== undefined && !old) return refuse(msg('That card has been deleted.'));
  // A resend after a lost reply, or a file imported twice.
  const twin = !old && cards.find(({ id, ...contents }) => isDeepStrictEqual(contents, read.value));
  if (twin) return { ok: true, value: { id: twin.id, cards: [...cards] } };
  const { name } = read.value;
  if ([...RULE_TEXTS, ...cards].some((other) => other !== old && nameKey(other.name) === nameKey(name))) {
    return refuse(msg('There is already a card named “{name}”.', { name }));
  }
  if (!old && cards.length >= MOST_HOUSE_CARDS) {
    return refuse(
      msg('There is room for {most, plural, one {# house card} other {# house cards}}. Delete one first.', {
        most: MOST_HOUSE_CARDS,
      }),
    );
  }
  const card = { id: old?.id ?? idFor(read.value, cards), ...read.value };
  return {
    ok: true,
    value: { id: card.id, cards: old ? cards.with(cards.indexOf(old), card) : [...cards, card] },
  };
}
