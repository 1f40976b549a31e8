/** The whole party, as plain data that is never changed in place. */

import type { Seat } from '../../../src-shared/game';
import type { HouseCard } from '../../../src-shared/house-cards';
import type { Words } from '../../../src-shared/language/message';
import type { BotLevel, MemberId, PartyView, Reach, Settings, Speed, Wifi } from '../../../src-shared/party';
import { isIn, itemAt, seatsIn } from '../../../src-shared/table';
import type { Reel } from '../story/reel';
import {
  BETWEEN_GAMES,
  type Evening,
  emptyEvening,
  findMember,
  type Member,
  memberOf,
  type PhoneId,
  seatOf,
} from './evening';
import { type ActiveGame, leftFaceDown, shownState } from './game';

/** `failing` holds the game until the host chooses `unsaved`. Any write that works ends both. */
export type Disk = { status: 'saving' } | { status: 'failing' | 'unsaved'; code: string };

/** What is true only of this process, and so is never saved. */
export interface Run {
  phones: ReadonlySet<PhoneId>;
  tvs: number;
  /** How long the host's phone has been gone, in steps. */
  hostAbsence: { host: MemberId; ms: number } | null;
  /** Who has reacted in the last few seconds. */
  reactions: MemberId[];
  /** When the evening last changed, by the wall clock. */
  changedAt: number;
  /** How often screens have been told to ask for the club's figures again. */
  clubEdits: number;
  disk: Disk;
  notices: { id: string; words: Words }[];
  reach: Reach | null;
  /** Here, so that the password reaches no file. */
  wifi: Wifi | null;
  /** From the command line, until the host picks another. */
  speed: Speed | undefined;
}

export type OpenReel = Reel & { houseCards?: HouseCard[] };

export interface PartyState {
  evening: Evening;
  settings: Settings;
  houseCards: HouseCard[];
  game: ActiveGame | null;
  /** The steps of `evening.reel`. */
  reel: OpenReel | null;
  run: Run;
}

/** Who is behind a socket: a phone, or else a TV. */
export interface Actor {
  phone: PhoneId | null;
  hasKey: boolean;
}

export const withEvening = (state: PartyState, change: Partial<Evening>): PartyState => ({
  ...state,
  evening: { ...state.evening, ...change },
});

export const withRun = (state: PartyState, change: Partial<Run>): PartyState => ({
  ...state,
  run: { ...state.run, ...change },
});

export const withClubChanged = (state: PartyState): PartyState =>
  withRun(state, { clubEdits: state.run.clubEdits + 1 });

/** Puts a game on the table, or clears it with null. */
export const withGame = (state: PartyState, game: ActiveGame | null): PartyState => ({
  ...withEvening(state, BETWEEN_GAMES),
  game,
  reel: null,
});

export const withNewEvening = (state: PartyState): PartyState =>
  withGame(withEvening(state, emptyEvening(state.evening)), null);

/** After this long, last time's guests would only be ghosts in tonight's seats. */
const EVENING_MS = 12 * 60 * 60 * 1000;

/** By the wall clock, since the computer may have been off, or asleep with Skrull open. */
export const hasEveningLapsed = ({ run }: PartyState, now: number): boolean =>
  now - run.changedAt > EVENING_MS;

export function stageOf({ game }: PartyState): PartyView['stage'] {
  if (!game) return 'lobby';
  return shownState(game).table.phase === 'over' ? 'over' : 'game';
}

export const speedOf = ({ run, settings }: PartyState): Speed => run.speed ?? settings.speed;

/** The speed at which the game is shown. */
export const paceOf = (state: PartyState): Speed => (state.evening.skipping ? 'instant' : speedOf(state));

/** Until the TV has shown the win, a game is in play, whatever its journal says. */
export const gameInPlay = (state: PartyState): string | null =>
  state.game && stageOf(state) === 'game' ? state.game.journal.id : null;

export function areOnlyBotsLeft(state: PartyState): boolean {
  const { evening, game } = state;
  const isBot = (seat: Seat): boolean => memberOf(evening, itemAt(evening.seats, seat).occupant).bot !== null;
  return game !== null && stageOf(state) === 'game' && seatsIn(shownState(game).table).every(isBot);
}

export const isConnected = ({ run }: PartyState, { phone }: Member): boolean =>
  phone !== null && run.phones.has(phone);

export const isHosting = ({ evening }: PartyState, { phone, hasKey }: Actor): boolean =>
  hasKey || findMember(evening, phone)?.id === evening.host;

/** Phones lock between turns, so a host is missed later in a game than in the lobby. */
export const HOST_AWAY_MS = { lobby: 20_000, over: 20_000, game: 120_000 };

export const isHostAway = (state: PartyState): boolean =>
  (state.run.hostAbsence?.ms ?? 0) >= HOST_AWAY_MS[stageOf(state)];

/** The level of the bot that makes this seat's moves, if one does. */
export function botLevelAt({ evening }: PartyState, seat: Seat): BotLevel | null {
  const { occupant, standIn } = itemAt(evening.seats, seat);
  return memberOf(evening, occupant).bot?.level ?? standIn;
}

/** With every phone away, as after a restart, the timer would play the whole game out. */
export const isAnyPlayerConnected = (state: PartyState): boolean =>
  state.evening.seats.some(
    ({ occupant, left }) => !left && isConnected(state, memberOf(state.evening, occupant)),
  );

/** The audience, and players who are out. */
export function mayPredict({ evening, game }: PartyState, member: Member): boolean {
  const seat = seatOf(evening, member);
  return game !== null && (seat === null || !isIn(shownState(game).table, seat));
}

/** Each stack is shown once. */
export const mayShowCards = ({ evening, game }: PartyState, seat: Seat): boolean =>
  game !== null && !evening.shownStacks.includes(seat) && leftFaceDown(game, seat).length > 0;
