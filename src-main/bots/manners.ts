/** How a bot carries itself at the table. Nothing here is given a secret, so nothing here can betray one. */
import type { PublicEvent } from '../../src-shared/events';
import type { Seat, Table } from '../../src-shared/game';
import type { Reaction } from '../../src-shared/party';
import { isIn, isMatchPoint, placeOf, seatsIn } from '../../src-shared/table';
import type { Chance } from '../game/chance';
import { temperamentOf } from './cast';
import { anyOf, fraction } from './policy';

/** Where the bot's hand hovers, and for how long at normal speed. */
export interface Hover {
  stack: Seat;
  /** Which card of the loser's, in a blind pick. */
  index?: number;
  ms: number;
}

/** The chance of each further change of mind. */
const WAVERING = { usual: 0.3, tense: 0.55 };
const MOST_HOVERS = 3;

/** Worked out from the end, so that the hand never moves to where it already is. */
function wander(choices: readonly number[], last: number, wavering: number, chance: Chance): number[] {
  const path = [last];
  while (choices.length > 1 && path.length < MOST_HOVERS && fraction(chance) < wavering) {
    const others = choices.filter((choice) => choice !== path[0]);
    path.unshift(anyOf(others, chance));
  }
  return path;
}

/**
 * The hand's path before a flip from another seat's `stack`, or a blind pick of card `index`. It ends where
 * the move goes, which the room is about to see. Any other move has no path.
 */
export function hesitation(
  table: Table,
  move: { type: string; stack?: Seat; index?: number },
  chance: Chance,
): Hover[] {
  const { challenge, loss } = table;
  const pause = (least: number): number => least + chance(400, 'bot');
  if (move.type === 'take' && loss && move.index !== undefined) {
    const cards = [...Array(placeOf(table, loss.seat).owned).keys()];
    const path = wander(cards, move.index, WAVERING.usual, chance);
    return path.map((index) => ({ stack: loss.seat, index, ms: pause(350) }));
  }
  if (!challenge || move.stack === undefined || move.stack === challenge.seat) return [];
  const stacks = seatsIn(table).filter((seat) => seat !== challenge.seat && placeOf(table, seat).down > 0);
  const isTense = challenge.needed - challenge.found === 1 && isMatchPoint(table);
  const path = wander(stacks, move.stack, isTense ? WAVERING.tense : WAVERING.usual, chance);
  return path.map((stack) => ({ stack, ms: pause(isTense ? 700 : 400) }));
}

/** What a bot may feel about an event, and the chance that it shows. */
function feeling(event: PublicEvent, seat: Seat, table: Table): [Reaction, number] | null {
  // Onlookers share one chance, so that a big table is no noisier than a small one.
  const onlooker = 0.3 / table.seats.length;
  if (event.type === 'won') return event.seat === seat ? ['love', 0.7] : ['applause', 4 * onlooker];
  if (!isIn(table, seat) && event.type !== 'out') return null;
  switch (event.type) {
    case 'failed':
      if (event.seat === seat) return ['sweat', 0.25];
      if (event.cause === 'other-stack' && event.picker === seat) return ['laugh', 0.45];
      return event.cause === 'own-stack' ? ['laugh', onlooker] : null;
    case 'scored':
      return event.seat === seat ? null : ['applause', onlooker];
    case 'challenge':
      if (event.seat === seat) return null;
      if (isMatchPoint(table)) return ['sweat', onlooker];
      return event.amount > seatsIn(table).length ? ['suspicion', onlooker] : null;
    case 'out':
      return ['gasp', event.seat === seat ? 0.5 : onlooker];
    default:
      return null;
  }
}

/** Now and then, the bot's reaction to an event that has just been shown. `table` is the one after it. */
export function reactionTo(
  event: PublicEvent,
  table: Table,
  seat: Seat,
  temperament: string,
  chance: Chance,
): Reaction | null {
  const felt = feeling(event, seat, table);
  if (!felt) return null;
  const [reaction, likelihood] = felt;
  return fraction(chance) < likelihood * (1 + 0.4 * temperamentOf(temperament).nerve) ? reaction : null;
}
