import type { JSX } from 'preact';
import { MOST_PLAYERS, type Seat } from '../../src-shared/game';
import { t } from '../../src-shared/language/page';
import { sentences } from '../../src-shared/language/say';
import { victorOf } from '../../src-shared/victor';
import { seatName } from '../../src-shared/wording/cast';
import { Offers, offerOn } from '../host/offers';
import { type Phone, usePhone } from '../phone';
import { Button, Send } from '../ui/buttons';
import { Disc } from '../ui/disc';
import { tint } from '../ui/figure';
import { Reactions } from '../ui/reactions';
import { Screen } from '../ui/screen';
import { ShowCards } from '../ui/show-cards';
import { Race, Standings } from '../ui/standings';
import { Start } from '../ui/start';
import { SeatWish } from './onlooker';
import { useRowsThatFit } from './use-rows-that-fit';

const FEWEST_ROWS = 3;

function verdict({ party: { champion }, you, cast, seat }: Phone, winner: Seat): string {
  if (champion === you.member?.name) return t('You win the series!');
  if (champion) return t('{name} wins the series!', { name: champion });
  return winner === seat ? t('You win!') : t('{name} wins!', { name: seatName(cast, winner) });
}

/** What a guest has to know about the next game. */
function outlook({ party, you }: Phone): string {
  if (you.member && party.nextGame?.sittingOut.includes(you.member.id)) {
    return t('The table is full, so you sit out the next game.');
  }
  if (party.suggestFormat === 'choice')
    return t('Next time, try Table’s choice: the players pick the rules.');
  return party.hostName && !party.hostAway
    ? t('{name} can start another game.', { name: party.hostName })
    : t('The host can start another game.');
}

function Highlights(): JSX.Element | null {
  const { party } = usePhone();
  if (party.reel?.kind === 'highlights') {
    return <Send command={{ type: 'reel', action: 'close' }}>{t('Skip highlights')}</Send>;
  }
  return party.tvs > 0 && party.recap?.moments.length ? (
    <Send command={{ type: 'highlights' }}>{t('Highlights')}</Send>
  ) : null;
}

export function Ending({ winner }: { winner: Seat }): JSX.Element {
  const phone = usePhone();
  const { party, you, me, sheets } = phone;
  const emblem = victorOf(party, winner)?.emblem;
  const most = useRowsThatFit(FEWEST_ROWS, MOST_PLAYERS);
  const lead = (
    <>
      {emblem && !offerOn(phone) && (
        <div class={party.champion ? 'laurel champion' : 'laurel'} style={tint(emblem)}>
          <Disc back={emblem} />
        </div>
      )}
      {party.series ? <Race series={party.series} most={most} /> : <Standings most={most} />}
      {you.recap?.length ? (
        <section class="hint" aria-label={t('Your game')}>
          {sentences(you.recap)}
        </section>
      ) : null}
    </>
  );
  return (
    <Screen
      class="over"
      title={verdict(phone, winner)}
      text={you.hosting ? null : outlook(phone)}
      lead={lead}
    >
      <div class="row">
        <Button onClick={() => sheets.open('scores')}>{t('Recap and scores')}</Button>
        <Highlights />
        {you.hosting ? (
          <Button onClick={() => sheets.open({ host: { page: 'home' } })}>{t('Host tools')}</Button>
        ) : (
          <ShowCards />
        )}
      </div>
      <Offers />
      {!me && <SeatWish />}
      <Reactions />
      {you.hosting && <Start label={t('Play again')} />}
    </Screen>
  );
}
