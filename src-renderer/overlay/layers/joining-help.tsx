import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say, t } from '../../../src-shared/language/page';
import { adviceFor } from '../../../src-shared/menu/advice';
import type { Reach } from '../../../src-shared/party';
import { Button } from '../parts/button';
import { Tips } from '../parts/tips';
import { useTv } from '../tv';

/** Lies over the lobby's seats, and leaves its QR code and formats clear. */
export function JoiningHelp({ reach }: { reach: Reach }): JSX.Element | null {
  const { hosting, menu } = useTv();
  const [hidden, hide] = useState<Reach['trouble']>(null);
  if (hidden === reach.trouble) return null;
  const { finding, tips } = adviceFor(reach);
  return (
    <section class="joining-help panel" aria-label={t('Joining help')}>
      <h2>{t('Trouble joining?')}</h2>
      <p class="quiet">{say(finding)}</p>
      <Tips tips={tips} />
      <div class="cluster">
        <Button onPress={() => hide(reach.trouble)}>{t('Hide')}</Button>
        {hosting && (
          <Button icon="wifi" onPress={() => menu.open({ page: 'network' })}>
            {t('Wi-Fi and address')}
          </Button>
        )}
      </div>
    </section>
  );
}
