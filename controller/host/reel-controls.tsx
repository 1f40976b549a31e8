import type { JSX } from 'preact';
import { t } from '../../src-shared/language/page';
import { usePhone } from '../phone';
import { Icon, Send } from '../ui/buttons';

/** The remote control for a lesson or a replay. */
export function ReelControls(): JSX.Element | null {
  const { party, send, online } = usePhone();
  if (!party.reel) return null;
  const { kind, title, playing, step, steps, round, rounds } = party.reel;
  return (
    <div class="banner reel">
      <p>{title}</p>
      {kind === 'replay' && (
        <select
          aria-label={t('Jump to a round')}
          value={Math.max(1, round)}
          disabled={!online}
          onChange={(event) => send({ type: 'reel-to', round: Number(event.currentTarget.value) })}
        >
          {Array.from({ length: rounds }, (_, index) => (
            <option key={index} value={index + 1}>
              {t('Round {round}', { round: index + 1 })}
            </option>
          ))}
        </select>
      )}
      <div class="row">
        <Send
          aria-label={t('Step back')}
          disabled={step === 0}
          command={{ type: 'reel', action: 'previous' }}
        >
          <Icon icon="back" />
        </Send>
        <Send command={{ type: 'reel', action: playing ? 'pause' : 'play' }}>
          {playing ? t('Pause') : t('Resume')}
        </Send>
        <Send
          aria-label={t('Step forward')}
          disabled={step >= steps - 1}
          command={{ type: 'reel', action: 'next' }}
        >
          <Icon icon="next" />
        </Send>
        <Send look="primary" command={{ type: 'reel', action: 'close' }}>
          {kind === 'replay' ? t('Stop') : t('Skip')}
        </Send>
      </div>
    </div>
  );
}
