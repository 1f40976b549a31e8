/** Every message on `/ws`. docs/protocol.md explains how they fit together. */
import type { Period, Regular, SeatedRegular } from './club';
import type { Decision } from './decision';
import type { PublicEvent } from './events';
import type { Card, Mode, Move, RuleId, RuleText, Seat, SeatSecrets, Table } from './game';
import type { HouseCard, HouseCardDraft } from './house-cards';
import type {
  BotLevel,
  DeckPreset,
  Emblem,
  Figure,
  GameSummary,
  Identity,
  MemberId,
  PartyView,
  Prediction,
  Predictions,
  Reach,
  Reaction,
  Screen,
  Settings,
  Wifi,
} from './party';

/**
 * The first message on a socket. A phone makes its own token, so a repeated `join` is one seat.
 * A second person on one phone opens a second socket with the same token and the next `slot`.
 * With `brief`, `welcome` has no rulings and no presets until `list-rules` asks for them.
 */
export type Hello =
  | {
      type: 'hello';
      role: 'phone';
      code: string;
      token: string;
      slot?: number;
      locale?: string;
      brief?: boolean;
    }
  | { type: 'hello'; role: 'table'; code?: string; key?: string; locale?: string };

/** For any socket, joined or not. */
export type OpenCommand =
  /** Answered by a fresh `welcome`, `party` and `frame`. */
  | { type: 'set-locale'; locale: string }
  /** Answered by a whole `welcome`, if the last was brief. */
  | { type: 'list-rules' }
  /** For TVs and members. Answered by `history`. */
  | { type: 'list-history' }
  /** For TVs and the host's phone. Answered by `regulars`. */
  | { type: 'list-regulars'; period?: Period };

/** For any phone. */
export type GuestCommand =
  | { type: 'join'; name: string; firstGame?: boolean }
  | { type: 'move'; prompt: string; move: Move }
  | { type: 'leave' }
  | { type: 'pick-emblem'; emblem: Emblem }
  /** Asks for a person's place back (before joining), or for a bot's seat (from the audience). */
  | { type: 'ask-seat'; player: MemberId }
  | { type: 'cancel-ask' }
  | { type: 'want-seat'; wanted: boolean }
  /** Takes one's own seat back from a stand-in. */
  | { type: 'take-back' }
  | { type: 'claim-host' }
  | { type: 'react'; reaction: Reaction }
  | { type: 'predict'; choice: Prediction }
  | { type: 'show-cards' }
  | { type: 'coach'; on: boolean }
  /** The challenger's hand hovers over a `stack`, or the picker's over the card at `index`. Null lifts it. */
  | { type: 'aim'; stack?: Seat | null; index?: number | null }
  /** For one of the rule cards on offer. */
  | { type: 'cheer'; rule: RuleId }
  /** These two are also for a TV with the key. */
  | { type: 'skip-to-end' }
  /** Plays the recap's moments on the TV. Any member may close that reel. */
  | { type: 'highlights' }
  /** Answered by `record`. */
  | { type: 'my-record' };

/** For the host's phone, and a TV with the key. A member may also `rename` themselves. */
export type HostCommand =
  /** From the lobby, or as "Play again". */
  | { type: 'start' }
  /** Abandons a running game, or leaves a finished one, for the lobby. */
  | { type: 'end-game' }
  /** Empties the party and the scoreboard. Settings and replays stay. */
  | { type: 'new-evening' }
  | { type: 'configure'; settings: Partial<Settings> }
  | { type: 'pause'; paused: boolean }
  | { type: 'lock'; locked: boolean }
  | { type: 'add-bot'; level: BotLevel }
  /** Hands a missing person's seat to a bot, or back with null. */
  | { type: 'stand-in'; player: MemberId; level: BotLevel | null }
  /** In a game, a bot takes the seat for good. */
  | { type: 'remove'; member: MemberId }
  | { type: 'rename'; member: MemberId; name: string }
  | { type: 'make-host'; member: MemberId }
  /** Every player, clockwise. In the lobby only. */
  | { type: 'reorder'; order: MemberId[] }
  | { type: 'answer-request'; request: string; approved: boolean }
  | { type: 'show'; screen: Screen; period?: Period; row?: number }
  | { type: 'pick-address'; address: string }
  | { type: 'set-wifi'; wifi: Wifi | null }
  | { type: 'dismiss'; notice: string }
  | { type: 'play-unsaved' }
  /** Answered by a `games` message. `before` is the last id of the page before. */
  | { type: 'list-games'; before?: string; limit?: number }
  /** Lessons and replays are refused while a game runs, unless it is paused. */
  | { type: 'teach'; mode: Mode }
  | { type: 'replay'; game: string }
  | { type: 'reel'; action: 'play' | 'pause' | 'next' | 'previous' | 'close' }
  | { type: 'reel-to'; round: number }
  /** Between games: `in`, who would sit out, plays in place of `out`. */
  | { type: 'swap'; out: MemberId; in: MemberId }
  | { type: 'save-card'; card: HouseCardDraft }
  | { type: 'delete-card'; card: RuleId }
  /** Answered by `cards-file`. */
  | { type: 'export-cards' }
  /** `data` is the file's bytes in base64. */
  | { type: 'import-cards'; data: string }
  | { type: 'rename-regular'; name: string; to: string }
  | { type: 'merge-regulars'; name: string; into: string }
  | { type: 'forget-regular'; name: string };

