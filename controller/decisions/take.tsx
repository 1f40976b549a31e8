import type { JSX } from 'preact';
import { t } from '../../src-shared/language/page';
import { seatName } from '../../src-shared/wording/cast';
import { usePhone } from '../phone';
import { Actions } from '../ui/buttons';
import { Disc } from '../ui/disc';
import { Confirm, Control, type DecisionProps, Turn } from './turn';
import { useAim } from './use-aim';
import { useChoice } from './use-choice';

export function Take({ decision: { from, count }, answer }: DecisionProps<'take'>): JSX.Element {
  const { party, cast } = usePhone();
  const [index, setIndex] = useChoice<number | null>('index', null);
  useAim(index === null ? null : { index });
  return (
    <Turn
      title={t('Take a card')}
      text={t('Pick blind: {name} loses that card.', { name: seatName(cast, from) })}
    >
      <div class={`hand of-${count}`}>
        {Array.from({ length: count }, (_, each) => (
          <Control
            key={each}
            look="bare"
            aria-label={t('Card {number}', { number: each + 1 })}
            chosen={each === index}
            onClick={() => setIndex(each)}
          >
            <Disc back={party.players[from]?.emblem} />
          </Control>
        ))}
      </div>
      <Actions>
        <Confirm move={index !== null && { type: 'take', index }} answer={answer}>
          {index === null ? t('Choose a card') : t('Take this card')}
        </Confirm>
      </Actions>
    </Turn>
  );
}
