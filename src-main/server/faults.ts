/** The stack alone: an error's other properties might hold a hand or a token. */
export function logFault(error: unknown): void {
  console.error(`Skrull carried on after a fault. ${error instanceof Error ? error.stack : ''}`);
}

/** Runs `action`, and logs a bug in it instead of letting it end everyone's game. False if it threw. */
export function survive(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    logFault(error);
    return false;
  }
}
