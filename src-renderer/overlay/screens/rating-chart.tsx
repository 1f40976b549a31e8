import type { JSX } from 'preact';
import type { Regular } from '../../../src-shared/club';
import { figure } from '../../../src-shared/language/figure';
import { currentLocale, t } from '../../../src-shared/language/page';
import { Phrase } from '../parts/phrase';
import { plotOf } from './rating-plot';

const DAY_MS = 24 * 60 * 60 * 1000;

interface Props {
  regulars: Regular[];
  colours: string[];
  lit: Regular | undefined;
  rankOf(regular: Regular): number;
}

/** The lit line is the bold one, lies on top and carries its rank, so no line is known by colour alone. */
export function RatingChart({ regulars, colours, lit, rankOf }: Props): JSX.Element {
  const { lines, ticks, first, last } = plotOf(regulars.map(({ ratings }) => ratings));
  const format: Intl.DateTimeFormatOptions =
    last - first < DAY_MS
      ? { hour: 'numeric', minute: '2-digit' }
      : { day: 'numeric', month: 'short', year: 'numeric' };
  const when = (at: number): string => new Date(at).toLocaleString(currentLocale(), format);
  const litIndex = lit ? regulars.indexOf(lit) : -1;
  const end = lines[litIndex]?.slice(-1)[0];
  const litLast = [...lines.entries()].sort(
    ([one], [other]) => Number(one === litIndex) - Number(other === litIndex),
  );
  return (
    <figure class="panel chart">
      <figcaption class="title">{t('Ratings, game by game')}</figcaption>
      <div class="plot" dir="ltr" aria-hidden="true">
        {ticks.map(({ rating, y }) => (
          <span key={rating} class="tick quiet plain" style={{ top: `${y}%` }}>
            {figure(rating)}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d={ticks.map(({ y }) => `M0 ${y}H100`).join('')} />
          {litLast.map(([index, line]) => (
            <path
              key={index}
              class={line.length === 1 ? 'dot' : index === litIndex ? 'lit' : undefined}
              stroke={colours[index]}
              d={`M${line.map(({ x, y }) => `${x} ${y}`).join('L')}h0`}
            />
          ))}
        </svg>
        {lit && end && (
          <b class="rank" style={{ left: `${end.x}%`, top: `${end.y}%`, '--tint': colours[litIndex] }}>
            {figure(rankOf(lit))}
          </b>
        )}
      </div>
      <div class="spread dates quiet plain" dir="ltr">
        <Phrase words={when(first)} />
        {last > first && <Phrase words={when(last)} />}
      </div>
    </figure>
  );
}
