/** Who sits where: in the next game, and in this one when somebody goes. */
import { isDeepStrictEqual } from 'node:util';
import { FEWEST_PLAYERS, type Seat } from '../../../src-shared/game';
import { type Message, msg } from '../../../src-shared/language/message';
import type { MemberId } from '../../../src-shared/party';
import { isIn } from '../../../src-shared/table';
import { cached } from './cached';
import { type Evening, memberOf, occupantOf, type SeatHolder, withMember } from './evening';
import { isSettled, shownState } from './game';
import { freeEmblem, withNewBot } from './people';
import { isConnected, type PartyState, stageOf } from './state';

/** Empties these seats. People who had one go to the back of the audience. */
function withoutSeats(evening: Evening, emptied: readonly SeatHolder[]): Evening {
  const people = emptied.filter(({ occupant, left }) => !left && !memberOf(evening, occupant).bot);
  return {
    ...evening,
    seats: evening.seats.filter((holder) => !emptied.includes(holder)),
    waiting: [...evening.waiting, ...people.map(({ occupant }) => occupant)],
  };
}

/** Gives a watcher this seat, in place of whoever has it. */
export function withSeated(
  evening: Evening,
  id: MemberId,
  seat: Seat,
  emblem = memberOf(evening, id).emblem,
): Evening {
  const cleared = withoutSeats(evening, evening.seats.slice(seat, seat + 1));
  return {
    ...withMember(cleared, id, { emblem: freeEmblem(cleared, emblem), streak: 0, wantsSeat: true }),
    seats: cleared.seats.toSpliced(seat, 0, { occupant: id, standIn: null }),
    waiting: cleared.waiting.filter((other) => other !== id),
  };
}

/** Who gives up a seat first, and last. */
const YIELDS = { filler: 0, bot: 1, minded: 2, absent: 3, present: 4 };
/** In the lobby a phone may doze, and only after a finished game do those present take turns. */
const LAST_TO_YIELD = { lobby: YIELDS.minded, game: YIELDS.absent, over: YIELDS.present };

function yieldingOrder(state: PartyState, evening: Evening): { holder: SeatHolder; rank: number }[] {
  const ranked = evening.seats.toReversed().map((holder) => {
    const member = memberOf(evening, holder.occupant);
    const presence = isConnected(state, member) ? 'present' : holder.standIn ? 'minded' : 'absent';
    const rank = YIELDS[holder.filler ? 'filler' : member.bot ? 'bot' : presence];
    return { holder, rank, streak: member.streak, isHost: Number(member.id === evening.host) };
  });
  return ranked.sort((a, b) => a.rank - b.rank || b.streak - a.streak || a.isHost - b.isHost);
}

function withChosenSeated(evening: Evening): Evening {
  const { chosen: wished, seats, waiting } = evening;
  if (!wished) return evening;
  const seated = seats.map(({ occupant }) => occupant);
  const isComing = (id: MemberId): boolean => waiting.includes(id) && memberOf(evening, id).wantsSeat;
  // A bot gives way only to a guest who still comes.
  const spareBots = seats
    .filter(({ filler, left }) => !filler && !left)
    .map(({ occupant }) => occupant)
    .filter((id) => memberOf(evening, id).bot && !wished.includes(id));
  const chosen = wished.map((id) => (seated.includes(id) || isComing(id) ? id : spareBots.shift()));
  let next = withoutSeats(
    evening,
    seats.filter(({ occupant }) => !chosen.includes(occupant)),
  );
  for (const id of wished.filter(isComing)) next = withSeated(next, id, next.seats.length);
  const place = ({ occupant }: SeatHolder): number => chosen.indexOf(occupant);
  return { ...next, seats: next.seats.toSorted((a, b) => place(a) - place(b)) };
}

/** The evening with the seats of the next game. People who are waiting take free seats, and then others'. */
export const lineUp = cached((state: PartyState): Evening => {
  const { settings } = state;
  const evening = withChosenSeated(state.evening);
  // No phone's waking or dozing may undo the host's choice of people.
  const lastToYield = evening.chosen ? YIELDS.bot : LAST_TO_YIELD[stageOf(state)];
  const seats = evening.seats.map(({ heir: _, ...holder }) =>
    isConnected(state, memberOf(evening, holder.occupant)) ? { ...holder, standIn: null } : holder,
  );
  const leaving = seats.filter(({ occupant, left }) => left || !memberOf(evening, occupant).wantsSeat);
  let next = withoutSeats({ ...evening, seats }, leaving);
  const yielding = yieldingOrder(state, next);
  const excess = yielding.splice(0, Math.max(0, next.seats.length - settings.seats));
  next = withoutSeats(
    next,
    excess.map(({ holder }) => holder),
  );
  for (const id of evening.waiting) {
    const watcher = memberOf(evening, id);
    if (!watcher.wantsSeat || !isConnected(state, watcher)) continue;
    let seat = next.seats.length;
    if (seat >= settings.seats || yielding[0]?.holder.filler) {
      const first = yielding.shift();
      if (!first || first.rank > lastToYield) break;
      seat = next.seats.indexOf(first.holder);
    }
    next = withSeated(next, id, seat);
  }
  return withoutSeats(
    next,
    next.seats.filter(({ filler }) => filler),
  );
});

export function whyNotStart(state: PartyState): Message | null {
  if (stageOf(state) === 'game') return msg('A game is already under way.');
  const missing = FEWEST_PLAYERS - lineUp(state).seats.length;
  if (missing <= 0) return null;
  return msg(
    'A game needs at least {fewest} players. {missing, plural, one {Wait for # more, or add a bot.} other {Wait for # more, or add bots.}}',
    { fewest: FEWEST_PLAYERS, missing },
  );
}

/**
 * Keeps the lobby's seats filled. In a game, a seat changes hands only once the screens have caught up,
 * so that each deed is shown under the name of whoever did it, and no change gives a result away.
 */
export function fillSeats(state: PartyState): PartyState {
  const { game } = state;
  let { evening } = state;
  if (!game) return isDeepStrictEqual(lineUp(state), evening) ? state : { ...state, evening: lineUp(state) };
  if (!isSettled(game) || stageOf(state) === 'over') return state;
  const { table } = shownState(game);
  for (const [seat, holder] of evening.seats.entries()) {
    const { standIn, left, heir } = holder;
    if (!heir && !left) continue;
    const { emblem } = occupantOf(evening, holder);
    if (heir && evening.waiting.includes(heir)) evening = withSeated(evening, heir, seat, emblem);
    else if (left && (isIn(table, seat) || (table.phase === 'appoint' && table.awaiting.includes(seat)))) {
      const [grown, bot] = withNewBot(evening, standIn ?? 'normal', emblem);
      evening = { ...grown, seats: grown.seats.with(seat, { occupant: bot, standIn: null, filler: true }) };
    } else continue;
    // Last round's stack was somebody else's bluff.
    evening = { ...evening, shownStacks: [...evening.shownStacks, seat] };
  }
  return evening === state.evening ? state : { ...state, evening };
}
