/** A new phone asks for someone's place back, or a watcher asks for a bot's seat. */
import { type Message, msg } from '../../../src-shared/language/message';
import { isIn } from '../../../src-shared/table';
import { findMember, presentMember, type Request, seatOf } from './evening';
import { shownState } from './game';
import { withNews } from './news';
import { type Actor, botLevelAt, isConnected, isHosting, type PartyState, stageOf } from './state';

export function whyNotGrant(state: PartyState, { kind, player, from }: Omit<Request, 'id'>): Message | null {
  const { evening, game } = state;
  const [holder, asker] = [presentMember(evening, player), findMember(evening, from)];
  if (!holder || (kind === 'reclaim') === (asker !== undefined)) return msg('That person is no longer here.');
  if (!asker) return holder.bot ? msg('That seat is a bot’s. Join the party, and then ask for it.') : null;
  if (seatOf(evening, asker) !== null || evening.seats.some(({ heir }) => heir === asker.id))
    return msg('You already have a seat.');
  const seat = seatOf(evening, holder);
  if (seat === null || !botLevelAt(state, seat)) return msg('Only a bot’s seat can be taken over.');
  if (evening.waiting.includes(evening.seats[seat]?.heir ?? ''))
    return msg('That seat has gone to someone else.');
  if (stageOf(state) === 'over')
    return msg('This game is over. The next one will seat those who are waiting.');
  return game && !isIn(shownState(game).table, seat) ? msg('That seat is out of the game.') : null;
}

/** The host's own return, which nobody but the TV could otherwise approve. */
export function isHostReturning(state: PartyState, { kind, player }: Request): boolean {
  const host = presentMember(state.evening, state.evening.host);
  return kind === 'reclaim' && host?.id === player && !isConnected(state, host);
}

export const mayAnswer = (state: PartyState, actor: Actor, request: Request): boolean =>
  isHosting(state, actor) ||
  (isHostReturning(state, request) && seatOf(state.evening, findMember(state.evening, actor.phone)) !== null);

/** Ends the requests that can no longer be granted, and those for a seat in a game that has gone. */
export function dropLapsedRequests(state: PartyState, before: PartyState): PartyState {
  const isNewGame = state.game?.journal.id !== before.game?.journal.id;
  let { evening } = state;
  for (const request of state.evening.requests) {
    if (!(isNewGame && request.kind === 'take-over') && !whyNotGrant(state, request)) continue;
    evening = { ...evening, requests: evening.requests.filter((other) => other !== request) };
    const hasMovedOn = findMember(evening, request.from)?.id !== findMember(before.evening, request.from)?.id;
    if (!hasMovedOn) evening = withNews(evening, request.from, 'lapsed');
  }
  return evening === state.evening ? state : { ...state, evening };
}
