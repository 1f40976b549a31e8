import type { JSX } from 'preact';
import { say } from '../../src-shared/language/page';
import { narration } from '../../src-shared/wording/narration';
import { usePhone } from '../phone';
import { pinnedLine } from '../shell/news';

const MOST_LINES = 3;

/** How the last round ended and how the rules changed, which the TV shows only for a moment. */
export function Headlines(): JSX.Element | null {
  const { headlines, cast, frame } = usePhone();
  const lines = headlines.map((event) => say(narration(event, cast)));
  const { round, phase, pinned = [] } = frame?.table ?? {};
  if (round === 1 && phase === 'play' && pinned.length > 0) lines.unshift(pinnedLine(pinned, cast));
  return lines.length > 0 ? <p class="headlines">{lines.slice(-MOST_LINES).join(' ')}</p> : null;
}
