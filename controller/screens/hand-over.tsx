/** For a phone that several people share. */
import type { JSX } from 'preact';
import { t } from '../../src-shared/language/page';
import { useLit } from '../decisions/lit';
import { usePhone } from '../phone';
import { occasionOf } from '../sharing';
import { Timer } from '../shell/timer';
import { Actions, Button } from '../ui/buttons';
import { Disc } from '../ui/disc';
import { Name, tint } from '../ui/figure';
import { Screen } from '../ui/screen';

/** With more, a button has room only for a name. */
const ROOMY_SHARERS = 2;

export function HandOver(): JSX.Element {
  const { you, me, sharing } = usePhone();
  const name = you.member?.name ?? '';
  const owes = Boolean(sharing.shown.state.frame?.prompt);
  useLit(owes);
  return (
    <>
      <Timer />
      <Screen
        class="hand-over"
        title={t('Pass the phone')}
        text={
          owes ? t('It is {name}’s turn.', { name }) : t('Only {name} may see what comes next.', { name })
        }
        lead={
          <div class="portrait" style={me && tint(me.emblem)}>
            {me && <Disc back={me.emblem} />}
            <Name name={name} />
          </div>
        }
      >
        <Actions>
          {!owes && sharing.people.length > 1 && (
            <Button onClick={() => sharing.wish({ asked: null })}>{t('Cancel')}</Button>
          )}
          <Button
            look="primary"
            onClick={() => sharing.wish({ claim: occasionOf(sharing.shown), asked: null })}
          >
            {t('I’m {name}', { name })}
          </Button>
        </Actions>
      </Screen>
    </>
  );
}

/** Chooses whose screen the phone shows. For someone who holds cards, that goes through the hand-over. */
export function PhoneSharers(): JSX.Element {
  const { people, shown, shared, covered, wish } = usePhone().sharing;
  if (shared && !covered) {
    return (
      <div class="sharers">
        <Button onClick={() => wish({ claim: null })}>{t('Hide my cards')}</Button>
      </div>
    );
  }
  return (
    <fieldset class="sharers" aria-label={t('Players on this phone')}>
      {people.map(({ slot, state }) => {
        const name = state.you.member?.name ?? '';
        const cards = shared && state.frame?.secrets ? t('{name}’s cards', { name }) : undefined;
        return (
          <Button
            key={slot}
            look="tile"
            aria-label={cards}
            chosen={cards ? undefined : slot === shown.slot}
            onClick={() => wish(cards ? { asked: slot } : { picked: slot })}
          >
            {cards && people.length <= ROOMY_SHARERS ? <span>{cards}</span> : <Name name={name} />}
          </Button>
        );
      })}
    </fieldset>
  );
}
