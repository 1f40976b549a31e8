/** The `party` message. It is built field by field, so that no token's hash or key can ride along. */

import { type Message, msg, type Say } from '../../../src-shared/language/message';
import type {
  Identity,
  Notice,
  PartyView,
  Player,
  ReelStatus,
  Score,
  SeatRequest,
} from '../../../src-shared/party';
import type { MessageOf } from '../../../src-shared/protocol';
import { itemAt } from '../../../src-shared/table';
import type { Club } from '../../club/port';
import { cached } from '../model/cached';
import { findMember, memberOf, occupantOf, type Request, type SeatHolder, seatOf } from '../model/evening';
import { isHostReturning, mayAnswer } from '../model/requests';
import { whyNotStart } from '../model/seating';
import { championOf, seriesOf } from '../model/series';
import {
  type Actor,
  areOnlyBotsLeft,
  type Disk,
  isConnected,
  isHostAway,
  isHosting,
  type PartyState,
  speedOf,
  stageOf,
} from '../model/state';
import { sayRecap } from '../story/recap';
import { greetingFor, latestGreeting, offersOf } from './between-games';
import { endingOf } from './ending';

const MOST_SCORES = 20;

const FULL = msg('The disk is full');
const DENIED = msg('Skrull may not write to its data folder');
const DISK_FAULTS: Record<string, Message> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EROFS: msg('The disk is read-only'),
  EACCES: DENIED,
  EPERM: DENIED,
};

function diskNotices(disk: Disk, say: Say): Notice[] {
  if (disk.status === 'saving') return [];
  if (disk.status === 'unsaved')
    return [
      { id: 'disk', kind: 'unsaved', text: say(msg('Playing unsaved: if Skrull stops, this game is lost.')) },
    ];
  const cause = DISK_FAULTS[disk.code] ?? msg('The disk refused to save');
  const text = say(
    msg('{cause}, so moves cannot be saved. The host can fix that and try again, or play on unsaved.', {
      cause,
    }),
  );
  return [{ id: 'disk', kind: 'disk-failing', text }];
}

function playerOf(state: PartyState, holder: SeatHolder): Player {
  const { id, name, emblem } = occupantOf(state.evening, holder);
  const member = memberOf(state.evening, id);
  const { bot } = member;
  if (holder.left) return { id, name, emblem, connected: false, left: true };
  const connected = bot !== null || isConnected(state, member);
  return {
    id,
    name,
    emblem,
    connected,
    ...(bot && { bot }),
    ...(holder.standIn && { standIn: holder.standIn }),
  };
}

function questionOf(state: PartyState, viewer: Actor, { player, from }: Request): Message {
  const [holder, asker] = [memberOf(state.evening, player), findMember(state.evening, from)];
  const { name } = holder;
  // The name stays, since two people may share the phone.
  if (viewer.phone !== null && holder.phone === viewer.phone)
    return asker
      ? msg('Let {asker} take over your seat, {name}?', { asker: asker.name, name })
      : msg('A new phone says it is you, {name}. Give it your seat?', { name });
  if (asker) return msg('Let {asker} take over from {name}?', { asker: asker.name, name });
  return isConnected(state, holder)
    ? msg('A new phone says it is {name}. Give it that seat? Their old phone is still connected.', { name })
    : msg('A new phone says it is {name}. Give it that seat?', { name });
}

/** A request whose phone is away is kept for its return, and troubles nobody meanwhile. */
const requestsFor = (state: PartyState, viewer: Actor, say: Say): SeatRequest[] =>
  state.evening.requests.flatMap((request) => {
    const { id, kind, player, from } = request;
    if (!state.run.phones.has(from) || !(viewer.phone === null || mayAnswer(state, viewer, request)))
      return [];
    return {
      id,
      kind,
      player,
      question: say(questionOf(state, viewer, request)),
      ...(isHostReturning(state, request) && { forHost: true }),
    };
  });

function reelStatus({ reel, evening }: PartyState, say: Say): ReelStatus | null {
  if (!reel || !evening.reel) return null;
  const { kind, title, steps } = reel;
  const { step, playing } = evening.reel;
  const roundAt = (index: number): number => itemAt(steps, index).after.table.round;
  return {
    kind,
    title: say(title),
    playing,
    step,
    steps: steps.length,
    round: roundAt(step),
    rounds: roundAt(steps.length - 1),
  };
}

