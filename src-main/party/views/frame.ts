/** The one place where a game's state becomes something that a socket carries. */
import type { PublicEvent } from '../../../src-shared/events';
import type { Say } from '../../../src-shared/language/message';
import type { Frame } from '../../../src-shared/protocol';
import { cardsOf, itemAt } from '../../../src-shared/table';
import { choicesFor } from '../../game/choices';
import { sayDecision, sayEvent } from '../../game/say';
import { viewOf } from '../../game/state';
import { type Member, type ReelPosition, seatOf } from '../model/evening';
import { type ActiveGame, awaitedSeats, promptId, rulesOf, stateAfter } from '../model/game';
import { timingOf } from '../model/reel';
import { isAnyPlayerConnected, mayShowCards, type PartyState } from '../model/state';
import type { Reel } from '../story/reel';

/** Where a socket's frames have come to. `key` stands for all else in the last one that could change. */
export interface Cursor {
  game: string;
  count: number;
  key: string;
}

const eventsOf = ({ beats }: ActiveGame, from: number, to: number, say: Say): PublicEvent[] =>
  beats.slice(from, to).map(({ event }) => sayEvent(event, say));

function roundSoFar(game: ActiveGame, count: number, say: Say): PublicEvent[] {
  const start = game.beats.findLastIndex(({ event }, index) => index < count && event.type === 'round');
  return eventsOf(game, Math.max(0, start), count, say);
}

/** The frame that a member, or else a TV, is owed after `last`. Null if it would tell them nothing new. */
export function gameFrame(
  state: PartyState,
  game: ActiveGame,
  member: Member | undefined,
  last: Cursor | undefined,
  say: Say,
): { frame: Frame; cursor: Cursor } | null {
  const { evening } = state;
  const { id } = game.journal;
  const count = member ? game.progress.phones : game.progress.tv;
  const seat = seatOf(evening, member);
  const owesMove = seat !== null && !evening.seats[seat]?.standIn && awaitedSeats(game).includes(seat);
  const canShow = seat !== null && mayShowCards(state, seat);
  const timer = game.timer && isAnyPlayerConnected(state) ? game.timer : null;
  const timerKey = timer && `${timer.prompts} ${timer.total} ${evening.paused} ${state.run.disk.status}`;
  const key = `${seat} ${owesMove} ${canShow} ${timerKey}`;
  const from = last?.game === id ? last.count : null;
  if (from === count && last?.key === key) return null;

  const shown = stateAfter(game, count);
  const frame: Frame = {
    type: 'frame',
    game: id,
    table: shown.table,
    events: eventsOf(game, from ?? count, count, say),
  };
  if (from === null) frame.history = roundSoFar(game, count, say);
  if (!member && frame.events.length > 0 && game.progress.ms > 0) frame.ms = game.progress.ms;
  if (timer) frame.timer = { left: timer.left, total: timer.total };
  if (seat !== null) {
    const view = viewOf(shown, seat);
    const decision = owesMove ? choicesFor(view, rulesOf(game.journal)) : null;
    frame.secrets = view.secrets;
    if (decision) frame.prompt = { id: promptId(game, seat), decision: sayDecision(decision, say) };
    if (canShow) frame.canShow = true;
  }
  return { frame, cursor: { game: id, count, key } };
}

export function reelFrame(state: PartyState, reel: Reel, { step, animates }: ReelPosition, say: Say): Frame {
  const { event, after, cut, players = reel.players } = itemAt(reel.steps, step);
  const caption = reel.steps.slice(0, step + 1).findLast((earlier) => earlier.caption)?.caption;
  const hands = after.secrets.seats.map(({ hand }) => cardsOf(hand));
  return {
    type: 'frame',
    game: reel.kind,
    table: after.table,
    events: cut ? [] : [sayEvent(event, say)],
    ms: animates ? timingOf(state, reel, step).ms : 0,
    reel: { players, hands, stacks: after.secrets.stacks, caption: caption && say(caption) },
  };
}
