/** One socket, which is sent whichever of its views has changed since it was last served. */

import type { Say } from '../../../src-shared/language/message';
import type { Frame, ServerMessage } from '../../../src-shared/protocol';
import { seatsIn } from '../../../src-shared/table';
import { cachedOnce } from '../model/cached';
import { findMember, type Member, seatOf } from '../model/evening';
import { type Aim, arePredictionsOpen, shownState } from '../model/game';
import { type Actor, type PartyState, stageOf } from '../model/state';
import type { Connection, SettledOptions } from '../ports';
import { type Cursor, type FrameParts, gameFrame, reelFrame } from '../views/frame';
import { partyMessage, reachMessage } from '../views/party';
import { needsRetelling } from '../views/past';
import { predictionsFor } from '../views/predictions';
import { type Welcome, welcomeFor } from '../views/welcome';

type Slot = 'party' | 'reach' | 'predictions' | 'frame';

export interface Socket extends Actor {
  connection: Connection;
  say: Say;
  isBrief: boolean;
  sent: Partial<Record<Slot, string>> & {
    from?: PartyState;
    welcome?: Welcome;
    cursor?: Cursor;
    aim?: Aim | null;
  };
}

export const send = (socket: Socket, message: ServerMessage): void =>
  socket.connection.send(JSON.stringify(message));

const unclosedJson = cachedOnce((common: Frame): string => JSON.stringify(common).slice(0, -1));

/** The common part is most of a frame, so it is put into JSON once. */
function jsonOf({ common, own }: FrameParts): string {
  const rest = JSON.stringify(own).slice(1);
  return unclosedJson(common) + (rest === '}' ? rest : `,${rest}`);
}

function sendIfNew(socket: Socket, slot: Slot, message: ServerMessage | null): void {
  const json = message ? JSON.stringify(message) : undefined;
  if (json && json !== socket.sent[slot]) socket.connection.send(json);
  socket.sent[slot] = json;
}

const whoIsIn = ({ game }: PartyState): string => `${game && seatsIn(shownState(game).table)}`;

/** Most moves change nothing that the party's own views show, or the predictions. */
const staleBetween = cachedOnce((last: PartyState | undefined, state: PartyState) => {
  const party =
    last?.evening !== state.evening ||
    last.settings !== state.settings ||
    last.houseCards !== state.houseCards ||
    last.run !== state.run ||
    stageOf(last) !== stageOf(state) ||
    whoIsIn(last) !== whoIsIn(state);
  const [wereOpen, areOpen] = [last?.game, state.game].map((game) => game && arePredictionsOpen(game));
  const { game, evening } = state;
  const past =
    game && last?.game?.journal.id === game.journal.id && needsRetelling(game, last.evening, evening);
  return { party, predictions: party || wereOpen !== areOpen, past };
});

export function serve(state: PartyState, socket: Socket, options: SettledOptions): void {
  const { sent } = socket;
  if (sent.from === state) return;
  const stale = staleBetween(sent.from, state);
  sent.from = state;
  if (stale.party) serveParty(state, socket, options);
  const member = findMember(state.evening, socket.phone);
  if (socket.phone === null || member) {
    serveGame(state, socket, member);
    if (stale.past) {
      // As after a reconnect, the screen is brought up to date from nothing.
      Object.assign(sent, { cursor: undefined, aim: null });
      serveGame(state, socket, member);
    }
    if (stale.predictions) servePredictions(state, socket, member);
  } else sent.cursor = undefined;
}

function serveParty(state: PartyState, socket: Socket, { release, store }: SettledOptions): void {
  const { sent, say } = socket;
  const welcome = welcomeFor(state, socket, say, socket.isBrief);
  if (welcome !== sent.welcome) {
    send(socket, { type: 'welcome', release, ...welcome });
    // A screen forgets the predictions at each welcome.
    Object.assign(sent, { welcome, predictions: undefined });
  }
  sendIfNew(socket, 'party', partyMessage(state, socket, say, store.club));
  sendIfNew(socket, 'reach', reachMessage(state, socket));
}

function serveGame(state: PartyState, socket: Socket, member: Member | undefined): void {
  const { game, reel, evening } = state;
  const { sent, say } = socket;
  const shownReel = !member && reel && evening.reel && reelFrame(state, reel, evening.reel, say);
  sendIfNew(socket, 'frame', shownReel || null);
  if (shownReel) sent.cursor = undefined;
  const next = !shownReel && game && gameFrame(state, game, member, sent.cursor, say);
  if (next) {
    sent.cursor = next.cursor;
    socket.connection.send(jsonOf(next));
  }
  const aim = (!shownReel && game?.aim) || null;
  // The owner of a stack is told when the hand comes to it, and when it goes.
  if (
    aim &&
    aim !== sent.aim &&
    (!member || [aim.stack, sent.aim?.stack].includes(seatOf(evening, member) ?? -1))
  )
    send(socket, { type: 'aim', ...aim });
  sent.aim = aim;
}

function servePredictions(state: PartyState, socket: Socket, member: Member | undefined): void {
  const predictions = predictionsFor(state, member);
  // Someone who may not predict needs it only for a tally, or to replace what they were sent before.
  if (!member || predictions.mine || predictions.leaders.length > 0 || socket.sent.predictions)
    sendIfNew(socket, 'predictions', { type: 'predictions', predictions });
}
