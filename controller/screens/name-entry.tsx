import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { t } from '../../src-shared/language/page';
import type { PartyView } from '../../src-shared/party';
import { recall } from '../memory';
import { PhoneContext, playersElsewhere } from '../phone';
import type { Sharing } from '../sharing';
import { Actions, Button, Send } from '../ui/buttons';
import { FieldForm } from '../ui/field-form';
import { Welcome } from './welcome';

function invitation(code: string, returning: string, party?: PartyView): string {
  if (party?.locked) return t('The host has locked this party. Ask them to unlock it.');
  if (party?.stage === 'game') return t('A game is on. Watch now, and play in the next.');
  if (returning) return t('Party {code}. Welcome back, {name}.', { code, name: returning });
  return t('Party {code}. Your phone is your hand.', { code });
}

/** Shown before the socket opens, so a name given early waits for it. */
export function NameEntry({ code, sharing }: { code: string; sharing: Sharing }): JSX.Element {
  const phone = useContext(PhoneContext);
  const isExtra = sharing.people.length > 0;
  const [wanted, setWanted] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [isSomeoneElse, setSomeoneElse] = useState(false);
  const [firstGame, setFirstGame] = useState(!isExtra && recall().hints);
  const online = phone?.online;
  const returning = phone?.you.regular ?? (isExtra ? '' : recall().name);
  const namesake = problem && !isSomeoneElse ? phone?.namesake : null;

  useEffect(() => {
    if (wanted === null || !online) return;
    setProblem(null);
    setSomeoneElse(false);
    phone.toast(null);
    phone.request({ type: 'join', name: wanted, firstGame }).then((reply) => {
      setWanted(null);
      if (!reply.ok) setProblem(reply.reason);
    });
  }, [wanted, online]);

  return (
    <Welcome
      title={isExtra ? t('Add a player') : t('Skrull')}
      text={
        isExtra
          ? t('They get a seat of their own, and you pass the phone.')
          : invitation(code, returning, phone?.party)
      }
    >
      <FieldForm
        label={t('Name')}
        initial={returning}
        submit={t('Join')}
        problem={namesake ? null : problem}
        busy={wanted !== null}
        input={{ autocapitalize: 'words' }}
        onEdit={() => setProblem(null)}
        onSubmit={setWanted}
      >
        {namesake ? (
          <div class="namesake column">
            <p role="alert">{t('{name} is already in this party. Is that you?', { name: namesake.name })}</p>
            <Actions>
              <Button onClick={() => setSomeoneElse(true)}>{t('No, someone else')}</Button>
              <Send disabled={phone?.you.asking} command={{ type: 'ask-seat', player: namesake.id }}>
                {t('Yes, that’s me')}
              </Send>
            </Actions>
          </div>
        ) : (
          <Button look="tile" class="switch" chosen={firstGame} onClick={() => setFirstGame(!firstGame)}>
            {t('First game? Get hints')}
          </Button>
        )}
      </FieldForm>
      <div class="row">
        <Button
          look="quiet"
          class={phone && playersElsewhere(phone).length > 0 ? '' : 'withheld'}
          onClick={() => phone?.sheets.open('reclaim')}
        >
          {t('I was already playing')}
        </Button>
        {isExtra && !phone?.you.asking && (
          <Button look="quiet" onClick={() => sharing.wish({ adding: null })}>
            {t('Cancel')}
          </Button>
        )}
      </div>
    </Welcome>
  );
}