const scoresOf = ({ evening }: PartyState): Score[] =>
  evening.members
    .flatMap(({ name, emblem, bot, score }) =>
      score.games > 0 ? { name, emblem, bot: bot !== null, ...score } : [],
    )
    .sort((a, b) => b.wins - a.wins || b.points - a.points || a.games - b.games);

/** What everyone who speaks one language is told alike. */
function commonView(state: PartyState, say: Say): Omit<PartyView, 'requests' | 'greeting'> {
  const { evening, game, run } = state;
  const { code, host, locked, paused, screen, famePeriod, screenRow } = evening;
  const stage = stageOf(state);
  const audience = evening.waiting.map((id) => {
    const member = memberOf(evening, id);
    return { id, name: member.name, wantsSeat: member.wantsSeat, connected: isConnected(state, member) };
  });
  const [cannotStart, ending, scores] = [whyNotStart(state), endingOf(state), scoresOf(state)];
  return {
    ...{ code, stage, host, locked, paused, screen, famePeriod, screenRow, audience },
    game: game?.journal.id ?? null,
    players: evening.seats.map((holder) => playerOf(state, holder)),
    audienceSize: audience.filter(({ connected }) => connected).length,
    hostName: findMember(evening, host)?.name ?? null,
    hostAway: isHostAway(state),
    settings: { ...state.settings, speed: speedOf(state) },
    cannotStart: cannotStart && say(cannotStart),
    notices: [
      ...diskNotices(run.disk, say),
      ...run.notices.map(({ id, words }): Notice => ({ id, kind: 'info', text: say(words) })),
    ],
    reel: reelStatus(state, say),
    scores: scores.slice(0, MOST_SCORES),
    scoresTotal: scores.length,
    recap: ending && sayRecap(ending.recap, say),
    clubEdits: run.clubEdits,
    tvs: run.tvs,
    series: seriesOf(state),
    champion: championOf(state),
    canSkip: areOnlyBotsLeft(state) && !evening.skipping && !paused,
    ...offersOf(state),
  };
}

const commonViews = cached((state: PartyState) => cached((say: Say) => commonView(state, say)));

function identityOf(state: PartyState, viewer: Actor, say: Say, club: Club | undefined): Identity {
  const { evening } = state;
  const member = findMember(evening, viewer.phone);
  const recap = member && endingOf(state)?.ownRecapOf(member);
  const isWaitingForSeat = member !== undefined && evening.seats.some(({ heir }) => heir === member.id);
  return {
    member: member
      ? { id: member.id, name: member.name, seat: seatOf(evening, member), wantsSeat: member.wantsSeat }
      : null,
    hosting: isHosting(state, viewer),
    asking: isWaitingForSeat || evening.requests.some(({ from }) => from === viewer.phone),
    coach: member?.coach ?? false,
    recap: recap?.length ? recap.map(say) : undefined,
    regular: (!member && viewer.phone && club?.lastNameOn(viewer.phone)) || undefined,
    greeting: member && greetingFor(state, member, say, club),
  };
}

const seesAll = (state: PartyState, viewer: Actor): boolean =>
  viewer.phone === null || isHosting(state, viewer);

export function partyMessage(
  state: PartyState,
  viewer: Actor,
  say: Say,
  club: Club | undefined,
): MessageOf<'party'> {
  const common = commonViews(state)(say);
  const party = {
    greeting: latestGreeting(state, say, club),
    requests: requestsFor(state, viewer, say),
    ...common,
    audience: seesAll(state, viewer) ? common.audience : [],
  };
  return { type: 'party', party, you: identityOf(state, viewer, say, club) };
}

export function reachMessage(state: PartyState, viewer: Actor): MessageOf<'reach'> | null {
  const { reach, wifi } = state.run;
  if (!reach || !seesAll(state, viewer)) return null;
  return { type: 'reach', reach, wifi: viewer.hasKey ? wifi : null, wifiName: wifi?.name ?? null };
}
