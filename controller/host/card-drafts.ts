/** Cards that are not saved yet. The host's turn, a stray swipe or a reload closes the editor, and must not cost the words. */
import type { RuleId } from '../../src-shared/game';
import {
  DEFAULT_HOUSE_PICTURE,
  HOUSE_EFFECTS,
  HOUSE_PICTURES,
  type HouseCard,
} from '../../src-shared/house-cards';

export type Draft = Omit<HouseCard, 'id'>;

/** Serves until a reload where storage is blocked. */
const held = new Map<RuleId | undefined, Draft | null>();

const keyFor = (id: RuleId | undefined): string => `skrull-card:${id ?? 'new'}`;

/** Another version of Skrull may have stored it, with a picture or an effect that this one lacks. */
function stored(id: RuleId | undefined): Draft | null {
  try {
    const text = localStorage.getItem(keyFor(id));
    if (text === null) return null;
    const draft: Draft = JSON.parse(text);
    return {
      name: String(draft.name),
      text: String(draft.text),
      picture: draft.picture in HOUSE_PICTURES ? draft.picture : DEFAULT_HOUSE_PICTURE,
      effects: draft.effects.filter(({ effect }) => effect in HOUSE_EFFECTS),
    };
  } catch {
    return null;
  }
}

/** `id` is undefined for a new card. */
export const draftOf = (id: RuleId | undefined): Draft | null =>
  held.has(id) ? (held.get(id) ?? null) : stored(id);

/** Null forgets the draft. */
export function keepDraft(id: RuleId | undefined, draft: Draft | null): void {
  held.set(id, draft);
  try {
    if (draft) localStorage.setItem(keyFor(id), JSON.stringify(draft));
    else localStorage.removeItem(keyFor(id));
  } catch {
    // Blocked or full.
  }
}
