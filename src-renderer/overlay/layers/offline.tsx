import type { JSX } from 'preact';
import { t } from '../../../src-shared/language/page';
import { Fan } from '../parts/pictures';

/** The stylesheet holds it back for a moment, so that a blip goes unseen. */
export function Offline({ wasOnline, reason }: { wasOnline: boolean; reason?: string }): JSX.Element {
  return (
    <div class="offline delayed" role="alert">
      <div class="interlude panel">
        <Fan cards={['dud']} />
        <h2>{wasOnline ? t('Reconnecting…') : t('Connecting…')}</h2>
        <p class="quiet">
          {reason ?? t('Is Skrull still running on the host’s computer? The table comes back by itself.')}
        </p>
      </div>
    </div>
  );
}
