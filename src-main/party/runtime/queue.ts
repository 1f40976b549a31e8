/** The audience's commands wait their turn, so that nothing a crowd sends at once can hold up the players. */
import type { NumberedCommand } from '../../../src-shared/protocol';
import { FAULT } from '../commands/outcome';
import type { SettledOptions } from '../ports';
import { type Socket, send } from './socket';

/** This many share a write, and then the players get a turn. */
const MOST_PER_TURN = 5;
/** A socket with this many waiting goes next, which bounds the queue. */
const MOST_EACH = 4;

export interface Order {
  from: Socket;
  command: NumberedCommand;
}

export class Queue {
  private waiting: Order[] = [];
  private isDue = false;

  constructor(
    private readonly soon: SettledOptions['soon'],
    private readonly carryOut: (orders: Order[]) => void,
  ) {}

  /** A socket's commands keep their order, so one that goes at once comes after its earlier ones. */
  add(order: Order, isUrgent: boolean): void {
    if (isUrgent || this.waiting.filter(({ from }) => from === order.from).length >= MOST_EACH) {
      this.hurry(order.from);
      this.carryOut([order]);
    } else {
      this.waiting.push(order);
      this.askForTurn();
    }
  }

  /** Carries out what one socket has waiting. Taking those ahead of it too would stall the players. */
  hurry(socket: Socket): void {
    const own = this.waiting.filter(({ from }) => from === socket);
    if (own.length === 0) return;
    this.waiting = this.waiting.filter(({ from }) => from !== socket);
    this.answer(own);
  }

  private askForTurn(): void {
    if (this.isDue || this.waiting.length === 0) return;
    this.isDue = true;
    this.soon(() => {
      this.isDue = false;
      this.answer(this.waiting.splice(0, MOST_PER_TURN));
    });
  }

  /** A bug in one command leaves nobody unanswered, and nobody stranded behind it. */
  private answer(orders: Order[]): void {
    try {
      this.carryOut(orders);
    } catch (error) {
      for (const { from, command } of orders)
        send(from, { type: 'refused', id: command.id, code: FAULT.code, reason: from.say(FAULT.reason) });
      throw error;
    } finally {
      this.askForTurn();
    }
  }
}
