import type { JSX } from 'preact';
import { t } from '../../../src-shared/language/page';
import { formatControls } from '../../../src-shared/menu/formats';
import { Strip } from '../menu/controls';
import { useOffer } from '../parts/use-offer';
import { useTv } from '../tv';

/** In the corner that the stage's lobby leaves free. A screen that only watches shows them too. */
export function LobbyChoices(): JSX.Element {
  const { party, hosting } = useTv();
  const offer = useOffer();
  return (
    <div class="lobby-choices">
      {offer ?? (
        <section class="formats" aria-label={t('Format')}>
          {formatControls(party).map((control) => (
            <Strip key={control.key} control={{ ...control, off: !hosting }} look="format" />
          ))}
        </section>
      )}
    </div>
  );
}
