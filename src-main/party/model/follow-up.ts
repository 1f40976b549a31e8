/** What follows from any change, whatever made it. No command has to remember these. */
import { findMember, memberOf, presentMember, seatOf } from './evening';
import { withNews } from './news';
import { setTurnTimer, startNextBeat } from './pacing';
import { forgetLeavers } from './people';
import { withReelRebuilt } from './reel';
import { dropLapsedRequests } from './requests';
import { fillSeats } from './seating';
import { areOnlyBotsLeft, isConnected, type PartyState, withEvening, withRun } from './state';

function watchHost(state: PartyState): PartyState {
  const host = presentMember(state.evening, state.evening.host);
  const absent = host && !isConnected(state, host) ? host.id : undefined;
  return absent === state.run.hostAbsence?.host
    ? state
    : withRun(state, { hostAbsence: absent ? { host: absent, ms: 0 } : null });
}

/** Tells whoever has gained or lost a seat, or the host's role. */
function announceChanges(state: PartyState, before: PartyState): PartyState {
  const was = before.evening;
  let { evening } = state;
  const isSameGame = state.game !== null && state.game.journal.id === before.game?.journal.id;
  for (const { occupant } of evening.seats)
    if (was.waiting.includes(occupant))
      evening = withNews(evening, memberOf(evening, occupant).phone, 'seated');
  for (const { occupant } of was.seats) {
    const member = presentMember(evening, occupant);
    if (member?.wantsSeat && seatOf(evening, member) === null)
      evening = withNews(evening, member.phone, isSameGame ? 'displaced' : 'benched');
  }
  if (was.host !== null && evening.host !== was.host) {
    const knewOfRole = !evening.news.some(({ kind }) => kind === 'hosting');
    const news = evening.news.filter(({ kind }) => kind !== 'hosting');
    evening = withNews({ ...evening, news }, findMember(evening, evening.host)?.phone ?? null, 'hosting');
    if (knewOfRole)
      evening = withNews(evening, presentMember(evening, was.host)?.phone ?? null, 'replacedAsHost');
  }
  return { ...state, evening };
}

/** A lesson follows the settings, and a reel of the game on the table follows its people's names. */
function keepReelCurrent(state: PartyState, before: PartyState): PartyState {
  const { evening, game, settings } = state;
  const source = evening.reel?.source;
  if (!source || (source.kind === 'replay' && source.game !== game?.journal.id)) return state;
  const isStale =
    source.kind === 'lesson'
      ? settings !== before.settings
      : before.evening.members.some(({ id, name }) => findMember(evening, id)?.name !== name);
  return isStale ? withReelRebuilt(state, () => null) : state;
}

export function followUp(changed: PartyState, before: PartyState): PartyState {
  const seated = dropLapsedRequests(fillSeats(startNextBeat(keepReelCurrent(changed, before))), before);
  const told = seated.evening === before.evening ? seated : forgetLeavers(announceChanges(seated, before));
  const stopsSkipping = told.evening.skipping && !areOnlyBotsLeft(told);
  return watchHost(setTurnTimer(stopsSkipping ? withEvening(told, { skipping: false }) : told));
}
