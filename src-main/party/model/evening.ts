/** Tonight's people and their places: all that survives a restart, apart from settings and the game. */
import type { Period } from '../../../src-shared/club';
import type { Mode, RuleId, Seat } from '../../../src-shared/game';
import type { BotLevel, Emblem, MemberId, Prediction, Screen, SeatRequest } from '../../../src-shared/party';
import { cached } from './cached';
import type { Occupant } from './journal';
import type { NewsKind } from './news';

/** One person's way in: a device's hashed token, and which of the people on that device they are. */
export type PhoneId = string;

export const phoneId = (device: string, slot = 0): PhoneId => (slot === 0 ? device : `${device}:${slot}`);

/** Both are on one device, which shows `one` first when both owe a move. */
export const goesBefore = (one: PhoneId | null, other: PhoneId | null): boolean =>
  one !== null && other !== null && one < other && one.split(':')[0] === other.split(':')[0];

/** A person or a bot. One who has left is remembered for their score. */
export interface Member {
  id: MemberId;
  name: string;
  /** A watcher's is only a preference, and may clash with a player's. */
  emblem: Emblem;
  /** Null for a bot, and for a person who has left. */
  phone: PhoneId | null;
  bot: { level: BotLevel; temperament: string } | null;
  wantsSeat: boolean;
  /** Games played in a row, which decides who sits out when more want to play than can. */
  streak: number;
  /** Gets hints and coaching. */
  coach: boolean;
  seriesWins: number;
  score: { games: number; wins: number; points: number };
  /** The games that `score` counts, so that one played under two names is counted once when they are joined. */
  played: string[];
  predictions: { right: number; made: number };
  /** The ids under which they sat in this game, before they left and came back. */
  formerIds: MemberId[];
}

export interface SeatHolder {
  occupant: MemberId;
  /** A bot makes the occupant's moves for now. */
  standIn: BotLevel | null;
  /** The occupant has left the party. The seat keeps its look, whatever they do if they come back. */
  left?: { emblem: Emblem };
  /** The occupant is a bot that replaced a leaver, for this game only. */
  filler?: boolean;
  /** A watcher who takes over once the screens have caught up. */
  heir?: MemberId;
}

export interface Request extends Pick<SeatRequest, 'id' | 'kind' | 'player'> {
  from: PhoneId;
}

export interface ReelPosition {
  source: { kind: 'lesson'; mode: Mode } | { kind: 'replay'; game: string } | { kind: 'highlights' };
  step: number;
  playing: boolean;
  /** False when the TV should jump to this step. */
  animates: boolean;
}

export interface Evening {
  code: string;
  tableKey: string;
  /** Numbers the next member, request or game. */
  nextId: number;
  /** In order of joining. */
  members: Member[];
  seats: SeatHolder[];
  /** The audience, longest waiting first. */
  waiting: MemberId[];
  /** The next game's players, once the host has changed them. */
  chosen: MemberId[] | null;
  host: MemberId | null;
  locked: boolean;
  paused: boolean;
  screen: Screen;
  famePeriod: Period;
  screenRow: number;
  /** Only bots are left, and the game is running to its end at once. */
  skipping: boolean;
  /** The winner's moment has passed, and the recap has been put up. */
  applauded: boolean;
  reel: ReelPosition | null;
  requests: Request[];
  /** Held until each phone is connected. */
  news: { to: PhoneId; kind: NewsKind }[];
  /** This round's predictions. */
  votes: Record<MemberId, Prediction>;
  /** For the rule cards now on offer. */
  cheers: Record<MemberId, RuleId>;
  /** Seats that have shown what they left face down last round, or have changed hands since. */
  shownStacks: Seat[];
}

/** The parts of an evening that end with each game. */
export const BETWEEN_GAMES = {
  chosen: null,
  paused: false,
  screen: 'table',
  screenRow: 0,
  applauded: false,
  reel: null,
  votes: {},
  cheers: {},
  skipping: false,
  shownStacks: [],
} satisfies Partial<Evening>;

/** One that follows another keeps its code and key, so open pages stay valid. */
export function emptyEvening({
  code,
  tableKey,
  nextId,
}: Pick<Evening, 'code' | 'tableKey' | 'nextId'>): Evening {
  const people = { members: [], seats: [], waiting: [], host: null, requests: [], news: [] };
  return { code, tableKey, nextId, locked: false, famePeriod: 'all', ...people, ...BETWEEN_GAMES };
}

/** Ids and phones never clash, so one index serves both. */
const indexOf = cached((members: Member[]) => {
  const index = new Map<string | null, Member>();
  for (const member of members)
    for (const key of [member.id, member.phone, ...member.formerIds]) index.set(key, member);
  index.delete(null);
  return index;
});

/** Anyone who has been here, by any id that they have had. */
export function memberOf({ members }: Evening, id: MemberId): Member {
  const member = indexOf(members).get(id);
  if (!member) throw new RangeError(`No member ${id}`);
  return member;
}

export function occupantOf(evening: Evening, { occupant, left }: SeatHolder): Occupant & { id: MemberId } {
  const { name, emblem, bot } = memberOf(evening, occupant);
  return { id: occupant, name, emblem: left?.emblem ?? emblem, ...(bot && { bot: true }) };
}

export const occupantsOf = cached((evening: Evening) =>
  evening.seats.map((holder) => occupantOf(evening, holder)),
);

export const findMember = (
  { members }: Pick<Evening, 'members'>,
  key: MemberId | PhoneId | null,
): Member | undefined => indexOf(members).get(key);

export function seatOf({ seats }: Evening, member: Member | undefined): Seat | null {
  const seat = seats.findIndex(({ occupant, left }) => occupant === member?.id && !left);
  return seat < 0 ? null : seat;
}

export const isHere = (evening: Evening, member: Member): boolean =>
  member.phone !== null || seatOf(evening, member) !== null;

/** Someone who is in the party now, by the id that screens know. */
export function presentMember(evening: Evening, id: MemberId | null): Member | undefined {
  const member = findMember(evening, id);
  return member?.id === id && isHere(evening, member) ? member : undefined;
}

/** Players by seat, and then the audience. */
export const everyoneIn = (evening: Evening): Member[] =>
  [...evening.seats.flatMap(({ occupant, left }) => (left ? [] : occupant)), ...evening.waiting].map((id) =>
    memberOf(evening, id),
  );

export const withMember = (evening: Evening, id: MemberId, change: Partial<Member>): Evening => ({
  ...evening,
  members: evening.members.map((member) => (member.id === id ? { ...member, ...change } : member)),
});

export const withSeat = (evening: Evening, seat: Seat, change: Partial<SeatHolder>): Evening => ({
  ...evening,
  seats: evening.seats.map((holder, index) => (index === seat ? { ...holder, ...change } : holder)),
});

export const cheerCounts = cached((cheers: Evening['cheers']) => {
  const counts = new Map<RuleId, number>();
  for (const rule of Object.values(cheers)) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  return counts;
});
