import type { Card } from '../src-shared/game';

export interface HeldCard {
  card: Card;
  /** Tells cards of one kind apart on this screen only. */
  key: string;
}

/** `chosen` names the cards that are about to leave the hand, since one Rose is like another to the host. */
export type HandOrder = (cards: readonly Card[], chosen?: readonly string[]) => HeldCard[];

/** A random order that holds as cards leave the hand, so that a finger's position tells nothing. */
export function newHandOrder(random: () => number = Math.random): HandOrder {
  let held: (HeldCard & { rank: number })[] = [];
  let leaving: readonly string[] = [];
  let dealt = 0;
  return (cards, chosen) => {
    const isLeaving = ({ key }: HeldCard): number => Number(leaving.includes(key));
    const stayers = held.sort((first, second) => isLeaving(first) - isLeaving(second));
    held = cards.map((card) => {
      const index = stayers.findIndex((stayer) => stayer.card === card);
      return (index >= 0 && stayers.splice(index, 1)[0]) || { card, key: card + dealt++, rank: random() };
    });
    leaving = chosen ?? leaving;
    return [...held].sort((first, second) => first.rank - second.rank);
  };
}
