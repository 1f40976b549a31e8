import { useLayoutEffect, useState } from 'preact/hooks';
import { useTv } from '../tv';

/**
 * The row that the scores or the hall of fame is turned to. The host's TV tells the party where it goes, so
 * that the host's phone carries on from there. Any other TV browses alone, until the host turns it.
 */
export function useScreenRow(): [number, (row: number) => void] {
  const { party, hosting, send } = useTv();
  const { screen, screenRow } = party;
  const [own, setOwn] = useState<number | null>(null);
  useLayoutEffect(() => {
    if (!hosting) setOwn(null);
  }, [screenRow]);

  async function goTo(row: number): Promise<void> {
    // Shown at once, so that a quick second press counts from the first.
    setOwn(row);
    if (!hosting) return;
    await send({ type: 'show', screen, row });
    setOwn((latest) => (latest === row ? null : latest));
  }
  return [own ?? screenRow, (row) => void goTo(row)];
}
