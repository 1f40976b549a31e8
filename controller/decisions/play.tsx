import type { JSX } from 'preact';
import { isBlocked, type Range } from '../../src-shared/decision';
import { t } from '../../src-shared/language/page';
import { cardsOf } from '../../src-shared/table';
import { Actions } from '../ui/buttons';
import { Open } from './bid';
import { useCauses } from './causes';
import { Hand } from './hand';
import { useHolding } from './holding';
import { Confirm, Control, type DecisionProps, Turn } from './turn';
import { useChoice } from './use-choice';
import { YourCards } from './your-cards';

/** A tap on a chosen card puts it back. One card too many replaces the earliest. */
export function toggled(chosen: readonly string[], key: string, most: number): string[] {
  return chosen.includes(key) ? chosen.filter((other) => other !== key) : [...chosen, key].slice(-most);
}

function instruction({ lowest: count, highest }: Range, mayOpen: boolean): string {
  if (count < highest) {
    return mayOpen
      ? t('Play {count, plural, =1 {cards} other {# or more cards}}, or open the bidding', { count })
      : t('Play {count, plural, =1 {cards} other {# or more cards}}, face down', { count });
  }
  return mayOpen
    ? t('Play {count, plural, one {a card} other {# cards}}, or open the bidding', { count })
    : t('Play {count, plural, one {a card} other {# cards}}, face down', { count });
}

export function Play({ decision, answer }: DecisionProps<'play'>): JSX.Element {
  const { areTold, isBlockTold } = useCauses();
  const { secrets, order } = useHolding();
  const [chosen, setChosen] = useChoice<string[]>('chosen', []);
  const [opening, setOpening] = useChoice('opening', false);
  const { play, open, pass } = decision;

  const endTurn = pass && (
    <Control look="outline" onClick={() => answer({ type: 'pass' })}>
      {t('End my turn')}
    </Control>
  );

  if (!isBlocked(open) && (opening || isBlocked(play))) {
    return (
      <Open range={open} answer={answer} why={isBlocked(play) && !isBlockTold && play.blocked}>
        {endTurn}
        {opening && (
          <Control look="outline" onClick={() => setOpening(false)}>
            {t('Back')}
          </Control>
        )}
      </Open>
    );
  }

  const range = isBlocked(play) ? { lowest: 1, highest: 0 } : play;
  const hand = order(cardsOf(secrets.hand), chosen);
  const cards = chosen.flatMap((key) => hand.filter((held) => held.key === key).map(({ card }) => card));
  const ready = cards.length >= range.lowest && cards.length <= range.highest;
  const ordering = cards.length > 1 && t('The last one you chose goes on top.');
  return (
    <Turn
      holdsCards
      title={t('Your turn')}
      text={instruction(range, !isBlocked(open))}
      isFirst={secrets.stack.length === 0}
    >
      <YourCards>
        <Hand cards={hand} chosen={chosen} onTap={(key) => setChosen(toggled(chosen, key, range.highest))} />
      </YourCards>
      <p class="note">{ordering || (!areTold && range.note) || (isBlocked(open) && open.blocked)}</p>
      <Actions>
        <Control look="outline" disabled={isBlocked(open)} onClick={() => setOpening(true)}>
          {t('Open the bidding')}
        </Control>
        {endTurn}
        <Confirm move={ready && { type: 'play', cards }} answer={answer}>
          {ready
            ? t('Play {count, plural, one {# card} other {# cards}}', { count: cards.length })
            : range.lowest > 1
              ? t('Choose {count}', { count: range.lowest })
              : t('Choose a card')}
        </Confirm>
      </Actions>
    </Turn>
  );
}