export type Command = OpenCommand | GuestCommand | HostCommand;
/** Each is answered by one `ack` or `refused` with the same `id`. */
export type NumberedCommand = Command & { id: number };
export type ClientMessage = Hello | { type: 'ping' } | NumberedCommand;

export interface Prompt {
  /** Survives a restart. A move answers exactly one prompt. */
  id: string;
  decision: Decision;
  /** For a person whose coach is on. */
  hint?: string;
}

/** Every card face up, for a replay or a lesson. */
export interface ReelView {
  players: Figure[];
  hands: Card[][];
  /** Face-down cards in their true order, bottom first. */
  stacks: Card[][];
  /** A lesson's own words, in place of the narration. */
  caption?: string;
  /** The house cards of this game, as they were played. */
  rules?: RuleText[];
}

/** The whole view of a game, so a screen that missed a frame needs no catching up. */
export interface Frame {
  type: 'frame';
  game: string;
  table: Table;
  /** What led here from the previous frame. Empty when a screen is only being brought up to date. */
  events: PublicEvent[];
  /** This round's events so far: in a socket's first frame, and again when the names in them change. */
  history?: PublicEvent[];
  /** Beside `history`: how the last challenge ended and how the rules changed, if no bidding has opened since. */
  headlines?: PublicEvent[];
  /** TV only: how long the last event may take to animate. Absent or 0 means jump. */
  ms?: number;
  /** The turn timer, in milliseconds. It stands still while the party is paused. */
  timer?: { left: number; total: number };
  secrets?: SeatSecrets;
  prompt?: Prompt;
  /** This player may still `show-cards` from the last round. */
  canShow?: true;
  /** While rule cards are on offer: how many cheer for each. */
  cheers?: Record<RuleId, number>;
  myCheer?: RuleId;
  /** For a person whose coach is on: why their last challenge went as it did. */
  coaching?: string;
  /** The house cards of this game as they are played, which outrank `welcome`'s. In a socket's first frame. */
  rules?: RuleText[];
  /** TV only: the frame belongs to `party.reel`, not to the game in play. */
  reel?: ReelView;
}

export type RefusalCode = 'illegal' | 'stale' | 'forbidden' | 'unsaved' | 'malformed' | 'too-fast';

/** After `too-many` and `closing` a screen should retry; after the others it should not. */
export type ByeCause = 'replaced' | 'wrong-code' | 'too-many' | 'closing';

export type ServerMessage =
  /**
   * `release` changes with every build of the pages: a page from another reloads itself once.
   * It is sent again when the house cards change. Only hosts get `houseCards`.
   */
  | { type: 'welcome'; release: string; rules: RuleText[]; presets: DeckPreset[]; houseCards?: HouseCard[] }
  | { type: 'party'; party: PartyView; you: Identity }
  | Frame
  | { type: 'predictions'; predictions: Predictions }
  /** For TVs and the host's phone. Only a TV with the key gets `wifi`. */
  | { type: 'reach'; reach: Reach; wifi: Wifi | null; wifiName: string | null }
  /** Finished games, newest first. */
  | { type: 'games'; games: GameSummary[]; more: boolean }
  /** The whole game, as far as this socket has been shown it. */
  | { type: 'history'; game: string; events: PublicEvent[] }
  | { type: 'regulars'; period: Period; regulars: Regular[]; seated: SeatedRegular[] }
  | { type: 'record'; regular: Regular | null }
  | { type: 'cards-file'; text: string }
  /**
   * For TVs and the owner of `stack`: the hand of `seat` hovers there, or is lifted. With `index`, it is
   * the picker's hand over one of the challenger's cards. Any move lifts the hand with no message.
   */
  | { type: 'aim'; seat: Seat; stack: Seat | null; index?: number }
  /** For TVs. `seat` is null for the audience. */
  | { type: 'reaction'; reaction: Reaction; name: string; seat: Seat | null }
  /** A player shows what they left face down last round, top first. */
  | { type: 'shown'; seat: Seat; cards: Card[] }
  /** Something for this person alone, such as "The host said no." It outdates any before it on its `topic`. */
  | { type: 'told'; text: string; topic?: string }
  /** Carries no outcome. `unsaved` marks a move that a crash would lose. */
  | { type: 'ack'; id: number; unsaved?: true }
  /** `namesake` already has the name given to `join`: if that is you, `ask-seat` for them. */
  | {
      type: 'refused';
      id: number | null;
      code: RefusalCode;
      reason: string;
      namesake?: { id: MemberId; name: string };
    }
  | { type: 'pong' }
  | { type: 'bye'; cause: ByeCause; reason: string };

export type MessageOf<Type extends ServerMessage['type']> = Extract<ServerMessage, { type: Type }>;
