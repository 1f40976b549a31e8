/** One screen's connection, as a transport offers it. Nothing here throws, or waits on the other end. */
export interface Channel {
  isOpen(): boolean;
  send(json: string): void;
  /** Sent, and not yet taken by the screen. */
  unreadBytes(): number;
  /** Asks for a sign of life that even a tab with throttled timers gives. */
  probe(): void;
  /** Ends it once the screen has had a moment to read what was sent. */
  close(): void;
  /** Ends it now. */
  cut(): void;
}

/** Long enough for a last message to arrive. A frozen phone would otherwise hold on for 30 s. */
export const CLOSING_MS = 500;
