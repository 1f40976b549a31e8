import type { Counts, Mode } from '../../src-shared/game';
import { MOST_CARDS } from '../../src-shared/game';

/** The values that rule cards can turn. dials.ts says how several cards' values merge. */
export interface Dials {
  fewestCardsPlayed: number;
  /** A player whose stack has this many cards may play no more. */
  tallestStack: number;
  /** After playing, a player may open in the same turn. */
  mayFollowUp: boolean;
  lowestOpening: number;
  /** Sides of the die that decides the opening bid, or 0. */
  openingDie: number;
  smallestRaise: number;
  passIsFinal: boolean;
  sealedRaises: boolean;
  /** Roses needed beyond the bid; may be negative. */
  extraRoses: number;
  /** The same, for the player who opened the bidding. */
  openerRoses: number;
  /** Roses needed, however low the bid. */
  fewestRoses: number;
  anyStackFirst: boolean;
  /** The first flip from a rival's stack is from the rival with the highest bid. */
  outbidFirst: boolean;
  /** A rival's stack, once flipped from, must be used up before any other. */
  finishStacks: boolean;
  bottomFlips: boolean;
  dudsAreSkulls: boolean;
  /** Wins over `dudsAreSkulls`. */
  ownDudsAreRoses: boolean;
  pointsWon: number;
  /** A lost challenge also costs a point. */
  pointLost: boolean;
  /** Cards lost for failing on one's own stack. */
  ownLossCost: number;
  lossesShown: boolean;
}

/** Classic and Skrull are two sets of values, not two code paths. */
interface ModeRules {
  hand: Counts;
  firstCardsAtOnce: boolean;
  mostCardsPlayed: number;
  hasRuleDeck: boolean;
  dials: Dials;
}

const PLAIN: Dials = {
  fewestCardsPlayed: 1,
  tallestStack: MOST_CARDS,
  mayFollowUp: false,
  lowestOpening: 1,
  openingDie: 0,
  smallestRaise: 1,
  passIsFinal: false,
  sealedRaises: false,
  extraRoses: 0,
  openerRoses: 0,
  fewestRoses: 1,
  anyStackFirst: false,
  outbidFirst: false,
  finishStacks: false,
  bottomFlips: false,
  dudsAreSkulls: false,
  ownDudsAreRoses: false,
  pointsWon: 1,
  pointLost: false,
  ownLossCost: 1,
  lossesShown: false,
};

export const MODE_RULES: Record<Mode, ModeRules> = {
  skrull: {
    hand: { rose: 3, skull: 1, dud: 1 },
    firstCardsAtOnce: false,
    mostCardsPlayed: MOST_CARDS,
    hasRuleDeck: true,
    dials: { ...PLAIN, lowestOpening: 2 },
  },
  classic: {
    hand: { rose: 3, skull: 1, dud: 0 },
    firstCardsAtOnce: true,
    mostCardsPlayed: 1,
    hasRuleDeck: false,
    dials: { ...PLAIN, passIsFinal: true },
  },
};
