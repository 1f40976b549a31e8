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

interface RowsProps<Row> {
  rows: readonly Row[];
  most: number | undefined;
  children(row: Row): JSX.Element;
}

/** In a list cut to `most`, the last line goes to the phone's owner if they would be left out. */
function Rows<Row extends Figure>({ rows, most = rows.length, children }: RowsProps<Row>): JSX.Element {
  const { member } = usePhone().you;
  const own = rows.slice(most).find(({ name }) => name === member?.name);
  const endsEarly = rows.length > most && own !== rows[rows.length - 1];
  return (
    <tbody class={endsEarly ? 'cut' : undefined}>
      {(own ? [...rows.slice(0, most - 1), own] : rows.slice(0, most)).map((row) => (
        <tr key={row.name} class={row === own ? 'after-gap' : undefined}>
          <Who {...row} />
          {children(row)}
        </tr>
      ))}
    </tbody>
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
      <Rows rows={scores} most={most}>
        {({ wins, points, games }) => (
          <>
            <td>{wins}</td>
            <td>{points}</td>
            <td>{games}</td>
          </>
        )}
      </Rows>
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
      <Rows rows={wins} most={most}>
        {({ wins: count }) => (
          <td>
            <Points
              won={count}
              of={firstTo}
              label={t('{count, plural, one {# win} other {# wins}}', { count })}
            />
          </td>
        )}
      </Rows>
    </table>
  );
}
