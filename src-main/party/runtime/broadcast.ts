/** The open sockets. The players and the TVs are served at once, and watchers in batches. */

import { msg } from '../../../src-shared/language/message';
import type { Effect } from '../commands/outcome';
import { cached } from '../model/cached';
import { type Evening, findMember, type PhoneId } from '../model/evening';
import type { PartyState } from '../model/state';
import type { Cancel, SettledOptions } from '../ports';
import { type Socket, send, serve } from './socket';

/** Watchers are served in batches this far apart, so that a crowd cannot slow the players. */
const WATCHER_DELAY_MS = 100;
/** A player's move can get in after this many watchers. */
const WATCHERS_AT_ONCE = 10;

/** The players' phones, and the host's. */
const urgentPhones = cached((evening: Evening) => {
  const ids = [...evening.seats.map(({ occupant }) => occupant), evening.host];
  return [...new Set(ids.flatMap((id) => findMember(evening, id)?.phone ?? []))];
});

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

  isUrgent({ phone }: Socket): boolean {
    return phone === null || urgentPhones(this.current().evening).includes(phone);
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
    const urgent = urgentPhones(evening)
      .map((phone) => this.phones.get(phone))
      .filter((socket) => socket !== undefined);
    const hasWatchers = urgent.length < this.phones.size;
    for (const socket of [...urgent, ...this.tvs, ...eager]) this.serve(socket);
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
    for (const socket of waiting.splice(0, WATCHERS_AT_ONCE)) this.serve(socket);
    if (waiting.length > 0) this.options.soon(() => this.serveInTurns(waiting));
  }

  private serve(socket: Socket): void {
    if (this.has(socket)) serve(this.current(), socket, this.options);
  }
}
