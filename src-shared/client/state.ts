/** What a screen knows, folded from the host's messages. */
import type { Regular, SeatedRegular } from '../club';
import type { PublicEvent } from '../events';
import type { RuleText, Seat } from '../game';
import { headlinesAmong } from '../headlines';
import type { HouseCard } from '../house-cards';
import type { DeckPreset, GameSummary, Identity, PartyView, Predictions } from '../party';
import type { Frame, MessageOf, ServerMessage } from '../protocol';

export interface ClientState {
  rules: RuleText[];
  /** The house cards of the game on the table, as they were when it began. */
  playedRules: RuleText[];
  presets: DeckPreset[];
  houseCards: HouseCard[];
  party: PartyView | null;
  you: Identity;
  /** Null in the lobby, and between a game's announcement and its first frame. */
  frame: Frame | null;
  /** This round's events. */
  history: PublicEvent[];
  /** The whole game's events, from the answer to `list-history` on. */
  wholeHistory: PublicEvent[] | null;
  headlines: PublicEvent[];
  /** Where a hand is hovering, until the next event. */
  aim: MessageOf<'aim'> | null;
  predictions: Predictions | null;
  reach: MessageOf<'reach'> | null;
  /** Each of these is the latest answer to the command that asks for it. */
  games: GameSummary[] | null;
  moreGames: boolean;
  regulars: Regular[] | null;
  seated?: SeatedRegular[];
  record: MessageOf<'record'> | null;
  cardsFile: string | null;
  /** Who already has the name, if that is why the last command was refused. */
  namesake: MessageOf<'refused'>['namesake'];
}

export const INITIAL_STATE: ClientState = {
  rules: [],
  playedRules: [],
  presets: [],
  houseCards: [],
  party: null,
  you: { member: null, hosting: false, asking: false, coach: false },
  frame: null,
  history: [],
  wholeHistory: null,
  headlines: [],
  aim: null,
  predictions: null,
  reach: null,
  games: null,
  moreGames: false,
  regulars: null,
  record: null,
  cardsFile: null,
  namesake: undefined,
};

/** Every card's words. A house card that was edited in mid-game comes first as it is being played. */
export const ruleTextsOf = ({ playedRules, rules }: ClientState): RuleText[] => [...playedRules, ...rules];

/** Whether a seat has lost its last card, in the party's own game and not in a replay. */
export const isKnockedOut = (frame: Frame | null, seat: Seat | null): boolean =>
  !frame?.reel && frame?.table.seats[seat ?? -1]?.owned === 0;

/** Adds events to a round's history, starting afresh when a round does. */
function extendHistory(history: readonly PublicEvent[], events: readonly PublicEvent[]): PublicEvent[] {
  let extended = [...history];
  for (const event of events) {
    if (event.type === 'round' || event.type === 'dealt') extended = [];
    extended.push(event);
  }
  return extended;
}

function withFrame(state: ClientState, frame: Frame): ClientState {
  const { events, history, game } = frame;
  const sameGame = game === state.frame?.game;
  // A frame with a history follows a gap, in which anything may have happened.
  const known = sameGame && !history ? state : INITIAL_STATE;
  return {
    ...state,
    frame,
    history: history ?? extendHistory(state.history, events),
    wholeHistory: known.wholeHistory && [...known.wholeHistory, ...events],
    headlines: frame.headlines ?? headlinesAmong([...state.headlines, ...events]),
    aim: events.length > 0 ? null : known.aim,
    playedRules: frame.rules ?? state.playedRules,
  };
}

function isCurrent(frame: Frame, { party, you }: MessageOf<'party'>): boolean {
  if (frame.reel) return party.reel !== null;
  const seated = typeof you.member?.seat === 'number';
  return frame.game === party.game && seated === Boolean(frame.secrets);
}

function withParty(state: ClientState, message: MessageOf<'party'>): ClientState {
  const { party, you } = message;
  const frame = state.frame && isCurrent(state.frame, message) ? state.frame : null;
  const { playedRules, history, headlines } = party.game === state.party?.game ? state : INITIAL_STATE;
  // A record goes by name, and a phone can change hands.
  const record = you.member?.name === state.you.member?.name ? state.record : null;
  return { ...state, party, you, frame, playedRules, history, headlines, record };
}

export function reduce(state: ClientState, message: ServerMessage): ClientState {
  switch (message.type) {
    case 'welcome':
      return {
        ...state,
        rules: message.rules,
        presets: message.presets,
        houseCards: message.houseCards ?? [],
        predictions: null,
        cardsFile: null,
      };
    case 'party':
      return withParty(state, message);
    case 'frame':
      return withFrame(state, message);
    case 'history':
      return message.game === state.frame?.game ? { ...state, wholeHistory: message.events } : state;
    case 'aim':
      return { ...state, aim: message.stack === null && message.index === undefined ? null : message };
    case 'predictions':
      return { ...state, predictions: message.predictions };
    case 'reach':
      return { ...state, reach: message };
    case 'games':
      return { ...state, games: message.games, moreGames: message.more };
    case 'regulars':
      return { ...state, regulars: message.regulars, seated: message.seated };
    case 'record':
      return { ...state, record: message };
    case 'cards-file':
      return { ...state, cardsFile: message.text };
    case 'refused':
      return message.namesake === state.namesake ? state : { ...state, namesake: message.namesake };
    default:
      return state;
  }
}
