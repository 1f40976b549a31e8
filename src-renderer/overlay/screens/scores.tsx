import type { JSX } from 'preact';
import { figure } from '../../../src-shared/language/figure';
import { t } from '../../../src-shared/language/page';
import { SCORES_A_PAGE } from '../../../src-shared/menu/pages/rankings';
import type { Predictions, Score } from '../../../src-shared/party';
import { Empty } from '../parts/empty';
import { Icon } from '../parts/icon';
import { Phrase } from '../parts/phrase';
import { Back, Name } from '../parts/pictures';
import { CloseScreen, Sheet } from '../parts/sheet';
import { pageWith } from '../parts/use-pages';
import { useTv } from '../tv';
import { useScreenRow } from './use-screen-row';

/** Those level on wins and points share a rank. */
const rankOf = (score: Score, scores: readonly Score[]): number =>
  1 + scores.findIndex(({ wins, points }) => wins === score.wins && points === score.points);

export function ScoresScreen(): JSX.Element {
  const { party, state } = useTv();
  const [scores, pager] = pageWith(party.scores, SCORES_A_PAGE, ...useScreenRow());
  const leaders = state.predictions?.leaders ?? [];
  return (
    <Sheet
      title={t('Tonight’s scores')}
      note={
        party.scoresTotal > party.scores.length &&
        t('The best {shown, number} of {all, number}', { shown: party.scores.length, all: party.scoresTotal })
      }
      tools={[pager, <CloseScreen key="close" />]}
      layout={scores.length > 8 ? 'scores dense' : 'scores'}
    >
      {scores.length === 0 ? (
        <Empty>{t('Nobody has won yet. The first game goes up here.')}</Empty>
      ) : (
        <table>
          <thead>
            <tr>
              <th>{t('Rank')}</th>
              <th class="who">{t('Player')}</th>
              <th>{t('Wins')}</th>
              <th>{t('Points')}</th>
              <th>{t('Games')}</th>
            </tr>
          </thead>
          <tbody>
            {scores.map((score) => (
              <ScoreRow key={score.name} score={score} rank={rankOf(score, party.scores)} />
            ))}
          </tbody>
        </table>
      )}
      {leaders.length > 0 && <Tally leaders={leaders} />}
    </Sheet>
  );
}

function ScoreRow({ score, rank }: { score: Score; rank: number }): JSX.Element {
  return (
    <tr class={rank === 1 ? 'leading' : undefined}>
      <td>{figure(rank)}</td>
      <th scope="row" class="who">
        <span class="cluster">
          <Back emblem={score.emblem} />
          <Name figure={score} />
          {score.bot && <span class="plain quiet">{t('Bot')}</span>}
          {rank === 1 && <Icon name="crown" />}
        </span>
      </th>
      <td class="wins">{figure(score.wins)}</td>
      <td>{figure(score.points)}</td>
      <td>{figure(score.games)}</td>
    </tr>
  );
}

function Tally({ leaders }: Pick<Predictions, 'leaders'>): JSX.Element {
  return (
    <section class="paper tally" aria-label={t('Predictions')}>
      <h3>{t('Fortune tellers')}</h3>
      <ol>
        {leaders.map(({ name, right, made }) => (
          <li key={name} class="lines">
            <Phrase class="name" words={name} />
            {t('{right, number} of {made, number} called right', { right, made })}
          </li>
        ))}
      </ol>
    </section>
  );
}
