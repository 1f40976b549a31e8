/** Renaming, merging and forgetting all rewrite the results, so that no old name is left in them. */
import { nameKey } from '../../src-shared/names';
import type { Work } from '../slices';
import { type GameResult, keyOf, type Play } from './results';

function* withPlays(results: readonly GameResult[], change: (play: Play) => Play): Work<GameResult[]> {
  const changed: GameResult[] = [];
  for (const result of results) {
    changed.push({ ...result, plays: result.plays.map(change) });
    yield;
  }
  return changed;
}

export function renamed(results: readonly GameResult[], name: string, to: string): Work<GameResult[]> {
  const swap = <Name extends Play['who']>(who: Name): Name | string =>
    keyOf(who) === nameKey(name) ? to : who;
  return withPlays(results, (play) => ({ ...play, who: swap(play.who), hit: play.hit.map(swap) }));
}

/** Their games keep only a number and who won, which the others' ratings rest on. */
export function forgotten(results: readonly GameResult[], name: string): Work<GameResult[]> {
  const key = nameKey(name);
  let number = 1;
  for (const { plays } of results) {
    for (const { who } of plays) if (typeof who === 'number') number = Math.max(number, who + 1);
  }
  return withPlays(results, (play) =>
    keyOf(play.who) === key
      ? { who: number, won: play.won, bids: 0, bluffs: 0, worked: 0, hit: [] }
      : { ...play, hit: play.hit.filter((owner) => nameKey(owner) !== key) },
  );
}
