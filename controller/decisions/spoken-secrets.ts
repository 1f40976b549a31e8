import { useEffect } from 'preact/hooks';
import { t } from '../../src-shared/language/page';
import { seatName } from '../../src-shared/wording/cast';
import { usePhone } from '../phone';
import { aCard } from '../shell/news';

function useAnnounced(line: string | undefined): void {
  const { announce } = usePhone();
  // It goes with the screen, since the phone may then be passed on.
  useEffect(() => (line ? announce(line) : undefined), [line]);
}

/** Tells a screen reader what the public narration cannot: the cards that this player lost, gained or saw. */
export function useSpokenSecrets(): void {
  const { frame, cast } = usePhone();
  const { lost, gained, peek } = frame?.secrets ?? {};
  useAnnounced(lost?.length ? t('You lost {cards}.', { cards: lost.map(aCard) }) : undefined);
  useAnnounced(gained && t('You gained {card}.', { card: aCard(gained) }));
  useAnnounced(
    peek && t('{name}’s top card is {card}.', { name: seatName(cast, peek.stack), card: aCard(peek.card) }),
  );
}
