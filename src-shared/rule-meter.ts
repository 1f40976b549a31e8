import type { Table } from './game';

/** The cards still to be lost before a rule card turns up. Null while no screen should promise one. */
export const lossesUntilRule = ({ deck, deckIdle, offer, winner, ruleEvery, meter }: Table): number | null =>
  deck.length === 0 || deckIdle || offer || winner !== null ? null : Math.max(0, ruleEvery - meter);
