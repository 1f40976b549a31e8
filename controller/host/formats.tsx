/** The host's choice of format in the lobby. It is in the first download, so it uses none of the menu's pages. */
import type { JSX } from 'preact';
import { say, t } from '../../src-shared/language/page';
import { act } from '../../src-shared/menu/act';
import { formatControls } from '../../src-shared/menu/formats';
import { usePhone } from '../phone';
import { Button } from '../ui/buttons';
import { menuScreen } from './screen';

export function Formats(): JSX.Element {
  const phone = usePhone();
  const formats = formatControls(phone.party);
  return (
    <fieldset class="formats" aria-label={t('Format')} disabled={!phone.online}>
      {formats.map(({ key, label, detail, chosen, action }) => (
        <Button key={key} look="tile" chosen={chosen} onClick={() => act(menuScreen(phone), action)}>
          <b>{say(label)}</b> <small>{say(detail)}</small>
        </Button>
      ))}
      <p class="note">{formats.map(({ chosen, detail }) => chosen && say(detail))}</p>
    </fieldset>
  );
}
