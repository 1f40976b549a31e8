/** A crowd comes and goes a few at a time, as when the Wi-Fi drops, so that the players' moves get in between. */
import type { Session } from './session';

/** In one turn of the event loop. Each costs about a millisecond, and a player's move waits behind them all. */
const MOST_PER_TURN = 4;
/** A screen that says more than this while it waits is let in, and meets its session's limits. */
const MOST_HELD = 4;

export type Turnstile = (pass: () => void) => void;

export function openTurnstile(): Turnstile {
  const waiting: (() => void)[] = [];
  let passed = 0;

  function letThrough(): void {
    while (passed < MOST_PER_TURN && waiting.length > 0) {
      if (passed++ === 0) setImmediate(nextTurn);
      waiting.shift()?.();
    }
  }

  function nextTurn(): void {
    passed = 0;
    letThrough();
  }

  return (pass) => {
    waiting.push(pass);
    letThrough();
  };
}

/** The session's first message and its end wait their turn. Whatever follows that message keeps its order. */
export function behind(turnstile: Turnstile, session: Session): Session {
  const held: Parameters<Session['receive']>[] = [];
  let isIn = false;

  function letIn(): void {
    isIn = true;
    for (const message of held.splice(0)) session.receive(...message);
  }

  return {
    ...session,
    receive(data, isBinary) {
      if (isIn) session.receive(data, isBinary);
      else if (held.push([data, isBinary]) === 1) turnstile(letIn);
      else if (held.length > MOST_HELD) letIn();
    },
    end: () => turnstile(session.end),
  };
}
