import type { JSX } from 'preact';
import { t } from '../../src-shared/language/page';
import { newHandOrder } from '../hand-order';
import { Actions } from '../ui/buttons';
import { Hand } from './hand';
import { Confirm, type DecisionProps, Turn } from './turn';
import { useChoice } from './use-choice';
import { YourCards } from './your-cards';

export function Discard({ decision, answer }: DecisionProps<'discard'>): JSX.Element {
  // A fresh order: neighbours saw where this round's flipped cards were tapped.
  const [cards] = useChoice('cards', () => newHandOrder()(decision.cards));
  const [chosen, setChosen] = useChoice<string[]>('chosen', []);
  const card = cards.find(({ key }) => chosen.includes(key))?.card;
  return (
    <Turn
      holdsCards
      title={t('Give up a card')}
      text={
        decision.left > 1
          ? t(
              'Your own stack caught you. You lose {count, plural, one {# card} other {# cards}}, one at a time.',
              { count: decision.left },
            )
          : t('Your own stack caught you.')
      }
    >
      <YourCards all>
        <Hand cards={cards} chosen={chosen} onTap={(key) => setChosen([key])} />
      </YourCards>
      <Actions>
        <Confirm move={card && { type: 'discard', card }} answer={answer}>
          {card ? t('Give up this card') : t('Choose a card')}
        </Confirm>
      </Actions>
    </Turn>
  );
}
