import type { JSX } from 'preact';
import { DEFAULT_SEATS, MODES } from '../../src-shared/game';
import { say, t } from '../../src-shared/language/page';
import { BOT_LEVELS } from '../../src-shared/party';
import { modeName } from '../../src-shared/wording/words';
import { Formats } from '../host/formats';
import { usePhone } from '../phone';
import { Later } from '../shell/on-demand';
import { AddPlayer } from '../ui/add-player';
import { Button, Send } from '../ui/buttons';
import { EmblemPicker } from '../ui/emblem-picker';
import { Options } from '../ui/options';
import { Reactions } from '../ui/reactions';
import { Roster } from '../ui/roster';
import { Screen } from '../ui/screen';
import { Start } from '../ui/start';

function ModePicker(): JSX.Element {
  const { party } = usePhone();
  return (
    <Options
      label={t('Game')}
      values={MODES}
      current={party.settings.mode}
      text={(mode) => say(modeName(mode))}
      command={(mode) => ({ type: 'configure', settings: { mode } })}
    />
  );
}

function AddBot(): JSX.Element {
  return (
    <Options
      label={t('Add a bot')}
      values={BOT_LEVELS}
      text={(level) => t('{level, select, easy {Easy} hard {Hard} other {Normal}}', { level })}
      command={(level) => ({ type: 'add-bot', level })}
    />
  );
}

function Greeting(): JSX.Element | null {
  const { greeting } = usePhone().you;
  return greeting ? <p class="headlines">{greeting}</p> : null;
}

function HostLobby(): JSX.Element {
  const { party, sheets } = usePhone();
  return (
    <Screen
      class="lobby"
      title={t('You’re the host')}
      lead={
        <>
          <Greeting />
          <Roster small seats={DEFAULT_SEATS} />
          {/* Sideways, one column cannot hold every choice. Seat everyone is the lobby's only offer. */}
          {party.seatEveryone !== null && <Later>{({ Offers }) => <Offers />}</Later>}
          <ModePicker />
        </>
      }
    >
      <Formats />
      {party.players.length < party.settings.seats && <AddBot />}
      <div class="row">
        <Button onClick={() => sheets.open({ host: { page: 'players' } })}>{t('People')}</Button>
        <Button onClick={() => sheets.open({ host: { page: 'game' } })}>{t('Set-up')}</Button>
        <Send command={{ type: 'teach', mode: party.settings.mode }}>{t('How to play')}</Send>
      </div>
      <Start label={t('Start game')} />
    </Screen>
  );
}

export function Lobby(): JSX.Element {
  const { party, you, me, sharing } = usePhone();
  if (you.hosting) return <HostLobby />;
  const { hostName, hostAway, settings } = party;
  const mode = modeName(settings.mode);
  const lead = (
    <>
      <Greeting />
      <Roster small={sharing.people.length > 1} seats={Math.min(DEFAULT_SEATS, settings.seats)} />
    </>
  );
  return (
    <Screen
      class="lobby guest"
      title={me ? t('You’re in!') : t('In the audience')}
      text={
        hostName && !hostAway
          ? t('{name} will start {mode}.', { name: hostName, mode })
          : t('The host will start {mode}.', { mode })
      }
      lead={lead}
    >
      {me ? (
        <>
          <EmblemPicker />
          <Send look="tile" class="switch" chosen={you.coach} command={{ type: 'coach', on: !you.coach }}>
            {t('New to the game? Get hints')}
          </Send>
        </>
      ) : (
        <Later>{({ SeatWish }) => <SeatWish />}</Later>
      )}
      <AddPlayer />
      <Reactions />
    </Screen>
  );
}
