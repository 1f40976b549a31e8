/** How rule cards are drawn, come into play and leave it. */
import type { RuleId, Seat, Table } from '../../src-shared/game';
import { isIn, isSuddenDeath, itemAt } from '../../src-shared/table';
import type { Draft } from './draft';
import type { RuleCard } from './rule-card';
import type { RuleSet } from './rule-set';

/** A house card's effect does just what `card` does, so that having both adds nothing. */
function standsInFor(effect: RuleCard, card: RuleCard, table: Table): boolean {
  if (effect.trigger)
    return effect.trigger.at !== 'round-start' && effect.trigger.effect === card.trigger?.effect;
  const turned = effect.dials?.(table, table.starter);
  return !turned?.extraRoses && JSON.stringify(turned) === JSON.stringify(card.dials?.(table, table.starter));
}

/** The card would do nothing in the round that `table` is about to play. A house card always has its sentence. */
function isIdle(id: RuleId, table: Table, ruleSet: RuleSet): boolean {
  const card = ruleSet.card(id);
  if (!card || card.house) return false;
  if (card.idleInSuddenDeath && isSuddenDeath(table)) return true;
  return ruleSet.inPlay(table).some((other) => {
    if (!other.house) return card.idleBeside?.includes(other.id);
    const spoilers = card.idleBeside?.flatMap((spoiler) => ruleSet.card(spoiler) ?? []) ?? [];
    return [card, ...spoilers].some((spoiler) => standsInFor(other, spoiler, table));
  });
}

export function isDeckIdle(table: Table, round: number, ruleSet: RuleSet): boolean {
  if (table.deck.length === 0) return false;
  const then = { ...table, round };
  return table.deck.every((id) => isIdle(id, then, ruleSet));
}

/** Takes up to `count` cards for `round` out of the deck, passing over those that would do nothing. */
export function drawRules(draft: Draft, count: number, round: number): RuleId[] {
  const table = { ...draft.table, round };
  const left = table.deck.filter((id) => !isIdle(id, table, draft.ruleSet));
  const drawn: RuleId[] = [];
  while (drawn.length < count && left.length > 0)
    drawn.push(...left.splice(draft.chance(left.length, 'rule'), 1));
  draft.setTable({ deck: table.deck.filter((id) => !drawn.includes(id)) });
  return drawn;
}

/** The card that must leave when another turns up, if any. */
export function nextToRetire({ rules, pinned = [], mostRules = 0 }: Table): RuleId | undefined {
  const unpinned = rules.filter((id) => !pinned.includes(id));
  return mostRules > 0 && unpinned.length >= mostRules ? itemAt(unpinned, 0) : undefined;
}

/** Ends the offer, if there is one: its other cards go to the end of the deck. */
export function turnUp(draft: Draft, rule: RuleId): void {
  const retired = nextToRetire(draft.table);
  if (retired !== undefined) {
    draft.setTable({ rules: draft.table.rules.filter((id) => id !== retired) });
    draft.announce({ type: 'retired', rule: retired });
  }
  const { offer, ...table } = draft.table;
  const passedOver = offer?.rules.filter((id) => id !== rule) ?? [];
  draft.table = { ...table, rules: [...table.rules, rule], deck: [...table.deck, ...passedOver] };
  draft.announce({ type: 'rule', rule, ...(offer && { chooser: offer.chooser }) });
}

/** The first player who is out, clockwise from the challenger and counting them. Else the challenger. */
export function chooserAfter(table: Table, challenger: Seat): Seat {
  const clockwise = table.seats.map((_, step) => (challenger + step) % table.seats.length);
  return clockwise.find((seat) => !isIn(table, seat)) ?? challenger;
}
