import type { ClientState } from '../../../src-shared/client/state';
import { SHOWN_MS } from '../../../src-shared/pace';
import type { ServerMessage } from '../../../src-shared/protocol';
import { layoutOf, show } from '../actors/show';
import type { Size } from '../layout/geometry';
import { modelOf } from '../model';
import type { Piece } from '../piece';
import type { Claim } from '../programme';
import { ASIDE_MS, type Aside, joined, left, shown } from './asides';
import { type Cue, sound } from './cue';
import { reacted } from './reactions';

const piecesOf = (state: ClientState, size: Size): Piece[] => show(modelOf(state, state.frame), size);

function comingsAndGoings(previous: ClientState, state: ClientState, size: Size): Cue[] {
  const [was, is] = [previous.party, state.party];
  if (!was || !is) return [];
  const arrivals = is.players.flatMap((player, seat) =>
    was.players.some(({ id }) => id === player.id) ? [] : joined(player, seat, piecesOf(state, size)),
  );
  const departures = was.players.flatMap((player) =>
    is.players.some(({ id }) => id === player.id) ? [] : left(player, piecesOf(previous, size)),
  );
  const cues = [...arrivals, ...departures];
  return cues.length === 0 && is.audienceSize > was.audienceSize ? [sound(0, 'join')] : cues;
}

/** What a message other than a frame sets off. */
export function asidesFor(
  message: ServerMessage,
  previous: ClientState,
  state: ClientState,
  size: Size,
  claims: readonly Claim[],
): Aside[] {
  if (message.type === 'party')
    return [{ cues: comingsAndGoings(previous, state, size), ms: ASIDE_MS.guest }];
  if (message.type === 'aim' && state.aim) return [{ cues: [sound(0, 'hover')], ms: ASIDE_MS.settle }];
  const model = modelOf(state, state.frame);
  if (message.type === 'reaction') return reacted(message, claims, model, size);
  if (message.type !== 'shown' || model.kind !== 'table' || model.reel) return [];
  const seat = layoutOf(model, size).seats[message.seat];
  return seat ? [{ cues: shown(message, seat), ms: SHOWN_MS }] : [];
}
