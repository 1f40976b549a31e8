import type { Regular } from '../../src-shared/club';
import { type Message, msg } from '../../src-shared/language/message';
import { itemAt } from '../../src-shared/table';

/** Fewer times than this is not yet a habit. */
const NOTABLE = 2;

/** One true thing about a regular. It changes from game to game, unless they are on a streak. */
export function greetingOf(regular: Regular): Message {
  const { name, games, wins, streak, bestStreak, bluffs, bluffSuccess, nemesis, nemesisHits } = regular;
  if (streak >= NOTABLE) {
    return msg('{name} is on a streak of {count, plural, one {# win} other {# wins}}.', {
      name,
      count: streak,
    });
  }
  const worked = Math.round(bluffs * (bluffSuccess ?? 0));
  const facts = [
    wins > 0 &&
      msg(
        '{name} has {wins, plural, one {# win} other {# wins}} from {games, plural, one {# game} other {# games}} here.',
        { name, wins, games },
      ),
    bestStreak >= NOTABLE &&
      msg('{name} once won {count, plural, one {# game} other {# games}} in a row.', {
        name,
        count: bestStreak,
      }),
    worked >= NOTABLE &&
      msg('{name} has got away with {count, plural, one {# bluff} other {# bluffs}}.', {
        name,
        count: worked,
      }),
    nemesis !== null &&
      nemesisHits >= NOTABLE &&
      msg('{name} has hit {nemesis}’s Skull {count, plural, one {# time} other {# times}}.', {
        name,
        nemesis,
        count: nemesisHits,
      }),
  ].filter((fact) => fact !== false);
  return facts.length > 0
    ? itemAt(facts, games % facts.length)
    : msg('{name} has played {count, plural, one {# game} other {# games}} here.', { name, count: games });
}
