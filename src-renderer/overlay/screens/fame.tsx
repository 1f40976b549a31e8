/** The hall of fame: the club's best, their ratings over time, and the record of whoever is lit. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Period, Regular } from '../../../src-shared/club';
import { figure } from '../../../src-shared/language/figure';
import { t } from '../../../src-shared/language/page';
import { present } from '../../../src-shared/menu/page';
import { periodControls } from '../../../src-shared/menu/pages/rankings';
import { Pill } from '../menu/controls';
import { Button } from '../parts/button';
import { Empty, Loading } from '../parts/empty';
import { Phrase } from '../parts/phrase';
import { CloseScreen, Sheet } from '../parts/sheet';
import { pageWith } from '../parts/use-pages';
import { useTv } from '../tv';
import { lineColours } from './line-colours';
import { RatingChart } from './rating-chart';
import { useScreenRow } from './use-screen-row';

const ROWS_A_PAGE = 6;

export function FameScreen(): JSX.Element {
  const { party, state, hosting, online, send } = useTv();
  const { famePeriod: period, stage, clubEdits } = party;
  // The answer says which regulars are at the table.
  const seating = JSON.stringify(party.players.map(({ id, name }) => [id, name]));
  const [listed, setListed] = useState<Period | null>(null);
  useLayoutEffect(() => {
    if (online)
      void send({ type: 'list-regulars', period }).then((isAnswered) => isAnswered && setListed(period));
  }, [period, stage, clubEdits, seating, online]);

  // Made anew for each period, so that the ring moves to one that was picked on the phone.
  const periods = periodControls(party)
    .filter(({ chosen }) => hosting || chosen)
    .map((control, index) => (
      <Pill key={`${period} ${index}`} control={{ ...control, first: control.chosen, off: !hosting }} />
    ));
  const regulars = listed === period ? state.regulars : null;
  return (
    <Sheet title={t('Hall of fame')} tools={[periods, <CloseScreen key="close" />]} layout="fame">
      {!regulars && <Loading />}
      {regulars?.length === 0 && <Empty>{t('Everyone who finishes a game is remembered here.')}</Empty>}
      {regulars && regulars.length > 0 && <Ranking key={period} regulars={regulars} />}
    </Sheet>
  );
}

function Ranking({ regulars }: { regulars: Regular[] }): JSX.Element {
  const [row, goToRow] = useScreenRow();
  const [shown, pager, start] = pageWith(regulars, ROWS_A_PAGE, row, goToRow);
  const lit = shown[row - start] ?? shown[0];
  const { party, state } = useTv();
  const colours = lineColours(shown, party.players, state.seated);
  // Those level on wins and rating share a rank.
  const rankOf = (regular: Regular): number =>
    1 + regulars.findIndex(({ wins, rating }) => wins === regular.wins && rating === regular.rating);
  return (
    <>
      <div class="group">
        <ol class="list">
          {shown.map((regular, index) => (
            <li key={regular.name} class="cluster" style={{ '--tint': colours[index] }}>
              <Button
                look={regular === lit ? 'tile strip lit' : 'tile strip'}
                onFocus={() => goToRow(start + index)}
                onPress={() => goToRow(start + index)}
              >
                <b class="rank">{figure(rankOf(regular))}</b>
                <span class="lines">
                  <Phrase class="name" words={regular.name} />
                  <span class="plain detail">
                    {t(
                      '{wins, plural, one {# win} other {# wins}} in {games, plural, one {# game} other {# games}}',
                      {
                        wins: regular.wins,
                        games: regular.games,
                      },
                    )}
                  </span>
                </span>
                <span class="lines rating">
                  <b>{figure(regular.rating)}</b>
                  <span class="plain detail">{t('Rating')}</span>
                </span>
              </Button>
            </li>
          ))}
        </ol>
        {pager}
      </div>
      <div class="group">
        <RatingChart regulars={shown} colours={colours} lit={lit} rankOf={rankOf} />
        {lit && <Habits {...lit} />}
      </div>
    </>
  );
}

function Habits({ name, streak, bestStreak, bluffRate, bluffSuccess, nemesis }: Regular): JSX.Element {
  const isAllTime = useTv().party.famePeriod === 'all';
  const noBluffs = isAllTime ? t('Has never bluffed.') : t('No bluffs in these games.');
  const lines = present(
    t('Wins in a row: {streak, number} now, {best, number} at best.', { streak, best: bestStreak }),
    bluffRate !== null &&
      (bluffSuccess === null
        ? noBluffs
        : t('Bluffs in {rate, number, percent} of bids, and gets away with {success, number, percent}.', {
            rate: bluffRate,
            success: bluffSuccess,
          })),
    nemesis !== null && t('Nemesis: {name}', { name: nemesis }),
  );
  return (
    <section class="paper habits" aria-live="polite">
      <h3>
        <bdi>{name}</bdi>
      </h3>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
}
