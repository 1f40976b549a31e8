import type { JSX } from 'preact';
import { type Message, msg } from '../../src-shared/language/message';
import { say, t } from '../../src-shared/language/page';
import { REACTIONS, type Reaction } from '../../src-shared/party';
import { Send } from './buttons';

const NAMES: Record<Reaction, Message> = {
  laugh: msg('laugh'),
  gasp: msg('gasp'),
  applause: msg('applause'),
  suspicion: msg('suspicion'),
  sweat: msg('sweat'),
  love: msg('love'),
};

export function Reactions(): JSX.Element {
  return (
    <fieldset class="picture-row" aria-label={t('Send a reaction to the TV')}>
      {REACTIONS.map((reaction) => (
        <Send key={reaction} look="bare" command={{ type: 'react', reaction }}>
          <span class={`reaction ${reaction}`} role="img" aria-label={say(NAMES[reaction])} />
        </Send>
      ))}
    </fieldset>
  );
}
