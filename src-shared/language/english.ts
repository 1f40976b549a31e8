/** For the host, the command line and tests. The pages get compiled catalogues, and no compiler. */
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { ENGLISH } from './locales';
import type { Say } from './message';
import { type Catalogue, createSay } from './say';

/** A message that the catalogue lacks is its own English, compiled when it is first used. */
export const withEnglish = (catalogue: Catalogue): Catalogue =>
  new Proxy(catalogue, { get: (known, text: string) => (known[text] ??= compileMessage(text)) });

export const english: Say = createSay(ENGLISH, withEnglish(Object.create(null)));
