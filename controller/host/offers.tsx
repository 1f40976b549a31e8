/** The host's choices outside the menu. They are in the first download, so they use none of its pages. */
import type { JSX } from 'preact';
import { say, t } from '../../src-shared/language/page';
import { act } from '../../src-shared/menu/act';
import { type Offer, offersFor } from '../../src-shared/menu/offers';
import { configure } from '../../src-shared/menu/page';
import { FORMATS, formatOf } from '../../src-shared/party';
import { type Phone, usePhone } from '../phone';
import { Button } from '../ui/buttons';
import { menuScreen } from './screen';

export function Formats(): JSX.Element {
  const phone = usePhone();
  const current = formatOf(phone.party.settings);
  return (
    <fieldset class="formats" aria-label={t('Format')} disabled={!phone.online}>
      {FORMATS.map((format) => (
        <Button
          key={format.id}
          look="tile"
          chosen={format === current}
          onClick={() => act(menuScreen(phone), configure(format.settings))}
        >
          <b>{say(format.name)}</b> <small>{say(format.line)}</small>
        </Button>
      ))}
      <p class="note">{current && say(current.line)}</p>
    </fieldset>
  );
}

/** Only the most pressing, so that the button which starts the game stays in view. */
export function offerOn({ party, you }: Phone): Offer | undefined {
  return you.hosting ? offersFor(party)[0] : undefined;
}

export function Offers(): JSX.Element | null {
  const phone = usePhone();
  const offer = offerOn(phone);
  if (!offer) return null;
  const { text, controls } = offer;
  return (
    <fieldset key={say(text)} class="offer column" disabled={!phone.online}>
      <p>{say(text)}</p>
      <div class="row">
        {controls.map(({ label, action }) => (
          <Button key={say(label)} onClick={() => act(menuScreen(phone), action)}>
            {say(label)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
