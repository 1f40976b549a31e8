/** The one JSON file in which house cards are exported and imported. docs/contributing/rule-cards.md has its format. */
import type { RuleId } from '../src-shared/game';
import { HOUSE_FILE_BYTES, type HouseCard } from '../src-shared/house-cards';
import { type Message, msg } from '../src-shared/language/message';
import { type Checked, fieldsOf, nameIn, refuse, saveCard } from './house-card-editing';
import { parseJson } from './parse-json';

const FORMAT = 1;

/** Ids stay behind: they mean something only to one host's settings. */
export const exportCards = (cards: readonly HouseCard[]): string =>
  `${JSON.stringify({ format: FORMAT, cards: cards.map(({ id, ...contents }) => contents) }, null, 2)}\n`;

function blame(input: unknown, number: number, cause: Message): Message {
  const name = nameIn(input);
  return name
    ? msg('Nothing was imported. Card {number}, “{name}”: {cause}', { number, name, cause })
    : msg('Nothing was imported. Card {number}: {cause}', { number, cause });
}

/** Adds every card of the file, or none. A card that the host already has, word for word, is skipped. */
export function importCards(
  existing: readonly HouseCard[],
  bytes: Uint8Array,
): Checked<{ cards: HouseCard[]; added: RuleId[] }> {
  const parsed = parseJson(bytes, { file: msg('That file'), mostBytes: HOUSE_FILE_BYTES, lenient: true });
  if (!parsed.ok) return refuse(parsed.message);
  const { format, cards: listed } = Array.isArray(parsed.value)
    ? { format: FORMAT, cards: parsed.value }
    : fieldsOf(parsed.value);
  if (typeof format === 'number' && format > FORMAT)
    return refuse(msg('That file is from a newer Skrull. Update this one to import it.'));
  if (!Array.isArray(listed) || listed.length === 0) return refuse(msg('That file holds no house cards.'));

  let cards = [...existing];
  for (const [index, input] of listed.entries()) {
    // With an id, it would be taken for an edit.
    const saved = saveCard(cards, { ...fieldsOf(input), id: undefined });
    if (!saved.ok) return refuse(blame(input, index + 1, saved.message));
    cards = saved.value.cards;
  }
  return { ok: true, value: { cards, added: cards.slice(existing.length).map(({ id }) => id) } };
}
