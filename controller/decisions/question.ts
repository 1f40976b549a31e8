import type { Prompt } from '../../src-shared/protocol';

const WORDS = ['blocked', 'label', 'note', 'text'];

/**
 * Names what a prompt asks, the same in every language. Its id is not enough: a host that restarted unsaved may use
 * an id again, for a different decision.
 */
export const questionOf = ({ id, decision }: Prompt): string =>
  id + JSON.stringify(decision, (key, value) => WORDS.includes(key) || value);
