import type { Words } from '../language/message';
import { say } from '../language/page';
import { isolate } from '../language/say';

/** Separate facts on one line, such as "Host · Disconnected". */
export const factsLine = (facts: Words | Words[]): string =>
  [facts]
    .flat()
    .map((fact) => (typeof fact === 'string' ? isolate(fact) : say(fact)))
    .join(' · ');
