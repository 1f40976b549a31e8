/** What the host is offered outside the menu. It uses none of the menu's pages, which are fetched apart. */
import type { JSX } from 'preact';
import { say } from '../../src-shared/language/page';
import { act } from '../../src-shared/menu/act';
import { type Offer, offersFor } from '../../src-shared/menu/offers';
import { type Phone, usePhone } from '../phone';
import { Button } from '../ui/buttons';
import { menuScreen } from './screen';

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
