import type { RuleId, RuleText, Seat } from '../game';
import { msg, type Words } from '../language/message';
import { sentences } from '../language/say';

/** The names that a sentence needs. */
export interface Cast {
  players: readonly { name: string }[];
  rules: readonly RuleText[];
  /** For a sentence about the past. */
  formerNames?: Record<Seat, string>;
}

export const seatName = (cast: Omit<Cast, 'rules'>, seat: Seat): Words =>
  cast.formerNames?.[seat] ?? cast.players[seat]?.name ?? msg('Someone');

export const ruleOf = (cast: Cast, id: RuleId): RuleText =>
  cast.rules.find((rule) => rule.id === id) ?? { id, name: id, summary: '', ruling: '' };

/** What a card does. A house card's effects follow its typed sentence, which may have no full stop of its own. */
export function gistOf({ summary, effects = [] }: Pick<RuleText, 'summary' | 'effects'>): string {
  if (effects.length === 0) return summary;
  return sentences([summary.replace(/\p{sc=Han}$/u, '$&。').replace(/\P{P}$/u, '$&.'), ...effects]);
}
