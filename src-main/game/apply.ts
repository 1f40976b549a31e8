import type { Move, Seat } from '../../src-shared/game';
import { english } from '../../src-shared/language/english';
import { answer, open } from './bidding';
import type { Chance } from './chance';
import { BUILT_IN } from './deck';
import { Draft } from './draft';
import { noSuchSeat } from './flip-rules';
import { flip, peek } from './flipping';
import { endTurn, play } from './playing';
import { refusalOf } from './refusal';
import { choose } from './rounds';
import { appoint, lose, take } from './settling';
import { type MoveResult, type State, viewOf } from './state';

/** Makes a move. The last beat's state is the new one; an illegal move changes nothing and draws nothing. */
export function apply(state: State, seat: Seat, move: Move, chance: Chance, ruleSet = BUILT_IN): MoveResult {
  const message = state.table.seats[seat] ? refusalOf(viewOf(state, seat), move, ruleSet) : noSuchSeat(seat);
  if (message) return { ok: false, reason: english(message), message };
  const draft = new Draft(state, chance, ruleSet);
  perform(draft, seat, move);
  return { ok: true, value: draft.finish() };
}

function perform(draft: Draft, seat: Seat, move: Move): void {
  const { bid, challenge, loss } = draft.table;
  if (move.type === 'play') play(draft, seat, move.cards);
  else if (move.type === 'roll') open(draft, seat, null);
  else if (move.type === 'bid' && !bid) open(draft, seat, move.amount);
  else if (move.type === 'bid' && bid) answer(draft, bid, seat, move.amount);
  else if (move.type === 'pass' && !bid) endTurn(draft, seat);
  else if (move.type === 'pass' && bid) answer(draft, bid, seat, null);
  else if (move.type === 'flip' && challenge) flip(draft, challenge, move);
  else if (move.type === 'peek' && challenge) peek(draft, challenge, move.stack);
  else if (move.type === 'discard' && loss) lose(draft, loss, move.card);
  else if (move.type === 'take' && loss) take(draft, loss, move.index);
  else if (move.type === 'appoint') appoint(draft, seat, move.starter);
  else if (move.type === 'choose') choose(draft, move.rule);
}
