import type { ComponentChildren, JSX } from 'preact';
import type { Card } from '../../src-shared/game';
import { sayList, t } from '../../src-shared/language/page';
import type { Emblem } from '../../src-shared/party';
import { cardsOf } from '../../src-shared/table';
import { seatName } from '../../src-shared/wording/cast';
import { cardName } from '../../src-shared/wording/words';
import { usePhone } from '../phone';
import { aCard } from '../shell/news';
import { Disc } from '../ui/disc';
import { useHoldToSee } from './hold-to-see';
import { useHolding } from './holding';

interface PileProps {
  label: string;
  /** For a screen reader, in place of the cards' names. */
  spoken?: string;
  cards: readonly Card[];
  /** Left out for cards that everyone can see. */
  back?: Emblem;
  kind?: string;
}

function Pile({ label, spoken, cards, back, kind = '' }: PileProps): JSX.Element | null {
  if (cards.length === 0) return null;
  return (
    <div class={`pile ${kind}`}>
      <small>{label}</small>
      <div role="img" aria-label={spoken ?? sayList(cards.map(cardName))}>
        {cards.map((card, index) => (
          <Disc key={cards.length - index} card={card} back={back} />
        ))}
      </div>
    </div>
  );
}

interface Props {
  /** Cards to choose among, which stand in for the hand. */
  children?: ComponentChildren;
  /** Those cards include the stack's. */
  all?: boolean;
}

/** All that only this player knows. */
export function YourCards({ children, all }: Props): JSX.Element {
  const { party, cast, seat, preferences } = usePhone();
  const { table, secrets, back, order, setHeld } = useHolding();
  const hold = useHoldToSee(setHeld);
  const { stack, peek, lost = [], gained, sealed } = secrets;
  const hand = order(cardsOf(secrets.hand)).map(({ card }) => card);
  const flips = table.challenge?.flips.filter((flip) => flip.stack === seat) ?? [];
  const faceUp = all ? [] : flips.map(({ card }) => card);
  const count =
    faceUp.length +
    hand.length +
    stack.length +
    lost.length +
    Number(Boolean(peek)) +
    Number(Boolean(gained));
  const hidden = count - faceUp.length - (children ? hand.length : 0) - (all ? stack.length : 0);
  const covers = preferences.privacy || (!preferences.faceUp && hidden > 0);
  const stackLabel = table.shuffled ? t('Stack, order unknown') : t('Stack, top first');
  return (
    <section class={children ? 'cards choosing' : 'cards'} aria-label={t('Your cards')} {...(covers && hold)}>
      <div
        class="piles"
        style={{ '--count': count, '--longest': Math.max(hand.length, stack.length, faceUp.length, 3) }}
      >
        <Pile label={t('Flipped')} cards={faceUp} />
        {!all && (
          <Pile
            label={stack.length > 1 ? stackLabel : t('Stack')}
            kind={table.shuffled ? '' : 'ordered'}
            cards={[...stack].reverse()}
            back={back}
          />
        )}
        {!children && <Pile label={t('Hand')} cards={hand} back={back} />}
        {peek && (
          <Pile
            label={t('Peeked')}
            spoken={t('{name}’s top card is {card}.', {
              name: seatName(cast, peek.stack),
              card: aCard(peek.card),
            })}
            kind="news"
            cards={[peek.card]}
            back={party.players[peek.stack]?.emblem ?? back}
          />
        )}
        <Pile label={t('Lost')} kind="lost" cards={lost} back={back} />
        <Pile label={t('Gained')} kind="news" cards={gained ? [gained] : []} back={back} />
      </div>
      {children}
      {table.seats[seat ?? -1]?.owned === 0 && <p class="note">{t('You are out of cards.')}</p>}
      {sealed && (
        <p class="note secret">
          {sealed.amount === null
            ? t('Your sealed answer: pass')
            : t('Your sealed answer: {amount}', { amount: sealed.amount })}
        </p>
      )}
      {covers && <small class="hold-note">{t('Hold your cards to see them')}</small>}
    </section>
  );
}
