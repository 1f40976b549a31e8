/** The open sockets. Each is sent whichever of its views has changed since it was last served. */

import type { Table } from '../../../src-shared/game';
import { msg, type Say } from '../../../src-shared/language/message';
import type { Frame, ServerMessage } from '../../../src-shared/protocol';
import type { Effect } from '../commands/outcome';
import { cached } from '../model/cached';
import { findMember, type Member, type PhoneId, seatOf } from '../model/evening';
import type { Aim } from '../model/game';
import { type Actor, areOnlyBotsLeft, mayPredict, type PartyState, stageOf } from '../model/state';
import type { Cancel, Connection, SettledOptions } from '../ports';
import { type Cursor, gameFrame, reelFrame } from '../views/frame';
import { partyMessage, reachMessage } from '../views/party';
import { predictionsFor } from '../views/predictions';
import { type Welcome, welcomeFor } from '../views/welcome';

/** Watchers are served in batches this far apart, so that a crowd cannot slow the players. */
const WATCHER_DELAY_MS = 100;
/** A player's move can get in after this many watchers. */
const WATCHERS_AT_ONCE = 25;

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

const tableJson = cached((table: Table) => JSON.stringify(table));

/** The table is most of a frame, and the same in everyone's. */
const jsonOf = ({ table, ...own }: Frame): string =>
  `${JSON.stringify(own).slice(0, -1)},"table":${tableJson(table)}}`;

function sendIfNew(socket: Socket, slot: Slot, message: ServerMessage | null): void {
  const json = message ? JSON.stringify(message) : undefined;
  if (json && json !== socket.sent[slot]) socket.connection.send(json);
  socket.sent[slot] = json;
}

/** A move alone changes nothing that the party's own views show. */
const isSameParty = (one: PartyState, other: PartyState): boolean =>
  one.evening === other.evening &&
  one.settings === other.settings &&
  one.run === other.run &&
  stageOf(one) === stageOf(other) &&
  areOnlyBotsLeft(one) === areOnlyBotsLeft(other);

export class Broadcast {
  private readonly tvs = new Set<Socket>();
  private readonly phones = new Map<PhoneId, Socket>();
  private game: string | undefined;
  private cancelBatch: Cancel | null = null;

  constructor(
    private readonly options: SettledOptions,
    private readonly current: () => PartyState,
  ) {}

  get presence(): { phones: Set<PhoneId>; tvs: number } {
    return { phones: new Set(this.phones.keys()), tvs: this.tvs.size };
  }

  has(socket: Socket): boolean {
    return socket.phone === null ? this.tvs.has(socket) : this.phones.get(socket.phone) === socket;
  }

  /** The newest socket owns its phone's place. */
  add(socket: Socket): void {
    const older = socket.phone === null ? undefined : this.phones.get(socket.phone);
    if (socket.phone === null) this.tvs.add(socket);
    else this.phones.set(socket.phone, socket);
    if (!older) return;
    send(older, {
      type: 'bye',
      cause: 'replaced',
      reason: older.say(msg('You are now playing in another tab or window.')),
    });
    older.connection.close();
  }

  remove(socket: Socket): void {
    if (socket.phone === null) this.tvs.delete(socket);
    else this.phones.delete(socket.phone);
  }

  /** `eager` are served at once even if they are only watching. */
  flush(eager: readonly Socket[]): void {
    const { evening, game } = this.current();
    if (game && game.journal.id !== this.game) {
      // Those present at the deal get its events, rather than a history of them.
      for (const { sent } of [...this.tvs, ...this.phones.values()])
        if (sent.from) sent.cursor = { game: game.journal.id, count: 0, key: '' };
    }
    this.game = game?.journal.id;
    const first = new Set<Socket>();
    for (const id of [...evening.seats.map(({ occupant }) => occupant), evening.host]) {
      const socket = this.phones.get(findMember(evening, id)?.phone ?? '');
      if (socket) first.add(socket);
    }
    const hasWatchers = first.size < this.phones.size;
    for (const socket of new Set([...first, ...this.tvs, ...eager])) if (this.has(socket)) this.serve(socket);
    if (!hasWatchers) return;
    this.cancelBatch ??= this.options.clock.after(WATCHER_DELAY_MS, () => {
      this.cancelBatch = null;
      this.serveInTurns([...this.phones.values()]);
    });
  }

  perform({ to, message }: Effect, sender: Socket | undefined): void {
    const members =
      to === 'room'
        ? [...this.phones.values()].filter(({ phone }) => findMember(this.current().evening, phone))
        : [];
    const sockets =
      to === 'sender'
        ? [sender]
        : to === 'room' || to === 'tvs'
          ? [...this.tvs, ...members]
          : [this.phones.get(to.phone)];
    for (const socket of sockets) if (socket) send(socket, message(socket.say));
  }

  stop(): void {
    this.cancelBatch?.();
    this.tvs.clear();
    this.phones.clear();
  }

  private serveInTurns(waiting: Socket[]): void {
    for (const socket of waiting.splice(0, WATCHERS_AT_ONCE)) if (this.has(socket)) this.serve(socket);
    if (waiting.length > 0) this.options.soon(() => this.serveInTurns(waiting));
  }

  private serve(socket: Socket): void {
    const state = this.current();
    const { sent, say } = socket;
    const last = sent.from;
    if (last === state) return;
    sent.from = state;
    const welcome = welcomeFor(state, socket, say, socket.isBrief);
    if (welcome !== sent.welcome) {
      send(socket, { type: 'welcome', release: this.options.release, ...welcome });
      // A screen forgets the predictions at each welcome.
      Object.assign(sent, { welcome, predictions: undefined });
    }
    if (!last || !isSameParty(last, state)) {
      sendIfNew(socket, 'party', partyMessage(state, socket, say, this.options.store.club));
      sendIfNew(socket, 'reach', reachMessage(state, socket));
    }
    const member = findMember(state.evening, socket.phone);
    if (socket.phone === null || member) serveGame(state, socket, member);
    else sent.cursor = undefined;
  }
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
    socket.connection.send(jsonOf(next.frame));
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
  const isFollowing = !member || mayPredict(state, member);
  // A player who is back in the game needs one last message, to take their own line away.
  if (isFollowing || sent.predictions)
    sendIfNew(socket, 'predictions', { type: 'predictions', predictions: predictionsFor(state, member) });
  if (!isFollowing) sent.predictions = undefined;
}
