/** What waits for the host, one thing at a time. The screen shrinks to make room, so nothing is covered. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { firstNotice } from '../../../src-shared/client/notices';
import { t } from '../../../src-shared/language/page';
import type { Notice, PartyView, SeatRequest } from '../../../src-shared/party';
import { Button } from '../parts/button';
import { type Tv, useTv } from '../tv';
import { Hint } from './hints';

function mostPressing({ party, hosting, menu }: Tv): JSX.Element | null {
  const [request] = party.requests;
  if (request) return <Approval key={request.id} request={request} behind={party.requests.length - 1} />;
  const showsTable = !menu.place && party.screen === 'table' && !party.reel;
  const notice = firstNotice(party.notices);
  if (notice?.kind === 'disk-failing') return <DiskFailing notice={notice} />;
  if (showsTable && party.stage === 'game' && party.paused) return <Paused />;
  // Plain news waits for the table, and is only for a screen that can dismiss it.
  return notice && showsTable && hosting ? <News key={notice.id} notice={notice} /> : null;
}

export function Banner(): JSX.Element {
  const shown = mostPressing(useTv());
  const isUp = shown !== null;
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.toggle('under-banner', isUp);
    return () => classList.remove('under-banner');
  }, [isUp]);
  return (
    <div class="banners" aria-live="polite">
      {shown}
    </div>
  );
}

interface CardProps {
  label: string;
  title?: string;
  text?: string | false;
  children: ComponentChildren;
}

function Card({ label, title, text, children }: CardProps): JSX.Element {
  return (
    <section class="paper banner" aria-label={label}>
      <div class="lines">
        {title && <h2>{title}</h2>}
        {text && <p>{text}</p>}
      </div>
      {children}
    </section>
  );
}

function Approval({ request, behind }: { request: SeatRequest; behind: number }): JSX.Element {
  const { hosting, send } = useTv();
  const answer = (approved: boolean) => () => send({ type: 'answer-request', request: request.id, approved });
  const text = request.forHost
    ? t('Any player can answer from their phone.')
    : hosting
      ? behind > 0 &&
        t('{count, plural, one {# more is waiting.} other {# more are waiting.}}', { count: behind })
      : t('The host decides.');
  return (
    <Card label={t('Seat request')} title={request.question} text={text}>
      {hosting && (
        <>
          <Button hotkey="Y" onPress={answer(true)}>
            {t('Yes')}
          </Button>
          <Button hotkey="N" onPress={answer(false)}>
            {t('No')}
          </Button>
        </>
      )}
    </Card>
  );
}

function DiskFailing({ notice }: { notice: Notice }): JSX.Element {
  const { hosting, send, menu } = useTv();
  return (
    <Card label={t('Notice')} title={t('The game cannot be saved')} text={notice.text}>
      {hosting && menu.place?.page !== 'play-unsaved' && (
        <>
          <Button hotkey="X" onPress={() => send({ type: 'dismiss', notice: notice.id })}>
            {t('Try again')}
          </Button>
          <Button onPress={() => menu.open({ page: 'play-unsaved' })}>{t('Play on unsaved')}</Button>
        </>
      )}
    </Card>
  );
}

function News({ notice }: { notice: Notice }): JSX.Element {
  const { send } = useTv();
  return (
    <Card label={t('Notice')} text={notice.text}>
      <Button hotkey="X" onPress={() => send({ type: 'dismiss', notice: notice.id })}>
        {t('Got it')}
      </Button>
    </Card>
  );
}

function howToResume({ hostAway, hostName: name }: PartyView): string {
  if (hostAway) return t('The host is away. Take over on your phone.');
  return name ? t('{name} can resume from their phone.', { name }) : t('Every card stays where it is.');
}

function Paused(): JSX.Element {
  const { party, hosting } = useTv();
  return (
    <Card label={t('Paused')} title={t('Paused')} text={howToResume(party)}>
      {hosting && (
        <Hint hotkey="P" look="pill main">
          {t('Resume')}
        </Hint>
      )}
    </Card>
  );
}
