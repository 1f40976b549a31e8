/**
 * Whether a new `firstTo` sets everyone's wins back to none. A series can be made longer or shorter,
 * but no setting crowns or uncrowns anyone.
 */
export const wipesSeries = (from: number, to: number, mostWins: number): boolean =>
  to !== from && mostWins > 0 && mostWins >= Math.min(from, to);
