/** What every part of the page can read and do once the host has described the party. */
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Reply } from '../src-shared/client/link';
import type { ClientState } from '../src-shared/client/state';
import type { Seat } from '../src-shared/game';
import type { PartyView, Player } from '../src-shared/party';
import type { Command } from '../src-shared/protocol';
import type { Cast } from '../src-shared/wording/cast';
import type { Preferences } from './memory';
import type { Sharing } from './sharing';
import type { SheetStack } from './shell/sheet-stack';

export interface Phone extends ClientState {
  party: PartyView;
  cast: Cast;
  /** This phone's seat and player, unless it is in the audience or has not joined. */
  seat: Seat | null;
  me: Player | undefined;
  online: boolean;
  /** Shows a refusal as a toast, and resolves to whether the host accepted. */
  send(command: Command): Promise<boolean>;
  /** Leaves a refusal to the caller. */
  request(command: Command): Promise<Reply>;
  /** Null takes every toast down. */
  toast(text: string | null): void;
  /** For a screen reader alone. Gives a way to take the words off the page. */
  announce(text: string): () => void;
  preferences: Preferences;
  prefer(change: Partial<Preferences>): void;
  sheets: SheetStack;
  sharing: Sharing;
  /** The same for `sharing.answerer`, with no secrets, if that is someone else. */
  answerer?: Phone;
  /** The same for `sharing.minded`, with no secrets. */
  minded?: Phone;
}

/** The players whose seat this phone could ask to have back. */
export function playersElsewhere({ party, sharing }: Phone): Player[] {
  const here = sharing.people.map(({ state }) => state.you.member?.id);
  return party.players.filter(({ id, bot, left }) => !bot && !left && !here.includes(id));
}

export const PhoneContext = createContext<Phone | null>(null);

export function usePhone(): Phone {
  const phone = useContext(PhoneContext);
  if (!phone) throw new Error('The party has not been described yet.');
  return phone;
}
