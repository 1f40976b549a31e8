import { english } from '../src-shared/language/english';
import type { Words } from '../src-shared/language/message';

/** A fault that the person running Skrull can mend. `message` is one plain line for them, in English. */
export class UserError extends Error {
  constructor(readonly words: Words) {
    super(english(words));
  }
}

/** Another copy is hosting from the same data folder. */
export class AlreadyRunning extends UserError {
  constructor(readonly tableUrl: string) {
    // The message may be logged, so it leaves out the key.
    super(`Skrull is already running on this data folder, at ${tableUrl.split('#')[0]}`);
  }
}
