/** What the party needs from outside. Tests pass fakes; the server passes the real things. */
import type { HouseCard } from '../../src-shared/house-cards';
import type { Message, Say } from '../../src-shared/language/message';
import type { GameSummary, Reach, Settings } from '../../src-shared/party';
import type { Hello, NumberedCommand } from '../../src-shared/protocol';
import type { Think } from '../bots/request';
import type { Club } from '../club/port';
import type { Chance } from '../game/chance';
import type { GameStart, MoveRecord, StoredGame } from './model/journal';
import type { PartyRecord } from './model/party-record';

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since 1970. It may jump, so no game's timing rests on it. */
  now(): number;
  after(ms: number, run: () => void): Cancel;
}

export interface Connection {
  /** Never throws, and does nothing once closed. */
  send(json: string): void;
  close(): void;
}

/** @public Released, so it stays. */
export type { GameStart, MoveRecord, PartyRecord, StoredGame };

/**
 * Every write is on disk when it returns. One that fails throws, and leaves what was there whole.
 * A store may lack the optional parts, and the party then does without them.
 */
export interface Store {
  /** Plain sentences about files that were damaged, or from a newer release, since the last call. */
  takeProblems(): string[];
  /** The same, as words for any language. */
  takeNotices?(): Message[];
  loadParty(): PartyRecord | null;
  saveParty(party: PartyRecord): void;
  /** Whatever valid settings were stored. */
  loadSettings(): Partial<Settings>;
  saveSettings(settings: Settings): void;
  /** Writes a whole journal, replacing any of that id: a new game, or one that was played unsaved. */
  saveGame(game: StoredGame): void;
  appendMove(game: string, move: MoveRecord): void;
  /** Null if it is missing or unreadable. */
  loadGame(id: string): StoredGame | null;
  /** Games that were played to a winner, newest first. */
  listFinishedGames(): GameSummary[];
  /** A page of the same, without holding up the event loop. */
  listGames?(page: { before?: string; limit?: number }): Promise<{ games: GameSummary[]; more: boolean }>;
  /** In the background, counts and packs away every game but the one in play. It never rejects. */
  archiveGames?(inPlay: string | null): Promise<void>;
  houseCards?: { load(): HouseCard[] | null; save(cards: HouseCard[]): void };
  club?: Club;
}

export interface PartyOptions {
  clock: Clock;
  /** For the cards. */
  chance: Chance;
  /** For bots, apart from the cards' so that their thinking cannot disturb a seeded deal. */
  botChance: Chance;
  store: Store;
  release: string;
  /** For this run only, until the host picks another. */
  speed?: Settings['speed'];
  /** False if the address is not one of this computer's. */
  pickAddress(address: string): boolean;
  /** Without it, bots think on this thread. */
  think?: Think;
  /** The language for a socket's `locale`. Without it, every socket gets English. */
  sayIn?(locale: string | undefined): Say;
  /** Runs a job once pending I/O has had its turn, so that a crowd never holds up a move. */
  soon?(run: () => void): void;
}

/** The options once `openParty` has given `soon` its default. */
export type SettledOptions = PartyOptions & Required<Pick<PartyOptions, 'soon'>>;

/** One admitted socket. The server has already checked each command against its schema. */
export interface Visit {
  /** In the socket's present language. */
  say: Say;
  receive(command: NumberedCommand): void;
  /** Carries out those of its commands that are waiting their turn. */
  catchUp(): void;
  /** The socket is gone. Safe to call twice, or after a newer socket has replaced it. */
  end(): void;
}

/** The party, as the server sees it. `openParty(options)` in party.ts makes one. */
export interface PartyDoor {
  readonly code: string;
  readonly tableKey: string;
  /** Null, with nothing sent, when the hello has neither the right code nor the right key. */
  admit(hello: Hello, connection: Connection): Visit | null;
  setReach(reach: Reach): void;
  /** A game is under way, so quitting would interrupt it. */
  isPlaying(): boolean;
  /** Stops every timer. */
  close(): void;
}
