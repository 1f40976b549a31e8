import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isTimerHeld } from '../../src-shared/client/notices';
import { t } from '../../src-shared/language/page';
import { usePhone } from '../phone';

const TICK_MS = 250;
const URGENT_MS = 5000;

/** So that a timer drawn later, on a sheet, agrees with the one on the page. */
const counted = new WeakMap<object, number>();

/** Counts down from what the host last said. Only the host decides when time is up. */
export function Timer(): JSX.Element | null {
  const { frame, party, online } = usePhone();
  const timer = frame?.timer;
  const running = online && !isTimerHeld(party);
  const [, setDrawn] = useState({});
  const left = timer ? (counted.get(timer) ?? timer.left) : 0;

  useEffect(() => {
    if (!timer || !running) return undefined;
    const end = performance.now() + left;
    const ticker = setInterval(() => {
      counted.set(timer, Math.max(0, end - performance.now()));
      setDrawn({});
    }, TICK_MS);
    return () => clearInterval(ticker);
  }, [timer, running]);

  if (!timer) return null;
  return (
    <div class={left < URGENT_MS ? 'timer urgent' : 'timer'} role="timer" aria-label={t('Time left')}>
      <span>
        <i style={{ transform: `scaleX(${left / timer.total})` }} />
      </span>
      {t('{seconds} s', { seconds: Math.ceil(left / 1000) })}
    </div>
  );
}
