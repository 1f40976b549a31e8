/** The host's choice of rule cards. */
import type { RuleId } from '../game';
import type { Settings } from '../party';
import type { Standing } from './page';

export type Selection = Pick<Settings, 'deck' | 'pinned'>;

/** On the TV, one press moves a card on. */
export const NEXT_STANDING: Record<Standing, Standing> = { deck: 'pinned', pinned: 'out', out: 'deck' };

export function standingOf({ deck, pinned }: Selection, id: RuleId): Standing {
  if (pinned.includes(id)) return 'pinned';
  return deck.includes(id) ? 'deck' : 'out';
}

export function withStanding({ deck, pinned }: Selection, id: RuleId, standing: Standing): Selection {
  const set = (ids: RuleId[], included: boolean): RuleId[] =>
    included ? [...new Set([...ids, id])] : ids.filter((other) => other !== id);
  return { deck: set(deck, standing !== 'out'), pinned: set(pinned, standing === 'pinned') };
}

export function sameCards(one: Selection, other: Selection): boolean {
  const ids = [...one.deck, ...one.pinned, ...other.deck, ...other.pinned];
  return ids.every((id) => standingOf(one, id) === standingOf(other, id));
}
