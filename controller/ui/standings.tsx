import type { JSX } from 'preact';
import { t } from '../../src-shared/language/page';
import type { Figure, PartyView, Series } from '../../src-shared/party';
import { usePhone } from '../phone';
import { EmblemMark, Name, Points, tint } from './figure';

function Who({ name, emblem }: Figure): JSX.Element {
  return (
    <td>
      <span class="who" style={tint(emblem)}>
        <EmblemMark emblem={emblem} />
        <Name name={name} />
      </span>
    </td>
  );
}

export function Standings({ most }: { most?: number }): JSX.Element {
  const { scores } = usePhone().party;
  if (scores.length === 0) return <p class="note">{t('No game has finished yet.')}</p>;
  return (
    <table class="standings">
      <thead>
        <tr>
          <th>{t('Tonight')}</th>
          <th>{t('Won')}</th>
          <th>{t('Points')}</th>
          <th>{t('Games')}</th>
        </tr>
      </thead>
      <tbody>
        {scores.slice(0, most).map((score) => (
          <tr key={score.name}>
            <Who {...score} />
            <td>{score.wins}</td>
            <td>{score.points}</td>
            <td>{score.games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function raceTitle({ firstTo: count, decider }: Series, { stage }: PartyView): string {
  if (!decider) return t('First to {count, plural, one {# win} other {# wins}}', { count });
  return stage === 'game'
    ? t('First to {count, plural, one {# win} other {# wins}}: this game could decide it', { count })
    : t('First to {count, plural, one {# win} other {# wins}}: the next game could decide it', { count });
}

/** How a series stands. */
export function Race({ series, most }: { series: Series; most?: number }): JSX.Element {
  const { party } = usePhone();
  const { firstTo, wins } = series;
  return (
    <table class="standings race">
      <thead>
        <tr>
          <th colSpan={2}>{raceTitle(series, party)}</th>
        </tr>
      </thead>
      <tbody>
        {wins.slice(0, most).map((racer) => (
          <tr key={racer.name}>
            <Who {...racer} />
            <td>
              <Points
                won={racer.wins}
                of={firstTo}
                label={t('{count, plural, one {# win} other {# wins}}', { count: racer.wins })}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
