import { FEWEST_PLAYERS } from '../../src-shared/game';
import type { Identity, PartyView, Player } from '../../src-shared/party';
import type { Member } from './ports';
import type { Room } from './room';
import { memberById } from './roster';
import { scoresOf } from './scoreboard';
import type { Visitor } from './visitors';

export function whyNotStart(room: Room): string | null {
  if (room.stage === 'game') return 'A game is already under way.';
  const missing = FEWEST_PLAYERS - room.nextRoster().players.length;
  if (missing <= 0) return null;
  return `A game needs at least ${FEWEST_PLAYERS} players. Wait for ${missing} more, or add ${missing > 1 ? 'bots' : 'a bot'}.`;
}

function playerView(room: Room, member: Member): Player {
  const { id, name, emblem, bot, standIn } = member;
  return {
    id,
    name,
    emblem,
    connected: bot !== null || room.isConnected(member),
    ...(bot && { bot }),
    ...(standIn && { standIn }),
  };
}

/** Built field by field, so that a token's hash or the table's key cannot ride along. */
export function partyView(room: Room): PartyView {
  const { record, keeper } = room;
  return {
    code: record.code,
    stage: room.stage,
    game: record.game,
    players: record.players.map((member) => playerView(room, member)),
    audience: record.audience.map((member) => {
      const { id, name, wantsSeat } = member;
      return { id, name, wantsSeat, connected: room.isConnected(member) };
    }),
    audienceSize: record.audience.filter(room.isConnected).length,
    host: record.host,
    hostName: memberById(record, record.host)?.name ?? null,
    hostAway: room.isHostAway,
    settings: { ...room.settings, speed: room.speed },
    locked: record.locked,
    paused: record.paused,
    cannotStart: whyNotStart(room),
    requests: room.requests.map(({ id, kind, player, question }) => ({ id, kind, player, question })),
    notices: keeper.notice ? [keeper.notice, ...room.notices] : room.notices,
    screen: room.screen,
    reel: room.projector?.status ?? null,
    scores: scoresOf(record),
    scoresTotal: record.scores.length,
    series: null,
    famePeriod: 'all',
    champion: null,
    nextGame: null,
    canSkip: false,
    tvs: room.visitors.tvs.size,
    greeting: null,
    suggestFormat: null,
    seatEveryone: null,
    recap: room.sitting?.recap ?? null,
  };
}

export function identityOf(room: Room, visitor: Visitor, member: Member | undefined): Identity {
  return {
    member: member
      ? { id: member.id, name: member.name, seat: room.seatOf(member), wantsSeat: member.wantsSeat }
      : null,
    hosting: room.isHosting(visitor, member),
    coach: false,
    asking: room.requests.some(({ tokenHash }) => tokenHash === visitor.tokenHash),
  };
}
