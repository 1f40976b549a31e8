/** A series between games: one lane a player, with the crown at the end. */
import type { JSX } from 'preact';
import { EMBLEM_COLOURS } from '../../../src-shared/art/palette';
import { t } from '../../../src-shared/language/page';
import type { Series } from '../../../src-shared/party';
import { Icon } from '../parts/icon';
import { Back, Name } from '../parts/pictures';

const MOST_LANES = 10;
const ROOMY_LANES = 5;

function stakes({ firstTo, nearTitle: [name] = [], decider }: Series, champion: string | null): string {
  if (champion)
    return t('{count, plural, one {# win takes the crown.} other {# wins take the crown.}}', {
      count: firstTo,
    });
  if (decider) return t('The next game is the decider!');
  if (name) return t('{name} needs one more win.', { name });
  return t('{count, plural, one {First to # win} other {First to # wins}}', { count: firstTo });
}

export function Race({ series, champion }: { series: Series; champion: string | null }): JSX.Element {
  const lanes = series.wins.slice(0, MOST_LANES);
  const crowned = lanes.find(({ name }) => name === champion);
  return (
    <section class="race" aria-label={t('The series')}>
      <div class={series.decider || crowned ? 'stakes panel high' : 'stakes panel'}>
        <Icon name="crown" />
        {crowned && <Back emblem={crowned.emblem} />}
        <h3>{stakes(series, champion)}</h3>
      </div>
      <ol class={lanes.length > ROOMY_LANES ? 'lanes dense' : 'lanes'}>
        {lanes.map((runner) => (
          <li key={runner.name} class="cluster" style={{ '--tint': EMBLEM_COLOURS[runner.emblem] }}>
            <Back emblem={runner.emblem} />
            <Name figure={runner} />
            <span
              class="track"
              role="img"
              aria-label={t('{count, plural, one {# win} other {# wins}}', { count: runner.wins })}
            >
              {Array.from({ length: series.firstTo }, (_, step) => (
                <span key={step} class={step < runner.wins ? 'step won' : 'step'}>
                  {step === series.firstTo - 1 && <Icon name="crown" />}
                </span>
              ))}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
