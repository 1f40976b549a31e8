/** Several people on one phone: whose screen it shows, and when their cards may be seen. */
import { useEffect } from 'preact/hooks';
import type { ClientState } from '../src-shared/client/state';
import { itemAt } from '../src-shared/table';

interface Person {
  slot: number;
  state: ClientState;
}

export interface Wishes {
  /** Whose screen it is while nobody else needs it. With none, it is the host's. */
  picked: number | null;
  /** Who asked to see their cards. */
  asked: number | null;
  /** Who is typing their name. */
  adding: number | null;
  /** The occasion for which someone said "It's me". */
  claim: string | null;
  /** Someone else was on this phone in this game, and may still be holding it. */
  handBack: boolean;
}

export const NO_WISHES: Wishes = { picked: null, asked: null, adding: null, claim: null, handBack: false };

/** A claim lasts for one decision, or one whole challenge of one's own, or a look between turns. */
export function occasionOf({ slot, state: { frame, you } }: Person): string {
  const { challenge, round } = frame?.table ?? {};
  const isChallenger = challenge && challenge.seat === you.member?.seat;
  return [slot, frame?.game, round, isChallenger ? 'challenge' : frame?.prompt?.id].join();
}

interface Turn<Who> {
  shown: Who;
  /** Who answers the party's questions, whoever is shown: the host, or else anyone with a request to answer. */
  answerer: Who;
  /** Who is offered their seat back from a bot. No turn would bring them to the screen. */
  minded: Who | undefined;
  /** Cards are in play, as far as this phone has been shown. */
  isInGame: boolean;
  /** More than one person could be looking at a live hand. */
  shared: boolean;
  /** Nobody has said who is holding the phone. */
  covered: boolean;
  /** The phone must be handed to `shown`. */
  handOver: boolean;
  /** What `wishes.handBack` should be from now on. */
  handBack: boolean;
}

const isMinded = ({ state: { party, you } }: Person): boolean =>
  party?.stage === 'game' && Boolean(party.players[you.member?.seat ?? -1]?.standIn);

export function whoseScreen<Who extends Person>(all: readonly Who[], wishes: Wishes): Turn<Who> {
  const joined = all.filter(({ state }) => state.you.member);
  const owing = joined.filter(({ state }) => state.frame?.prompt);
  const newcomer = all.find(
    ({ slot, state: { you } }) => !you.member && (slot === wishes.adding || you.asking),
  );
  const holder = joined.find((person) => occasionOf(person) === wishes.claim);
  const host = joined.find(({ state }) => state.you.hosting);
  const inSlot = (wanted: number | null): Who | undefined => joined.find(({ slot }) => slot === wanted);
  const shown =
    (newcomer?.state.you.asking ? undefined : newcomer) ??
    owing.find((person) => person === holder) ??
    owing[0] ??
    newcomer ??
    inSlot(wishes.asked) ??
    holder ??
    inSlot(wishes.picked) ??
    host ??
    joined[0] ??
    itemAt(all, 0);

  // After a reload, a link that has not answered yet may be somebody's.
  const isUnsure = all.some(({ state }) => !state.party);
  const hasCompany = joined.length > 1 || newcomer !== undefined;
  // The party says that a game is over before the last frame takes the cards off the screen.
  const isInGame = joined.some(
    ({ state }) => state.party?.stage === 'game' || state.frame?.table.winner === null,
  );
  const handBack = (isInGame || isUnsure) && (hasCompany || (wishes.handBack && shown !== holder));
  const shared = isInGame && (handBack || isUnsure) && joined.includes(shown);
  const covered = shared && shown !== holder;
  const isLeftAlone = handBack && !hasCompany && shown.state.frame?.secrets !== undefined;
  const isDeciding = owing.includes(shown) && !covered;
  return {
    shown,
    answerer: host ?? joined.find(({ state }) => state.party?.requests.length) ?? shown,
    minded: (isDeciding ? [shown] : [shown, ...joined]).find(isMinded),
    isInGame,
    shared,
    covered,
    handOver: covered && (owing.includes(shown) || shown.slot === wishes.asked || isLeftAlone),
    handBack,
  };
}

/** What anyone at the table could know. */
export function withoutSecrets(state: ClientState): ClientState {
  if (!state.frame) return state;
  const { secrets, prompt, canShow, coaching, ...frame } = state.frame;
  return { ...state, frame };
}

export interface Sharing extends Turn<Person> {
  /** Everyone who has joined on this phone. */
  people: Person[];
  wish(change: Partial<Wishes>): void;
}

export function useSharing<Who extends Person>(
  all: readonly Who[],
  wishes: Wishes,
  wish: Sharing['wish'],
): Sharing & Turn<Who> {
  const turn = whoseScreen(all, wishes);
  const { handBack, isInGame } = turn;
  const people = all.filter(({ state }) => state.you.member);
  const lapsed = wishes.claim !== null && (turn.covered || !turn.shared);
  const added = people.some(({ slot }) => slot === wishes.adding);

  // The phone may have changed hands since, so a claim that has lapsed must not come back.
  useEffect(() => {
    if (lapsed) wish({ claim: null });
    if (added) wish({ adding: null });
    if (handBack !== wishes.handBack) wish({ handBack });
  }, [lapsed, added, handBack]);

  // A game's end takes away the hand-over that could cancel a look, and it is the host who starts the next.
  useEffect(() => wish({ picked: null, asked: null }), [isInGame]);

  return { ...turn, people, wish };
}
