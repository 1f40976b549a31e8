/** Reads settings.json, which people edit by hand: one bad value costs only that setting. */
import { FEWEST_PLAYERS, MODES, MOST_PLAYERS, RULE_INTERVALS, type RuleId } from '../../src-shared/game';
import { type Message, msg } from '../../src-shared/language/message';
import { type Settings, SPEEDS, TURN_SECONDS } from '../../src-shared/party';
import { settingsSchema } from '../settings-schema';
import type { DocumentKind } from './document';
import { unchanged } from './format';

type Expectation = (setting: string) => Message;
interface NamedCard {
  id: RuleId;
  name: string;
}

const oneOf =
  (values: readonly unknown[]): Expectation =>
  (setting) =>
    msg('"{setting}" must be one of {values}', {
      setting,
      values: values.map((value) => JSON.stringify(value)).join(', '),
    });
const between =
  (least: number, most: number): Expectation =>
  (setting) =>
    msg('"{setting}" must be a number from {least} to {most}', { setting, least, most });
const count: Expectation = (setting) => msg('"{setting}" must be a whole number, 0 or more', { setting });
const cardList: Expectation = (setting) => msg('"{setting}" must be a list of rule cards', { setting });
const textOrNull: Expectation = (setting) => msg('"{setting}" must be null or a short text', { setting });
const flag = oneOf([true, false]);

const EXPECTED: Record<keyof Settings, Expectation> = {
  mode: oneOf(MODES),
  deck: cardList,
  pinned: cardList,
  ruleEvery: oneOf(RULE_INTERVALS),
  starter: textOrNull,
  speed: oneOf(SPEEDS),
  turnSeconds: oneOf(TURN_SECONDS),
  effectsVolume: between(0, 100),
  musicVolume: between(0, 100),
  muted: flag,
  reducedMotion: flag,
  ruleChoice: flag,
  mostRules: count,
  suddenDeath: count,
  seats: between(FEWEST_PLAYERS, MOST_PLAYERS),
  firstTo: count,
  language: textOrNull,
};

const isSetting = (key: string): key is keyof Settings => Object.hasOwn(EXPECTED, key);

/** Enough of what someone typed for them to find it, on one line. */
const clipped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd').replace(/^(.{24}).+/su, '$1…');

/** What was plainly meant by " Fast", "30" or "true". */
function tidy(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const text = value.normalize('NFKC').trim().toLowerCase();
  return /^(true|false|0|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text;
}

const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, '');

/** A card may be written as its id or as its name. What is neither stays as it was typed. */
function cardIds(written: unknown, cards: readonly NamedCard[]): unknown {
  if (!Array.isArray(written)) return written;
  const spellings = [...cards.map(({ id }) => [id, id]), ...cards.map(({ id, name }) => [name, id])];
  const ids = new Map(spellings.reverse().map(([spelling = '', id]) => [lettersOf(spelling), id]));
  return written.map((card) =>
    typeof card === 'string' ? (ids.get(lettersOf(card)) ?? clipped(card)) : card,
  );
}

function meaningOf(key: keyof Settings, value: unknown, cards: readonly NamedCard[]): unknown {
  if (EXPECTED[key] === cardList) return cardIds(value, cards);
  // An id or a language tag is not a word, and is taken as it stands.
  return EXPECTED[key] === textOrNull ? value : tidy(value);
}

/** `knownCards` gives every card that a deck may hold. */
export const settingsKind = (knownCards: () => readonly NamedCard[]): DocumentKind<Partial<Settings>> => ({
  name: 'settings',
  upgrades: [unchanged],
  mostBytes: 100_000,
  lenient: true,
  read(fields, complain) {
    const cards = knownCards();
    const settings: Partial<Settings> = {};
    for (const [key, value] of Object.entries(fields)) {
      if (!isSetting(key)) {
        complain(msg('"{setting}" is not a setting', { setting: clipped(key) }));
        continue;
      }
      const parsed = settingsSchema.shape[key].safeParse(meaningOf(key, value, cards));
      if (parsed.success) Object.assign(settings, { [key]: parsed.data });
      else complain(EXPECTED[key](key));
    }
    for (const card of new Set([settings.deck ?? [], settings.pinned ?? []].flat())) {
      if (!cards.some(({ id }) => id === card)) complain(msg('there is no rule card "{card}"', { card }));
    }
    return settings;
  },
});
