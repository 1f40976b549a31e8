import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTimeout } from '../../../src-shared/client/use-timeout';
import { t } from '../../../src-shared/language/page';
import type { IconName } from '../../../src-shared/menu/icons';
import type { Series } from '../../../src-shared/party';
import { Icon } from '../parts/icon';
import { useTv } from '../tv';

/** How long a TV that opens in mid-game asks for a key. Nobody may be near it. */
const ASKING_MS = 8000;

function Chip({
  icon,
  look = '',
  children,
}: {
  icon?: IconName;
  look?: string;
  children: string;
}): JSX.Element {
  return (
    <p class={`chip ${look}`}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </p>
  );
}

function SeriesChip({ firstTo, wins: [leader, second], decider }: Series): JSX.Element {
  if (decider)
    return (
      <Chip icon="crown" look="bright">
        {t('The decider')}
      </Chip>
    );
  const leads = leader && leader.wins > (second?.wins ?? 0);
  return (
    <Chip icon="cup">
      {leads
        ? t('First to {firstTo, number}: {name} has {wins, number}', {
            firstTo,
            name: leader.name,
            wins: leader.wins,
          })
        : t('{count, plural, one {First to # win} other {First to # wins}}', { count: firstTo })}
    </Chip>
  );
}

/** Standing facts, hung on the bunting where they cover nothing. */
export function TopStrip({ needsGesture }: { needsGesture: boolean }): JSX.Element {
  const { party } = useTv();
  const [isNew, setNew] = useState(true);
  useTimeout(() => setNew(false), ASKING_MS);
  return (
    <div class="edge top" aria-live="polite">
      {party.series && party.stage !== 'over' && <SeriesChip {...party.series} />}
      {needsGesture && (isNew || party.stage === 'lobby') && (
        <Chip icon="sound" look="bright">
          {t('Click or press any key for sound')}
        </Chip>
      )}
      {party.settings.muted && <Chip icon="mute">{t('Muted')}</Chip>}
      {party.locked && <Chip icon="lock">{t('Party locked')}</Chip>}
      {party.notices.some(({ kind }) => kind === 'unsaved') && (
        <Chip look="warning">{t('Playing unsaved')}</Chip>
      )}
    </div>
  );
}
