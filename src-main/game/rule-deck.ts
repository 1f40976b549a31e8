/** How rule cards are drawn, come into play and leave it. */
import type { RuleId, Seat, Table } from '../../src-shared/game';
import { isIn, isSuddenDeath, itemAt } from '../../src-shared/table';
import type { Draft } from './draft';
import type { RuleCard } from './rule-card';

/** The card would do nothing in the round that `table` is about to play. */
const isIdle = (card: RuleCard | undefined, table: Table): boolean =>
  (card?.idleInSuddenDeath && isSuddenDeath(table)) ||
  (card?.idleBeside?.some((id) => table.rules.includes(id)) ?? false);

/** Takes up to `count` cards for `round` out of the deck, passing over those that would do nothing. */
export function drawRules(draft: Draft, count: number, round: number): RuleId[] {
  const table = { ...draft.table, round };
  const left = table.deck.filter((id) => !isIdle(draft.ruleSet.card(id), table));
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
