import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { SeatSecrets, Table } from '../../src-shared/game';
import type { Emblem } from '../../src-shared/party';
import type { HandOrder } from '../hand-order';

/** A seated player's cards, and how this phone shows them. */
export interface Holding {
  table: Table;
  secrets: SeatSecrets;
  back: Emblem;
  order: HandOrder;
  /** What has been chosen so far in answer to the prompt. */
  choices: Map<string, unknown>;
  /** Secrets show only while a finger is held on the cards. */
  setHeld(held: boolean): void;
}

export const HoldingContext = createContext<Holding | null>(null);

export function useHolding(): Holding {
  const holding = useContext(HoldingContext);
  if (!holding) throw new Error('This phone holds no cards.');
  return holding;
}
