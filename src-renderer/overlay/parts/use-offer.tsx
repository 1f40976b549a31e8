import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say, t } from '../../../src-shared/language/page';
import { offersFor } from '../../../src-shared/menu/offers';
import { Pill } from '../menu/controls';
import { useTv } from '../tv';
import { Button } from './button';

/** The most pressing offer that the host has not waved away, or null. */
export function useOffer(): JSX.Element | null {
  const { party, hosting } = useTv();
  const [declined, setDeclined] = useState<string[]>([]);
  const offer = hosting ? offersFor(party).find(({ text }) => !declined.includes(say(text))) : undefined;
  if (!offer) return null;
  const text = say(offer.text);
  return (
    <section class="offer" aria-label={t('Suggestion')}>
      <p>{text}</p>
      <div class="cluster">
        {offer.controls.map((control, index) => (
          <Pill key={index} control={control} />
        ))}
        <Button onPress={() => setDeclined([...declined, text])}>{t('Not now')}</Button>
      </div>
    </section>
  );
}
