import type { JSX } from 'preact';
import { type Message, msg } from '../../src-shared/language/message';
import { say, t } from '../../src-shared/language/page';
import { REACTIONS, type Reaction } from '../../src-shared/party';
import { usePhone } from '../phone';
import { Button } from './buttons';

const NAMES: Record<Reaction, Message> = {
  laugh: msg('laugh'),
  gasp: msg('gasp'),
  applause: msg('applause'),
  suspicion: msg('suspicion'),
  sweat: msg('sweat'),
  love: msg('love'),
};

/** One too many is dropped quietly: the TV is showing the others, and a complaint would cover the menu. */
export function Reactions(): JSX.Element {
  const { request, online } = usePhone();
  return (
    <fieldset class="picture-row" aria-label={t('Send a reaction to the TV')}>
      {REACTIONS.map((reaction) => (
        <Button
          key={reaction}
          look="bare"
          disabled={!online}
          onClick={() => request({ type: 'react', reaction })}
        >
          <span class={`reaction ${reaction}`} role="img" aria-label={say(NAMES[reaction])} />
        </Button>
      ))}
    </fieldset>
  );
}
