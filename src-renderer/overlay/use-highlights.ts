import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Tv } from './tv';

/** The host's TV plays the highlights of a win that it has just shown. A reload does not play them again. */
export function useHighlights({ party, hosting, send }: Tv): void {
  const { stage, game, recap, settings } = party;
  const watched = useRef<string | null>(null);
  useLayoutEffect(() => {
    const sawTheWin = stage === 'over' && watched.current === game;
    watched.current = stage === 'game' ? game : null;
    const isWanted = hosting && settings.speed !== 'instant' && recap?.moments.length;
    if (sawTheWin && isWanted) void send({ type: 'highlights' });
  }, [stage, game]);
}
