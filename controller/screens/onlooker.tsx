/** What there is to do for the audience, and for players who are out. */
import type { JSX } from 'preact';
import { isKnockedOut } from '../../src-shared/client/state';
import type { Table } from '../../src-shared/game';
import { t } from '../../src-shared/language/page';
import type { Player, Predictions } from '../../src-shared/party';
import { seatName } from '../../src-shared/wording/cast';
import { type Phone, usePhone } from '../phone';
import { Button, Send } from '../ui/buttons';
import { Options } from '../ui/options';

/** A bot that is out of the game, or whose game is over, has no seat worth asking for. */
export function liveBots({ party, frame }: Phone): Player[] {
  if (party.stage === 'over') return [];
  return party.players.filter(({ bot }, seat) => bot && !isKnockedOut(frame, seat));
}

/** How someone in the audience gets to play: next game, or now in place of a bot. */
export function SeatWish(): JSX.Element {
  const phone = usePhone();
  const { you, sheets } = phone;
  const wanted = you.member?.wantsSeat === true;
  return (
    <div class="row">
      <Send look="tile" class="switch" chosen={wanted} command={{ type: 'want-seat', wanted: !wanted }}>
        {t('Seat me next game')}
      </Send>
      {liveBots(phone).length > 0 && (
        <Button disabled={you.asking} onClick={() => sheets.open('reclaim')}>
          {t('Take a bot’s seat')}
        </Button>
      )}
    </div>
  );
}

function Predict({ table, predictions }: { table: Table; predictions: Predictions }): JSX.Element | null {
  const { cast } = usePhone();
  const { mine, open } = predictions;
  if (!mine) return null;
  const { right, made } = mine;
  const question = table.challenge
    ? t('Will {name} make it?', { name: seatName(cast, table.challenge.seat) })
    : table.bid
      ? t('Will the challenger make it?')
      : t('Predict once bidding opens');
  return (
    <Options
      label={made ? t('{question} ({right} of {made} right)', { question, right, made }) : question}
      values={['wins', 'loses'] as const}
      current={mine.choice}
      disabled={!open}
      text={(choice) => (choice === 'wins' ? t('Makes it') : t('Fails'))}
      command={(choice) => ({ type: 'predict', choice })}
    />
  );
}

export function Onlooker({ table }: { table: Table }): JSX.Element {
  const { party, me, predictions } = usePhone();
  return (
    <>
      {!me && <SeatWish />}
      {predictions && <Predict table={table} predictions={predictions} />}
      {party.canSkip && (
        <Send look="primary" command={{ type: 'skip-to-end' }}>
          {t('Only bots are left: skip to the end')}
        </Send>
      )}
    </>
  );
}
