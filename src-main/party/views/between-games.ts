/** What the party is told and offered between games. None of it stands in the way of starting. */
import { DEFAULT_SEATS, MOST_PLAYERS } from '../../../src-shared/game';
import type { Say } from '../../../src-shared/language/message';
import { formatOf, type PartyView } from '../../../src-shared/party';
import type { Club } from '../../club/port';
import { MODE_RULES } from '../../game/modes';
import { type Member, memberOf } from '../model/evening';
import { lineUp } from '../model/seating';
import { isConnected, type PartyState, stageOf } from '../model/state';

export function offersOf(state: PartyState): Pick<PartyView, 'nextGame' | 'seatEveryone' | 'suggestFormat'> {
  const { settings, evening } = state;
  const stage = stageOf(state);
  if (stage === 'game') return { nextGame: null, seatEveryone: null, suggestFormat: null };
  const next = lineUp(state);
  const playing = next.seats.map(({ occupant }) => occupant);
  const sittingOut = next.waiting.filter((id) => memberOf(next, id).wantsSeat);
  const everyone = Math.min(
    MOST_PLAYERS,
    playing.length + sittingOut.filter((id) => isConnected(state, memberOf(next, id))).length,
  );
  const isLong = everyone > DEFAULT_SEATS && settings.suddenDeath === 0;
  const isReadyForMore =
    stage === 'over' &&
    MODE_RULES[settings.mode].hasRuleDeck &&
    formatOf(settings)?.id === 'book' &&
    evening.members.every(({ score }) => score.games <= 1);
  return {
    nextGame: stage === 'over' ? { playing, sittingOut } : null,
    seatEveryone: everyone > settings.seats ? everyone : null,
    suggestFormat: isReadyForMore ? 'choice' : isLong ? 'quick' : null,
  };
}

/** A regular is greeted in the lobby, until they have played. */
export function greetingFor(
  { game }: PartyState,
  { name, phone, score }: Member,
  say: Say,
  club: Club | undefined,
): string | undefined {
  const fact = !game && phone !== null && score.games === 0 && club?.greetingFor(name);
  return fact ? say(fact) : undefined;
}

/** The TV has room for one. */
export function latestGreeting(state: PartyState, say: Say, club: Club | undefined): PartyView['greeting'] {
  for (const member of state.evening.members.slice(-MOST_PLAYERS).reverse()) {
    const text = greetingFor(state, member, say, club);
    if (text) return { name: member.name, text };
  }
  return null;
}
