import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { msg } from '../../src-shared/language/message';
import { say, t } from '../../src-shared/language/page';
import { seatName } from '../../src-shared/wording/cast';
import { narration } from '../../src-shared/wording/narration';
import { usePhone } from '../phone';
import { pinnedLine } from '../shell/news';
import { SheetFrame } from '../shell/sheet-frame';
import { Disc } from '../ui/disc';
import { EmblemMark } from '../ui/figure';
import { Roster } from '../ui/roster';

export function History(): JSX.Element {
  const { party, frame, history, wholeHistory, cast, online, request } = usePhone();
  const isWhole = wholeHistory !== null;

  useEffect(() => {
    if (online && !isWhole) request({ type: 'list-history' });
  }, [online, isWhole]);

  const { shown = [], pinned = [] } = frame?.table ?? {};
  const lost = shown.map(({ seat, card }) =>
    msg('{name}’s {card, select, rose {Rose} skull {Skull} other {Dud}}', {
      name: seatName(cast, seat),
      card,
    }),
  );
  const lines = (wholeHistory ?? history).map((event, index) => {
    const actor = 'seat' in event ? party.players[event.seat] : undefined;
    return (
      <li key={index} class={event.type === 'round' ? 'new-round' : ''}>
        <span class="actor">{actor && <EmblemMark emblem={actor.emblem} />}</span>
        <span>
          {say(narration(event, cast))}
          {event.type === 'dealt' && pinned.length > 0 && <small>{pinnedLine(pinned, cast)}</small>}
        </span>
        {'card' in event && event.card && <Disc card={event.card} />}
      </li>
    );
  });
  return (
    <SheetFrame title={t('History')}>
      <Roster />
      {lost.length > 0 && <p class="note">{t('Lost for all to see: {cards}.', { cards: lost })}</p>}
      <h2>{t('Latest first')}</h2>
      <ul class="history">{lines.reverse()}</ul>
    </SheetFrame>
  );
}
