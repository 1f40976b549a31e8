import { useLayoutEffect, useState } from 'preact/hooks';
import { usePhone } from '../phone';

/** Counts down from `most`, before anything is painted, until the screen does not scroll or `least` is reached. */
export function useRowsThatFit(least: number, most: number): number {
  const phone = usePhone();
  // An object, so that starting again from the same count still measures again.
  const [attempt, setAttempt] = useState({ rows: most });

  // Any news may bring or take away a banner, an offer or a sheet.
  useLayoutEffect(() => {
    const startAgain = (): void => setAttempt({ rows: most });
    startAgain();
    addEventListener('resize', startAgain);
    return () => removeEventListener('resize', startAgain);
  }, [phone, most]);

  useLayoutEffect(() => {
    const main = document.querySelector('main');
    const scrolls = main && main.scrollHeight > main.clientHeight;
    if (scrolls && attempt.rows > least) setAttempt({ rows: attempt.rows - 1 });
  }, [attempt, least]);

  return attempt.rows;
}
