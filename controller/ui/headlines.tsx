import type { JSX } from 'preact';
import { MOST_PINNED_NAMED, pinnedAt } from '../../src-shared/headlines';
import { say, t } from '../../src-shared/language/page';
import { sentences } from '../../src-shared/language/say';
import { narration } from '../../src-shared/wording/narration';
import { usePhone } from '../phone';
import { pinnedLine } from '../shell/news';

const MOST_LINES = 3;

/** How the last round ended and how the rules changed, which the TV shows only for a moment. */
export function Headlines(): JSX.Element | null {
  const { headlines, cast, frame } = usePhone();
  const lines = headlines.map((event) => say(narration(event, cast)));
  const table = frame?.table;
  const pinned = table?.round === 1 && table.phase === 'play' ? pinnedAt(table, headlines) : [];
  const count = pinned.length;
  if (count > MOST_PINNED_NAMED)
    lines.unshift(
      t('The cards are dealt, with {count, plural, other {# rules}} in play from the start.', { count }),
    );
  else if (count > 0) lines.unshift(pinnedLine(pinned, cast));
  return lines.length > 0 ? <p class="headlines">{sentences(lines.slice(-MOST_LINES))}</p> : null;
}
