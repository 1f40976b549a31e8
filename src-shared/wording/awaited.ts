import type { Table } from '../game';
import { english } from '../language/english';
import type { Cast } from './cast';
import { whoseTurn } from './whose-turn';

/** `whoseTurn` in English, for programs that know nothing of languages. */
export function awaited(table: Table, cast: Cast): string | null {
  const turn = whoseTurn(table, cast);
  return turn && english(turn);
}
