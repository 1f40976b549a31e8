import type { JSX } from 'preact';
import type { Words } from '../../../src-shared/language/message';
import { say } from '../../../src-shared/language/page';

/** A typed text runs in its own direction. A sentence, and the margins of either, follow the page. */
export function Phrase({ words, ...rest }: JSX.IntrinsicElements['span'] & { words: Words }): JSX.Element {
  return <span {...rest}>{typeof words === 'string' ? <bdi>{words}</bdi> : say(words)}</span>;
}
