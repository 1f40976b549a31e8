/** What every part of the overlay may read and do. */
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { ClientState } from '../../src-shared/client/state';
import type { Action } from '../../src-shared/menu/page';
import type { PartyView, Screen } from '../../src-shared/party';
import type { Command } from '../../src-shared/protocol';
import type { Menu } from './menu/use-menu';

export interface Tv {
  state: ClientState;
  party: PartyView;
  hosting: boolean;
  online: boolean;
  /** True once the host has accepted it. A refusal is shown to the room. */
  send(command: Command): Promise<boolean>;
  run(action: Action): void;
  menu: Menu;
  /** What closing the QR code, the scores or the hall of fame goes back to. */
  beneath: Screen;
}

export const TvContext = createContext<Tv | null>(null);

export function useTv(): Tv {
  const tv = useContext(TvContext);
  if (!tv) throw new Error('This part of the overlay needs a party');
  return tv;
}
