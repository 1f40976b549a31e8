/** The party around the game, as screens see it. */
import type { Period } from './club';
import type { Card, Mode, RuleId, RuleInterval, Seat } from './game';
import { type Message, msg } from './language/message';

export const EMBLEMS = [
  'moon',
  'sun',
  'leaf',
  'star',
  'flame',
  'gem',
  'drop',
  'bolt',
  'crown',
  'shell',
] as const;
export type Emblem = (typeof EMBLEMS)[number];

export const SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const REACTIONS = ['laugh', 'gasp', 'applause', 'suspicion', 'sweat', 'love'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** 0 turns the timer off. */
export const TURN_SECONDS = [0, 15, 30, 60] as const;
export type TurnSeconds = (typeof TURN_SECONDS)[number];

export const NAME_GRAPHEMES = 14;
export const CODE_LENGTH = 4;

/** People on one phone. */
export const MOST_SLOTS = 4;
/** Wins that make a champion; 0 is no series. */
export const FIRST_TO = [0, 2, 3, 4, 5] as const;

export type MemberId = string;

export interface Settings {
  mode: Mode;
  deck: RuleId[];
  /** In play from the start, whether or not they are in the deck. */
  pinned: RuleId[];
  ruleEvery: RuleInterval;
  /** Who starts a Classic game; null draws lots. */
  starter: MemberId | null;
  speed: Speed;
  turnSeconds: TurnSeconds;
  /** 0 to 100. */
  effectsVolume: number;
  musicVolume: number;
  muted: boolean;
  reducedMotion: boolean;
  /** A chooser picks each new rule card from three. */
  ruleChoice: boolean;
  /** Unpinned cards in play at once; 0 is no limit. */
  mostRules: number;
  /** The round from which one won challenge wins the game; 0 is never. */
  suddenDeath: number;
  seats: number;
  /** Wins that make a champion; 0 is no series. */
  firstTo: number;
  /** The TV's language; null is the computer's. */
  language: string | null;
}

export interface Format {
  id: 'book' | 'choice' | 'quick';
  name: Message;
  line: Message;
  /** In place of `line` for Classic, which has no rule cards. */
  classicLine: Message;
  settings: Pick<Settings, 'ruleChoice' | 'mostRules' | 'suddenDeath'>;
}

export const FORMATS: readonly Format[] = [
  {
    id: 'book',
    name: msg('By the book'),
    line: msg('Rule cards turn up by chance, and stay.'),
    classicLine: msg('Two points win, however long it takes.'),
    settings: { ruleChoice: false, mostRules: 0, suddenDeath: 0 },
  },
  {
    id: 'choice',
    name: msg('Table’s choice'),
    line: msg('A player picks each new rule from three. Four stay in play.'),
    classicLine: msg('In Classic, the same as By the book.'),
    settings: { ruleChoice: true, mostRules: 4, suddenDeath: 0 },
  },
  {
    id: 'quick',
    name: msg('Quick'),
    line: msg('Players pick the rules. From round 5, the next point wins.'),
    classicLine: msg('From round 5, the next point wins.'),
    settings: { ruleChoice: true, mostRules: 4, suddenDeath: 5 },
  },
];

/** Undefined for a mix of the host's own. */
export const formatOf = ({ ruleChoice, mostRules, suddenDeath }: Format['settings']): Format | undefined =>
  FORMATS.find(
    ({ settings }) =>
      settings.ruleChoice === ruleChoice &&
      settings.mostRules === mostRules &&
      settings.suddenDeath === suddenDeath,
  );

export interface DeckPreset {
  name: string;
  summary: string;
  deck: RuleId[];
  pinned: RuleId[];
  ruleEvery: RuleInterval;
}

/** Enough to draw someone. */
export interface Figure {
  name: string;
  emblem: Emblem;
}

export interface Player extends Figure {
  id: MemberId;
  /** Always true of a bot. */
  connected: boolean;
  /** The player is a bot. */
  bot?: { level: BotLevel; temperament: string };
  /** A bot is minding this person's seat. */
  standIn?: BotLevel;
  /** Has left the party. The name stays on the table until it is cleared. */
  left?: true;
}

export interface Watcher {
  id: MemberId;
  name: string;
  connected: boolean;
  /** Wants to be seated by "Play again". */
  wantsSeat: boolean;
}

/** Waits for the host: a phone with no token wants its seat back, or a watcher wants a bot's. */
export interface SeatRequest {
  id: string;
  kind: 'reclaim' | 'take-over';
  player: MemberId;
  /** The whole question, such as "Let Gus take over from Bones?". */
  question: string;
  /** The host's own return: while their old phone is gone, any player may answer it. */
  forHost?: true;
}

export interface Notice {
  id: string;
  /** `disk-failing`: moves are refused until the host chooses `play-unsaved`. `unsaved`: they chose it. */
  kind: 'info' | 'disk-failing' | 'unsaved';
  text: string;
}

export interface Score {
  name: string;
  emblem: Emblem;
  bot: boolean;
  games: number;
  wins: number;
  points: number;
}

export interface Recap<Text = string> {
  rounds: number;
  /** `cards` is the stack that the moment is about, top first. */
  moments: {
    title: Text;
    text: Text;
    seat: Seat;
    player: Figure;
    owner: Figure;
    round: number;
    cards: Card[];
  }[];
  /** `player` is whoever did the deed, who may no longer have `seat`. */
  awards: { title: Text; text: Text; seat: Seat; player: Figure }[];
}

/** A replay or a lesson that has the TV for now. */
export interface ReelStatus {
  kind: 'replay' | 'lesson' | 'highlights';
  title: string;
  playing: boolean;
  /** From 0. */
  step: number;
  steps: number;
  round: number;
  rounds: number;
}

export interface GameSummary {
  id: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  mode: Mode;
  players: Figure[];
  winner: Seat;
  rounds: number;
}

export const SCREENS = ['table', 'qr', 'scores', 'recap', 'fame'] as const;
/** What the host has put on the TV. */
export type Screen = (typeof SCREENS)[number];

export interface Series {
  firstTo: number;
  /** Best first. */
  wins: (Figure & { wins: number })[];
  /** The names of the players of this game, or of the next once it is over, who are one win from the title. */
  nearTitle?: string[];
  /** Two or more players are one win from the title. */
  decider: boolean;
}

export interface PartyView {
  code: string;
  /** `over` begins once the TV has shown the win. */
  stage: 'lobby' | 'game' | 'over';
  /** The game on the table, or null in the lobby. */
  game: string | null;
  /** By seat. */
  players: Player[];
  /** Longest waiting first. Only hosts and TVs get the list; everyone gets its size. */
  audience: Watcher[];
  audienceSize: number;
  host: MemberId | null;
  hostName: string | null;
  /** The host's phone has been gone a while, so any member may `claim-host`. */
  hostAway: boolean;
  settings: Settings;
  locked: boolean;
  paused: boolean;
  /** Why `start` would be refused. */
  cannotStart: string | null;
  /** Hosts and TVs get all; a player gets those that they may answer. */
  requests: SeatRequest[];
  notices: Notice[];
  screen: Screen;
  /** What the screen `fame` covers. */
  famePeriod: Period;
  /** The row of `scores` or `fame` that the host has turned the TV to, from 0. */
  screenRow: number;
  /** Changes when a regular is edited, or a long count of old games ends, so that a screen asks for its list again. */
  clubEdits: number;
  reel: ReelStatus | null;
  /** The evening's best, best first. */
  scores: Score[];
  /** How many have a score, listed or not. */
  scoresTotal: number;
  /** Present at the stage `over`. */
  recap: Recap | null;
  series: Series | null;
  /** The series' winner, until the next game starts a new one. */
  champion: string | null;
  /** At the stage `over`: whom "Play again" would seat, and who wants a seat and would have none. */
  nextGame: { playing: MemberId[]; sittingOut: MemberId[] } | null;
  /** Only bots are left, and the game is not paused, so anyone may `skip-to-end`. */
  canSkip: boolean;
  /** How many TVs are connected. */
  tvs: number;
  /** In the lobby: one true fact about the regular who joined last. */
  greeting: { name: string; text: string } | null;
  /** `choice` after a first game by the book; `quick` when more than six would play. */
  suggestFormat: Format['id'] | null;
  /** The `seats` that would seat everyone who is waiting, as far as a table can. Null if nobody would gain. */
  seatEveryone: number | null;
}

/** Who the receiver of a message is. */
export interface Identity {
  /** Null on a TV, and on a phone that has not joined. */
  member: { id: MemberId; name: string; seat: Seat | null; wantsSeat: boolean } | null;
  /** May send host commands: the host's phone, or a TV with the key. */
  hosting: boolean;
  /** This phone's seat request is waiting for the host. */
  asking: boolean;
  /** Gets hints and coaching. */
  coach: boolean;
  /** At the stage `over`: this player's own game, in a few sentences. */
  recap?: string[];
  /** Before joining: the name that this phone last played under. */
  regular?: string;
  /** In the lobby, for a regular who has not played tonight: one true fact about them. */
  greeting?: string;
}

export type Prediction = 'wins' | 'loses';

export interface Predictions {
  /** From the opening bid to the first flip. */
  open: boolean;
  /** How many expect each end of this round's challenge. */
  wins: number;
  loses: number;
  /** The best five of the evening. */
  leaders: { name: string; right: number; made: number }[];
  /** Present for someone who may predict: the audience, and players who are out. */
  mine?: { choice: Prediction | null; right: number; made: number };
}

export interface Address {
  address: string;
  adapter: string;
  /** False for VPNs, virtual machines and the like. */
  likely: boolean;
}

/** How phones can reach the host. */
export interface Reach {
  /** Null with no network. */
  joinUrl: string | null;
  address: string | null;
  /** Best first. */
  addresses: Address[];
  platform: 'windows' | 'macos' | 'linux';
  /** After 30 s in which nobody got through: no phone asked for the page, or one did and never connected. */
  trouble: 'no-page' | 'no-socket' | null;
  /** Why `joinUrl` is null although there is a network. */
  noAddress?: 'ipv6-only' | 'virtual-only';
}

export interface Wifi {
  name: string;
  /** Empty for an open network. */
  password: string;
}
