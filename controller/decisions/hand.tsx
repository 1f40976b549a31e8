import type { JSX } from 'preact';
import { say, t } from '../../src-shared/language/page';
import { cardName } from '../../src-shared/wording/words';
import type { HeldCard } from '../hand-order';
import { Disc } from '../ui/disc';
import { useHolding } from './holding';
import { Control } from './turn';

interface Props {
  cards: readonly HeldCard[];
  /** In the order chosen: the last goes on top. */
  chosen: readonly string[];
  onTap(key: string): void;
}

export function Hand({ cards, chosen, onTap }: Props): JSX.Element {
  const { back } = useHolding();
  return (
    <div class={`hand of-${cards.length}`}>
      {cards.map(({ card, key }) => {
        const place = chosen.indexOf(key) + 1;
        return (
          <Control key={key} look="bare" chosen={place > 0} onClick={() => onTap(key)}>
            <Disc card={card} back={back} />
            <span class="card-name">{say(cardName(card))}</span>
            {place > 0 && chosen.length > 1 && (
              <b class="badge">{place === chosen.length ? t('Top') : place}</b>
            )}
          </Control>
        );
      })}
    </div>
  );
}
