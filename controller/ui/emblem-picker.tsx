import type { JSX } from 'preact';
import { DEFAULT_SEATS } from '../../src-shared/game';
import { type Message, msg } from '../../src-shared/language/message';
import { say, t } from '../../src-shared/language/page';
import { EMBLEMS, type Emblem } from '../../src-shared/party';
import { usePhone } from '../phone';
import { Send } from './buttons';
import { EmblemMark } from './figure';

const NAMES: Record<Emblem, Message> = {
  moon: msg('moon'),
  sun: msg('sun'),
  leaf: msg('leaf'),
  star: msg('star'),
  flame: msg('flame'),
  gem: msg('gem'),
  drop: msg('raindrop'),
  bolt: msg('lightning'),
  crown: msg('crown'),
  shell: msg('seashell'),
};

/** A lobby has room for one row, unless the table is big enough to need every emblem. */
export function EmblemPicker({ all }: { all?: boolean }): JSX.Element {
  const { party, me } = usePhone();
  const firstRow = EMBLEMS.slice(0, DEFAULT_SEATS);
  const fitsOneRow = party.players.every(({ emblem }) => firstRow.includes(emblem));
  const emblems = fitsOneRow && !all ? firstRow : EMBLEMS;
  return (
    <fieldset>
      <legend>{t('Your emblem')}</legend>
      <div class={emblems === EMBLEMS ? 'picture-row two-rows' : 'picture-row'}>
        {emblems.map((emblem) => (
          <Send
            key={emblem}
            look="bare"
            aria-label={say(NAMES[emblem])}
            chosen={me?.emblem === emblem}
            disabled={party.players.some((other) => other !== me && !other.bot && other.emblem === emblem)}
            command={{ type: 'pick-emblem', emblem }}
          >
            <EmblemMark emblem={emblem} />
          </Send>
        ))}
      </div>
    </fieldset>
  );
}
