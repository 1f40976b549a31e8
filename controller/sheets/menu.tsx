import type { JSX } from 'preact';
import { isKnockedOut } from '../../src-shared/client/state';
import { t } from '../../src-shared/language/page';
import { sentences } from '../../src-shared/language/say';
import { type Phone, PhoneContext, usePhone } from '../phone';
import { SheetFrame } from '../shell/sheet-frame';
import { AddPlayer } from '../ui/add-player';
import { EmblemPicker } from '../ui/emblem-picker';
import { LanguagePicker } from '../ui/language-picker';
import { ShowCards } from '../ui/show-cards';
import { AskFirst } from './ask';
import { PartySwitch, SendAndClose, SheetLink, Switch, Whose } from './parts';

function costOfLeaving({ party, me, frame, seat }: Phone): string {
  const isPlaying = me && party.stage === 'game' && !isKnockedOut(frame, seat);
  const costs = sentences([
    isPlaying && t('A bot takes your seat for the rest of this game.'),
    party.locked && t('You cannot come back while the party is locked.'),
  ]);
  return costs || t('You can scan the TV to come back.');
}

export function Menu(): JSX.Element {
  const phone = usePhone();
  const { party, you, me, preferences, prefer, answerer = phone } = phone;
  const { privacy, faceUp, keepAwake } = preferences;
  const inGame = party.stage === 'game';
  return (
    <SheetFrame title={t('Menu')}>
      {answerer.you.hosting && (
        <PhoneContext.Provider value={answerer}>
          {inGame && !party.paused && (
            <SendAndClose command={{ type: 'pause', paused: true }}>{t('Pause the game')}</SendAndClose>
          )}
          <SheetLink
            to={{ host: { page: 'home' } }}
            label={t('Host tools')}
            detail={t('People, set-up, the TV, replays')}
          />
        </PhoneContext.Provider>
      )}
      {party.hostAway && !you.hosting && (
        <SendAndClose command={{ type: 'claim-host' }}>{t('Become the host')}</SendAndClose>
      )}
      <Whose />
      <LanguagePicker />
      <PartySwitch
        label={t('Hints')}
        detail={t('What each decision means. Only you see them.')}
        on={you.coach}
        command={(on) => ({ type: 'coach', on })}
      />
      <Switch
        label={t('Privacy mode')}
        detail={t('Your cards stay face down even while you choose one.')}
        chosen={privacy}
        onClick={() => prefer({ privacy: !privacy, faceUp: false })}
      />
      <Switch
        label={t('Cards face up')}
        detail={t('For when nobody can see your screen.')}
        chosen={faceUp}
        onClick={() => prefer({ faceUp: !faceUp, privacy: false })}
      />
      <Switch
        label={t('Keep the screen on')}
        detail={t('During a game. It can stop music that this phone is playing.')}
        chosen={keepAwake}
        onClick={() => prefer({ keepAwake: !keepAwake })}
      />
      <PartySwitch
        label={t('Play the next game')}
        detail={t('Turn it off to sit out and watch.')}
        on={you.member?.wantsSeat === true}
        command={(wanted) => ({ type: 'want-seat', wanted })}
      />
      <ShowCards />
      <SheetLink to="scores" label={t('Scores')} />
      <SheetLink to="record" label={t('My record')} />
      <SheetLink to="name" label={t('Change my name')} />
      {me && !inGame && <EmblemPicker all />}
      <AddPlayer />
      <AskFirst
        label={t('Leave the party')}
        title={t('Leave?')}
        text={costOfLeaving(phone)}
        yes={t('Leave')}
        command={{ type: 'leave' }}
      />
      <p class="note">{t('Party {code}', { code: party.code })}</p>
    </SheetFrame>
  );
}
