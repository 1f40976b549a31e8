import { useEffect } from 'preact/hooks';
import type { Seat } from '../../src-shared/game';
import { usePhone } from '../phone';
import { canMove } from './turn';

/** Shows the table where this player's hand is hovering. The move that follows lifts it. */
export function useAim(target: { stack: Seat } | { index: number } | null): void {
  const phone = usePhone();
  const able = canMove(phone);
  useEffect(() => {
    if (target && able) phone.request({ type: 'aim', ...target });
  }, [JSON.stringify(target), able]);
}
