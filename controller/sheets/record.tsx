/** The club's page for whoever is holding the phone. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FIRST_RATING, type Regular } from '../../src-shared/club';
import { figure } from '../../src-shared/language/figure';
import { currentLocale, t } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { SheetFrame } from '../shell/sheet-frame';
import { Name } from '../ui/figure';

const CHART = { width: 300, height: 90, margin: 6 };

function RatingChart({ ratings, rating }: Regular): JSX.Element {
  const values = [FIRST_RATING, ...ratings.map((point) => point.rating)];
  const lowest = Math.min(...values);
  const spread = Math.max(...values) - lowest || 1;
  const { width, height, margin } = CHART;
  const x = (index: number): number =>
    margin + (index / Math.max(1, values.length - 1)) * (width - 2 * margin);
  const y = (value: number): number => height - margin - ((value - lowest) / spread) * (height - 2 * margin);
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={t('Your rating has gone from {first, number} to {rating, number}.', {
        first: FIRST_RATING,
        rating,
      })}
    >
      <path class="level" d={`M0 ${y(FIRST_RATING)}H${width}`} />
      <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
      <circle cx={x(values.length - 1)} cy={y(rating)} r="4" />
    </svg>
  );
}

function Figures(regular: Regular): JSX.Element {
  const { rating, games, wins, streak, bluffRate, bluffSuccess, nemesis, nemesisHits } = regular;
  const percent = new Intl.NumberFormat(currentLocale(), { style: 'percent' });
  const share = (rate: number | null): string => (rate === null ? '–' : percent.format(rate));
  const figures = [
    [t('Rating'), figure(rating)],
    [t('Games'), figure(games)],
    [t('Won'), figure(wins)],
    [t('Won in a row'), figure(streak)],
    [t('Bids that were bluffs'), share(bluffRate)],
    [t('Bluffs that worked'), share(bluffSuccess)],
  ];
  return (
    <>
      <RatingChart {...regular} />
      <dl class="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {nemesis && (
        <p>
          {t(
            'You have hit {name}’s Skull more than anyone’s: {count, plural, one {# time} other {# times}}.',
            {
              name: nemesis,
              count: nemesisHits,
            },
          )}
        </p>
      )}
      <p class="note">{t('A bluff is a bid over your own Skull. It works if someone outbids you.')}</p>
    </>
  );
}

export function MyRecord(): JSX.Element {
  const { you, party, record, online, request } = usePhone();

  useEffect(() => {
    if (online) request({ type: 'my-record' });
  }, [online, party.stage, party.clubEdits, you.member?.name]);

  return (
    <SheetFrame title={t('My record')}>
      <p class="portrait">
        <Name name={you.member?.name ?? ''} />
      </p>
      {record?.regular ? (
        <Figures {...record.regular} />
      ) : (
        <p class="note">{record ? t('Finish a game, and your record begins.') : t('Loading…')}</p>
      )}
    </SheetFrame>
  );
}
