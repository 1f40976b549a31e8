import { useLayoutEffect, useState } from 'preact/hooks';
import { usePhone } from '../phone';

/** Counts down from `most`, before anything is painted, until the screen does not scroll or `least` is reached. */
export function useRowsThatFit(least: number, most: number): number {
  const phone = usePhone();
  // An object, so that starting again from the same count still measures again.
  const [attempt, setAttempt] = useState({ rows: most });

  // An observer reports once as it starts, so any news starts the count again, as any change of size does.
  useLayoutEffect(() => {
    const main = document.querySelector('main');
    const observer = new ResizeObserver(() => setAttempt({ rows: most }));
    // A scroll bar that comes and goes with the rows leaves this box as it is.
    if (main) observer.observe(main, { box: 'border-box' });
    return () => observer.disconnect();
  }, [phone, most]);

  useLayoutEffect(() => {
    const main = document.querySelector('main');
    const scrolls = main && main.scrollHeight > main.clientHeight;
    if (scrolls && attempt.rows > least) setAttempt({ rows: attempt.rows - 1 });
  }, [attempt, least]);

  return attempt.rows;
}
