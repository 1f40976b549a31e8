import type { JSX } from 'preact';
import { t } from '../../src-shared/language/page';
import { playersElsewhere, usePhone } from '../phone';
import { liveBots } from '../screens/onlooker';
import { SheetFrame } from '../shell/sheet-frame';
import { EmblemMark, Name, tint } from '../ui/figure';
import { presenceOf } from '../ui/roster';
import { Labelled, SendAndClose } from './parts';

/** A phone that has not joined asks for a person's seat back; the audience asks for a bot's. */
export function Reclaim(): JSX.Element {
  const phone = usePhone();
  const watching = phone.you.member !== null;
  const seats = watching ? liveBots(phone) : playersElsewhere(phone);
  return (
    <SheetFrame title={watching ? t('Take a seat') : t('Who are you?')}>
      <p class="note">
        {watching
          ? t('Pick a bot. The host, or whoever is at the TV, then lets you in.')
          : t('Pick your seat. The host, or whoever is at the TV, then lets you in.')}
      </p>
      {seats.map((player) => (
        <SendAndClose
          key={player.id}
          look="tile"
          class="link"
          style={tint(player.emblem)}
          command={{ type: 'ask-seat', player: player.id }}
        >
          <EmblemMark emblem={player.emblem} />
          <Labelled label={<Name name={player.name} />} detail={presenceOf(player)} />
        </SendAndClose>
      ))}
      {!watching && (
        <p class="note">{t('Were you in the audience? Go back and type the name that you had.')}</p>
      )}
    </SheetFrame>
  );
}
