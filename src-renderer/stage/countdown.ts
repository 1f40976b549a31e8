import { isTimerHeld } from '../../src-shared/client/notices';
import type { ClientState } from '../../src-shared/client/state';
import type { Frame } from '../../src-shared/protocol';
import type { TableModel } from './model';

/** Runs the turn timer on between frames, and holds it still while the host does. */
export class Countdown {
  private frame: Frame | null = null;
  private isHeld = false;
  private left = 0;
  private since = 0;

  follow({ frame, party }: ClientState, now: number): void {
    this.left = frame === this.frame ? this.leftAt(now) : (frame?.timer?.left ?? 0);
    this.since = now;
    this.frame = frame;
    this.isHeld = party !== null && isTimerHeld(party);
  }

  read(now: number): TableModel['timer'] {
    const timer = this.frame?.timer;
    if (!timer) return null;
    const total = Math.ceil(timer.total / 1000);
    return { left: Math.min(total, Math.ceil(this.leftAt(now) / 1000)), total };
  }

  untilTick(now: number): number {
    const left = this.leftAt(now);
    return this.isHeld || left === 0 ? Number.POSITIVE_INFINITY : left % 1000 || 1000;
  }

  private leftAt(now: number): number {
    return this.isHeld ? this.left : Math.max(0, this.left - (now - this.since));
  }
}
