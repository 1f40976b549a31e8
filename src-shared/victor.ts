import type { Seat } from './game';
import type { Figure, PartyView } from './party';

/** Whom the end of a game honours. A champion need not have won it: joining two names adds up their wins. */
export const victorOf = ({ series, champion, players }: PartyView, winner: Seat | null): Figure | undefined =>
  series?.wins.find(({ name }) => name === champion) ?? players[winner ?? -1];
