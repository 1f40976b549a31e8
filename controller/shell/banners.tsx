/** What needs saying over every screen: the link is down, the game is paused, or someone awaits an answer. */
import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { firstNotice } from '../../src-shared/client/notices';
import { t } from '../../src-shared/language/page';
import { canMove } from '../decisions/turn';
import { type Phone, PhoneContext } from '../phone';
import { Actions, Send } from '../ui/buttons';
import { ForHost } from './on-demand';

interface BannerProps {
  text: string;
  alarm?: boolean;
  children?: ComponentChildren;
}

function Banner({ text, alarm, children }: BannerProps): JSX.Element {
  return (
    <div class={alarm ? 'banner alarm' : 'banner'}>
      <p role="alert">{text}</p>
      {children && <Actions>{children}</Actions>}
    </div>
  );
}

/** One at a time, the most pressing first, since a second would cover the player's cards. */
function Question(phone: Phone): JSX.Element | null {
  const { party, you, frame, seat } = phone;
  // The host gets every request, and other players only the host's own.
  const [request] = party.requests;
  if (request) {
    return (
      <Banner key={request.id} text={request.question}>
        <Send command={{ type: 'answer-request', request: request.id, approved: false }}>{t('Refuse')}</Send>
        <Send look="primary" command={{ type: 'answer-request', request: request.id, approved: true }}>
          {t('Allow')}
        </Send>
      </Banner>
    );
  }
  const notice = firstNotice(party.notices);
  const isDiskFailing = notice?.kind === 'disk-failing';
  if (!you.hosting) {
    // A host who is out may pocket their phone for the rest of the game, and a move needs the whole screen.
    const isDeciding = frame?.prompt && canMove(phone) && !isDiskFailing;
    return party.hostAway && !isDeciding ? (
      <Banner text={t('The host is away.')}>
        <Send command={{ type: 'claim-host' }}>{t('Become the host')}</Send>
      </Banner>
    ) : null;
  }
  const missing = party.players.find(
    (player, at) => at !== seat && !player.connected && !player.standIn && frame?.table.awaiting.includes(at),
  );
  if (missing && !isDiskFailing) {
    return (
      <Banner key={missing.id} text={t('{name} is offline.', { name: missing.name })}>
        <Send command={{ type: 'stand-in', player: missing.id, level: 'normal' }}>{t('Let a bot play')}</Send>
      </Banner>
    );
  }
  return notice ? (
    <Banner key={notice.id} text={notice.text} alarm={isDiskFailing}>
      <Send command={{ type: 'dismiss', notice: notice.id }}>
        {isDiskFailing ? t('Try again') : t('Dismiss')}
      </Send>
      {isDiskFailing && <Send command={{ type: 'play-unsaved' }}>{t('Play on unsaved')}</Send>}
    </Banner>
  ) : null;
}

/** A host who shares their phone is asked on the others' screens too. */
function PartyBanners(phone: Phone): JSX.Element {
  const { party, you } = phone;
  // The reel has a "Resume" of its own.
  const runsReel = you.hosting && party.reel && party.reel.kind !== 'highlights';
  return (
    <PhoneContext.Provider value={phone}>
      {party.paused && !runsReel && (
        <Banner text={t('The game is paused.')}>
          {you.hosting && <Send command={{ type: 'pause', paused: false }}>{t('Resume')}</Send>}
        </Banner>
      )}
      <Question {...phone} />
      {runsReel && <ForHost>{({ ReelControls }) => <ReelControls />}</ForHost>}
    </PhoneContext.Provider>
  );
}

function TakeBack(phone: Phone): JSX.Element {
  const name = phone.me?.name ?? '';
  const text =
    phone.sharing.people.length > 1
      ? t('A bot is minding {name}’s seat.', { name })
      : t('A bot is minding your seat.');
  return (
    <PhoneContext.Provider value={phone}>
      <Banner key={name} text={text}>
        <Send look="primary" command={{ type: 'take-back' }}>
          {t('Take it back')}
        </Send>
      </Banner>
    </PhoneContext.Provider>
  );
}

export function Banners({ offline, obstacle }: { offline: boolean; obstacle?: string }): JSX.Element {
  const phone = useContext(PhoneContext);
  const answerer = phone?.answerer ?? phone;
  return (
    <aside class="banners" aria-label={t('Notices')}>
      {offline ? (
        <Banner alarm text={obstacle ?? t('Offline. Reconnecting… Are you on the host’s Wi-Fi?')} />
      ) : (
        <>
          {phone?.you.asking && !answerer?.party.requests.length && (
            <Banner text={t('Waiting for the host to allow it.')}>
              <Send command={{ type: 'cancel-ask' }}>{t('Cancel')}</Send>
            </Banner>
          )}
          {phone?.minded && <TakeBack {...phone.minded} />}
          {answerer?.you.member && <PartyBanners {...answerer} />}
        </>
      )}
    </aside>
  );
}
