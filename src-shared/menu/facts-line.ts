import type { Words } from '../language/message';
import { say, sayName } from '../language/page';

/** Separate facts on one line, such as "Host · Disconnected". */
export const factsLine = (facts: Words | Words[]): string =>
  [facts]
    .flat()
    .map((fact) => (typeof fact === 'string' ? sayName(fact) : say(fact)))
    .join(' · ');
