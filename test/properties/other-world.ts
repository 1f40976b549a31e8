/** The engine's own leak check: one step, played again in a world that a viewer cannot tell from it. */
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { apply } from '../../src-main/game/apply';
import { choicesFor } from '../../src-main/game/choices';
import { legalMoves } from '../../src-main/game/decision';
import { dialsFor } from '../../src-main/game/dials';
import { viewOf } from '../../src-main/game/state';
import { CARDS } from '../../src-shared/game';
import { cardsOf, countsOf, sizeOf } from '../../src-shared/table';
import { pick } from '../support/playout';

const drawn = (cards, count, chance) =>
  Array.from({ length: count }, () => cards.splice(chance(cards.length, 'card'), 1)[0]);

/** Deals again every card that the viewer cannot see, and changes every other secret. */
function redealt({ table, secrets }, viewer, chance) {
  const others = secrets.seats.filter((_, seat) => seat !== viewer);
  const unseen = [secrets.discards, ...others.map(({ hand }) => hand)].flatMap(cardsOf);
  unseen.push(...others.flatMap(({ stack }) => stack));
  const { peek } = secrets.seats[viewer];
  if (peek) unseen.splice(unseen.indexOf(peek.card), 1);

  const stacks = secrets.stacks.map((stack, seat) => {
    if (seat === viewer) return table.shuffled ? drawn([...stack], stack.length, chance) : stack;
    if (seat === peek?.stack) return [...drawn(unseen, stack.length - 1, chance), peek.card];
    return drawn(unseen, stack.length, chance);
  });
  const seats = secrets.seats.map((known, seat) =>
    seat === viewer
      ? known
      : {
          hand: countsOf(drawn(unseen, sizeOf(known.hand), chance)),
          stack: table.shuffled ? cardsOf(countsOf(stacks[seat])) : stacks[seat],
          ...(known.peek && { peek: { ...known.peek, card: stacks[known.peek.stack].at(-1) } }),
          ...(known.sealed && { sealed: pick([known.sealed, { amount: null }], chance) }),
          ...(known.lost && { lost: known.lost.map(() => pick(CARDS, chance)) }),
          ...(known.gained && { gained: pick(CARDS, chance) }),
        },
  );
  return { table, secrets: { seats, stacks, discards: countsOf(unseen) } };
}

/** A move that looks the same from another seat. */
function lookalike(move, world, seat, chance, ruleSet) {
  const moves = legalMoves(viewOf(world, seat), ruleSet);
  if (move.type === 'play')
    return pick(
      moves.filter(({ cards }) => cards?.length === move.cards.length),
      chance,
    );
  return move.type === 'discard' || world.table.sealed ? pick(moves, chance) : move;
}

/** All that the rules themselves reveal to the viewer. Worlds that differ here may rightly be told apart. */
function reveals({ event, after }, viewer, ruleSet) {
  const known = after.secrets.seats[viewer];
  switch (event.type) {
    case 'flipped':
      return event.card;
    case 'counted':
      return event.skulls;
    case 'unsealed':
      return event.answers;
    case 'peeked':
      return event.seat === viewer && known.peek.card;
    case 'forced':
      return known.stack;
    case 'returned':
      return event.seats.includes(viewer) && known.gained;
    case 'lost':
      return (
        (event.seat === viewer || dialsFor(after.table, event.seat, ruleSet).lossesShown) &&
        after.secrets.seats[event.seat].lost.at(-1)
      );
    default:
      return false;
  }
}

function seenBy({ event, after }, viewer, ruleSet) {
  const view = viewOf(after, viewer);
  return JSON.stringify([event, view, choicesFor(view, ruleSet)]);
}

/** Compares the two worlds beat by beat, until the rules reveal a difference. Gives the events compared. */
export function checkNoLeak({ state, seat, move, again, ruleSet }, chance, engine = apply) {
  const viewer = chance(state.table.seats.length, 'bot');
  const world = redealt(state, viewer, chance);
  const repeat = again();
  const withOtherCards = (bound, purpose) => {
    const same = repeat(bound);
    return purpose === 'card' ? chance(bound, purpose) : same;
  };
  const beats = engine(state, seat, move, again(), ruleSet).value;
  const other = engine(
    world,
    seat,
    seat === viewer ? move : lookalike(move, world, seat, chance, ruleSet),
    withOtherCards,
    ruleSet,
  );
  assert(other.ok, `A secret decides whether a move is legal: ${other.reason}`);

  const compared = [];
  for (const [index, beat] of beats.entries()) {
    const twin = other.value[index];
    assert.equal(twin?.event.type, beat.event.type, `Seat ${viewer} can tell the worlds apart`);
    if (!isDeepStrictEqual(reveals(twin, viewer, ruleSet), reveals(beat, viewer, ruleSet))) return compared;
    const [seen, twinSeen] = [seenBy(beat, viewer, ruleSet), seenBy(twin, viewer, ruleSet)];
    if (seen !== twinSeen) assert.fail(`Seat ${viewer} can tell the worlds apart:\n${seen}\n${twinSeen}`);
    compared.push(beat.event.type);
  }
  assert.equal(other.value.length, beats.length, `Seat ${viewer} can tell the worlds apart`);
  return compared;
}
