/** The club: people who have finished a game here, as screens see them. */

export const PERIODS = ['tonight', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** Where every rating begins. */
export const FIRST_RATING = 1000;

export interface RatingPoint {
  /** When the game began, in milliseconds since 1970. */
  at: number;
  rating: number;
}

/** The figures are those of the period that was asked for, apart from `streak` and `rating`. */
export interface Regular {
  name: string;
  games: number;
  wins: number;
  /** Wins in a row, up to their latest game. */
  streak: number;
  /** The longest with a game in the period. */
  bestStreak: number;
  /** Rounds in which they chose to bid, and those in which a bid of theirs was over their own Skull. */
  bids: number;
  bluffs: number;
  /** `bluffs` over `bids`, from 0 to 1. Null if they never bid. */
  bluffRate: number | null;
  /** The share of their bluffs that someone outbid, from 0 to 1. Null if they never bluffed. */
  bluffSuccess: number | null;
  /** The regular whose Skull they have hit most, and how often. */
  nemesis: string | null;
  nemesisHits: number;
  /** A whole number. */
  rating: number;
  /** After their games, oldest first, thinned to 20 points at most. The last is `rating`. */
  ratings: RatingPoint[];
}

/** A player's id, and the name that the club lists them under, which may be spelt differently. */
export interface SeatedRegular {
  player: string;
  name: string;
}
