/** The one place where a game's state becomes something that a socket carries. */
import type { RuleId, RuleText, Seat } from '../../../src-shared/game';
import type { HouseCard } from '../../../src-shared/house-cards';
import type { Say } from '../../../src-shared/language/message';
import { sentences } from '../../../src-shared/language/say';
import type { Frame, Prompt } from '../../../src-shared/protocol';
import { cardsOf, itemAt } from '../../../src-shared/table';
import { choicesFor } from '../../game/choices';
import { ruleSetWith } from '../../game/deck';
import { ruleTexts } from '../../game/rule-set';
import { sayDecision, sayEvent } from '../../game/say';
import { viewOf } from '../../game/state';
import { cachedOnce } from '../model/cached';
import { cheerCounts, type Member, type ReelPosition, seatOf } from '../model/evening';
import { type ActiveGame, awaitedSeats, promptId, rulesOf, shownState, stateAfter } from '../model/game';
import { timingOf } from '../model/reel';
import { isAnyPlayerConnected, mayShowCards, type OpenReel, type PartyState } from '../model/state';
import { storyOf } from '../model/story-of';
import { coachingFor } from '../story/coaching';
import { hintFor } from '../story/hints';
import { catchUp, eventsSince } from './past';

/** Where a socket's frames have come to. `key` stands for all else in the last one that could change. */
export interface Cursor {
  game: string;
  count: number;
  key: string;
}

/** Together they are one frame. */
export interface FrameParts {
  common: Frame;
  own: Pick<Frame, 'secrets' | 'prompt' | 'canShow' | 'coaching' | 'myCheer'>;
}

/** How many beats a member, or else a TV, may know of. */
export const countFor = ({ progress }: ActiveGame, member: Member | undefined): number =>
  member ? progress.phones : progress.tv;

const textsOf = (cards: HouseCard[] | undefined, say: Say): RuleText[] | undefined =>
  cards && ruleTexts(ruleSetWith(cards), say).filter(({ house }) => house);

function promptFor(game: ActiveGame, seat: Seat, isCoached: boolean, say: Say): Prompt | undefined {
  const [view, rules] = [viewOf(shownState(game), seat), rulesOf(game.journal)];
  const choices = choicesFor(view, rules);
  const hint = (isCoached && sentences(hintFor(view, rules).map(say))) || undefined;
  return choices ? { id: promptId(game, seat), decision: sayDecision(choices, say), hint } : undefined;
}

function coachingOf(
  { evening }: PartyState,
  game: ActiveGame,
  member: Member,
  seat: Seat,
  say: Say,
): string | undefined {
  const shown = game.beats.slice(0, game.progress.phones);
  const began = shown.findLastIndex(({ event }) => event.type === 'challenge');
  const { occupantAt } = storyOf(game.journal, evening);
  // Someone who has just taken the seat over is not told about its last challenge as their own.
  if (began < 0 || occupantAt(began, seat).id !== member.id) return undefined;
  const sentence = coachingFor(shown, seat, (other) => occupantAt(began, other).name, rulesOf(game.journal));
  return sentence ? say(sentence) : undefined;
}

/** The part of a frame that is the same for all who have come as far, and a key to what in it can change. */
const commonPart = cachedOnce(
  (state: PartyState, game: ActiveGame, from: number | null, count: number, isTv: boolean, say: Say) => {
    const { evening, run } = state;
    const { id, houseCards } = game.journal;
    const { table } = stateAfter(game, count);
    const timer = game.timer && isAnyPlayerConnected(state) ? game.timer : null;
    const tally = (rule: RuleId): [RuleId, number] => [rule, cheerCounts(evening.cheers).get(rule) ?? 0];
    const cheers = table.offer?.rules.map(tally);
    const events = from === null ? [] : eventsSince(evening, game, from, count, say);
    const common: Frame = { type: 'frame', game: id, table, events };
    if (from === null) Object.assign(common, catchUp(evening, game, count, say));
    if (!from) common.rules = textsOf(houseCards, say);
    if (isTv && events.length > 0 && game.progress.ms > 0) common.ms = game.progress.ms;
    if (timer) common.timer = { left: timer.left, total: timer.total };
    if (cheers) common.cheers = Object.fromEntries(cheers);
    const timerKey = timer && `${timer.prompts} ${timer.total} ${evening.paused} ${run.disk.status}`;
    return { common, commonKey: `${timerKey} ${cheers}` };
  },
);

/** The frame that a member, or else a TV, is owed after `last`. Null if it would tell them nothing new. */
export function gameFrame(
  state: PartyState,
  game: ActiveGame,
  member: Member | undefined,
  last: Cursor | undefined,
  say: Say,
): (FrameParts & { cursor: Cursor }) | null {
  const { evening } = state;
  const { id } = game.journal;
  const count = countFor(game, member);
  const from = last?.game === id ? last.count : null;
  const { common, commonKey } = commonPart(state, game, from, count, !member, say);
  const seat = seatOf(evening, member);
  const owesMove = seat !== null && !evening.seats[seat]?.standIn && awaitedSeats(game).includes(seat);
  const canShow = seat !== null && mayShowCards(state, seat);
  const myCheer = common.cheers && member && evening.cheers[member.id];
  const key = `${commonKey} ${seat} ${owesMove} ${canShow} ${member?.coach} ${myCheer}`;
  if (from === count && last?.key === key) return null;

  const own: FrameParts['own'] = { myCheer };
  if (member && seat !== null) {
    own.secrets = viewOf(shownState(game), seat).secrets;
    if (owesMove) own.prompt = promptFor(game, seat, member.coach, say);
    if (canShow) own.canShow = true;
    if (member.coach) own.coaching = coachingOf(state, game, member, seat, say);
  }
  return { common, own, cursor: { game: id, count, key } };
}

export function reelFrame(
  state: PartyState,
  reel: OpenReel,
  { step, animates }: ReelPosition,
  say: Say,
): Frame {
  const { event, after, cut, players = reel.players } = itemAt(reel.steps, step);
  const words = reel.steps.slice(0, step + 1).findLast((earlier) => earlier.caption)?.caption;
  const hands = after.secrets.seats.map(({ hand }) => cardsOf(hand));
  const { stacks } = after.secrets;
  return {
    type: 'frame',
    game: reel.kind,
    table: after.table,
    events: cut ? [] : [sayEvent(event, say)],
    ms: animates ? timingOf(state, reel, step).ms : 0,
    reel: { players, hands, stacks, caption: words && say(words), rules: textsOf(reel.houseCards, say) },
  };
}
