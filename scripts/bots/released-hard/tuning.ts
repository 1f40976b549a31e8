/** The numbers behind its judgement. */
export const TUNING = {
  /** A seat's strength is multiplied by these for a point, and for owning a Skull. */
  point: 2.4,
  skull: 1.45,
  /** Strength goes as the number of cards owned, to this power. */
  cards: 1.25,
  /** The share of a rival's strength that is lost by bidding with no regard for their cards. */
  heedless: 0.55,
  /** Its own odds are raised to this power, since a bid that nobody raises is bad news. */
  caution: 1.45,
  /** A rival's odds are raised to this power. */
  doubt: 1,
  /** The chance that a challenger turns to its stack first, before and after it has bid. */
  trustIfSilent: 0.4,
  trustIfBidding: 0.8,
  /** Scales the chance that a rival raises. */
  raising: 1.02,
  /** Of the rivals who would dare the highest bid, the share who go straight to it. */
  leaping: 0.5,
  /** Added to the worth of putting down a trap, of a bluff, of opening, and of each card played. */
  trapBonus: -0.01,
  bluffBonus: -0.012,
  openingBonus: 0,
  cardBonus: -0.007,
  /** Added to a trap's worth when every rival is heedless. */
  wildTrapBonus: 0.16,
};

export type Tuning = typeof TUNING;
